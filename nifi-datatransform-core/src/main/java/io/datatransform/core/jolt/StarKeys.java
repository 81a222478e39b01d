package io.datatransform.core.jolt;

import io.joltcommunity.jolt.common.pathelement.StarRegexPathElement;
import io.joltcommunity.jolt.common.spec.BaseSpec;
import io.joltcommunity.jolt.removr.spec.RemovrSpec;
import java.lang.reflect.Field;
import java.util.Collection;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.jspecify.annotations.Nullable;

/**
 * Jolt matches a key with several stars by a regular expression that tries every way to divide the text. The first
 * place where each literal part fits is as good as any, so one that never goes back finds the same in a single pass.
 * Jolt has no setting for it, so it is put into the parsed spec.
 */
final class StarKeys {
    private StarKeys() {}

    /** @param parsed an operation of Jolt's, or its tree of specs */
    static <T> T madeLinear(T parsed) {
        try {
            visitFields(parsed);
            return parsed;
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void visitFields(Object owner) throws IllegalAccessException {
        for (Field field : FieldUtils.getAllFields(owner.getClass())) {
            visit(FieldUtils.readField(field, owner, true));
        }
    }

    private static void visit(@Nullable Object part) throws IllegalAccessException {
        if (part instanceof StarRegexPathElement key) {
            FieldUtils.writeDeclaredField(key, "pattern", linear(key.getRawKey()), true);
        } else if (part instanceof Map<?, ?> children) {
            visit(children.values());
        } else if (part instanceof Collection<?> children) {
            for (Object child : children) {
                visit(child);
            }
        } else if (part instanceof BaseSpec || part instanceof RemovrSpec) {
            visitFields(part);
        }
    }

    private static Pattern linear(String key) {
        String[] literals = key.split("\\*", -1);
        StringBuilder regex = new StringBuilder("\\A").append(Pattern.quote(literals[0]));
        for (int i = 1; i < literals.length; i++) {
            regex.append("(?>(.+?)").append(Pattern.quote(literals[i])).append(i < literals.length - 1 ? ")" : "\\z)");
        }
        return Pattern.compile(regex.toString(), Pattern.DOTALL);
    }
}
