package io.datatransform.core.record;

import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.EnumUtils;
import org.jspecify.annotations.Nullable;

/**
 * How one front end names the settings and tools that messages refer to. A reference stands in the message between
 * Unicode's two annotation characters, so messages can be put together as plain strings.
 */
public interface Wording {
    /** For whoever has no names of their own. */
    Wording PLAIN = new Wording() {};

    /** @return null to leave it to an outer front end */
    default @Nullable String of(Setting setting) {
        return setting.label();
    }

    default String ofValue(String label) {
        return label;
    }

    default @Nullable String of(Tool tool) {
        return tool.label();
    }

    default String apply(String message) {
        return message.indexOf('\uFFF9') < 0
                ? message
                : Pattern.compile("\uFFF9(tool:)?([A-Z_]++)(?:=([^\uFFFB]++))?\uFFFB")
                        .matcher(message)
                        .replaceAll(found ->
                                Matcher.quoteReplacement(Objects.requireNonNullElse(worded(found), found.group())));
    }

    private @Nullable String worded(MatchResult reference) {
        if (reference.group(1) != null) {
            Tool tool = EnumUtils.getEnum(Tool.class, reference.group(2));
            return tool == null ? null : of(tool);
        }
        Setting setting = EnumUtils.getEnum(Setting.class, reference.group(2));
        String name = setting == null ? null : of(setting);
        return name == null || reference.group(3) == null ? name : name + " to " + ofValue(reference.group(3));
    }

    static String reference(String name) {
        return '\uFFF9' + name + '\uFFFB';
    }
}
