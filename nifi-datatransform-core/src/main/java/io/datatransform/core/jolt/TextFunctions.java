package io.datatransform.core.jolt;

import io.datatransform.core.record.Limits;
import io.datatransform.core.text.BoundedRegex;
import io.joltcommunity.jolt.common.Optional;
import io.joltcommunity.jolt.modifier.function.Objects;
import io.joltcommunity.jolt.modifier.function.Strings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Jolt's functions on text, within the limits on regular expressions and on new text. */
final class TextFunctions {
    private static final String PAD = "a string, a width from 1 to 500 and one character in quotes";

    private final Limits limits;

    TextFunctions(Limits limits) {
        this.limits = limits;
    }

    void addTo(Map<String, JoltFunction> functions) {
        functions.put("toLower", call -> eachText(call, text -> text.toLowerCase(Locale.ROOT)));
        functions.put("toUpper", call -> eachText(call, text -> text.toUpperCase(Locale.ROOT)));
        functions.put("trim", call -> eachText(call, String::trim));
        functions.put("toString", call -> checked(call, 0).each(Object::toString));
        functions.put("toBoolean", call -> call.each(value -> truthOf(call, value)));
        functions.put("concat", this::concat);
        functions.put("join", this::join);
        functions.put("split", this::split);
        functions.put("substring", TextFunctions::substring);
        functions.put("leftPad", JoltFunctions.stock(new Strings.leftPad(), PAD));
        functions.put("rightPad", JoltFunctions.stock(new Strings.rightPad(), PAD));
        functions.put("replace", call -> replace(call, Pattern.LITERAL));
        functions.put("replaceAll", call -> replace(call, 0));
    }

    /** Other values have no letter case or blanks, so {@code "*": "=trim"} may pass over them. */
    private static Optional<Object> eachText(Call call, UnaryOperator<String> change) {
        return call.each(value -> value instanceof String text ? change.apply(text) : null);
    }

    private static @Nullable Boolean truthOf(Call call, Object value) {
        Boolean truth = Objects.toBoolean(value).get();
        if (truth == null) {
            call.refuse(value, "true or false");
        }
        return truth;
    }

    /** For a call that makes text of all its arguments. */
    private Call checked(Call call, long moreCharacters) {
        limits.checkNewText(TreeSize.check(call.arguments(), limits) + moreCharacters);
        return call;
    }

    private Optional<Object> concat(Call call) {
        return call.isEmpty()
                ? Optional.empty()
                : Optional.of(joined("", checked(call, 0).values()));
    }

    private Optional<Object> join(Call call) {
        List<?> values = call.values();
        if (values.size() < 2 || !(values.get(0) instanceof String separator)) {
            return call.refuseArguments("a separator and values");
        }
        List<?> parts = afterSeparator(values);
        checked(call, (long) parts.size() * separator.length());
        return values.size() == 2 && values.get(1) == null ? Optional.empty() : Optional.of(joined(separator, parts));
    }

    /** As in Jolt, nulls and empty strings are left out. */
    private static String joined(String separator, List<?> parts) {
        StringBuilder text = new StringBuilder();
        for (Object part : parts) {
            if (part != null && !part.equals("")) {
                text.append(text.isEmpty() ? "" : separator).append(part);
            }
        }
        return text.toString();
    }

    private Optional<Object> split(Call call) {
        List<?> values = call.values();
        if (values.size() < 2 || !(values.get(0) instanceof String separator)) {
            return call.refuseArguments("a separator and a string");
        }
        if (separator.equals(".") || separator.equals("|")) {
            return call.refuseArguments("a regular expression as its separator, such as [" + separator + "],");
        }
        if (values.size() == 2 && !(values.get(1) instanceof List)) {
            return Call.result(parts(call, separator, values.get(1)));
        }
        List<@Nullable Object> all = new ArrayList<>();
        long count = 0;
        for (Object value : afterSeparator(values)) {
            List<String> parts = parts(call, separator, value);
            count += parts == null ? 0 : parts.size();
            TreeSize.checkCount(count, limits);
            all.add(parts == null ? value : parts);
        }
        return Optional.of(all);
    }

    private @Nullable List<String> parts(Call call, String separator, @Nullable Object value) {
        if (!(value instanceof String text)) {
            call.refuse(value, "a string");
            return null;
        }
        Interruption.check();
        BoundedRegex regex = new BoundedRegex(separator);
        if (text.length() >= limits.maxValues()) {
            TreeSize.checkCount(regex.split(text, limits.maxValues() + 1).length, limits);
        }
        return new ArrayList<>(Arrays.asList(regex.split(text, 0)));
    }

    private static List<?> afterSeparator(List<?> values) {
        return values.size() == 2 && values.get(1) instanceof List<?> list ? list : values.subList(1, values.size());
    }

    private static Optional<Object> substring(Call call) {
        List<?> values = call.values();
        if (values.size() != 3
                || !(values.get(0) instanceof String text)
                || !(values.get(1) instanceof Integer start)
                || !(values.get(2) instanceof Integer end)
                || start < 0
                || end < start) {
            return call.refuseArguments("a string, a start from 0, and an end that is not before it");
        }
        if (call.hasFallback() && (end > text.length() || start.equals(end))) {
            return Optional.empty();
        }
        if (isInsideCharacter(text, start) || isInsideCharacter(text, end)) {
            call.refuse("would cut a character in half. It counts an emoji as two.");
            return Optional.empty();
        }
        return Optional.of(text.substring(Math.min(start, text.length()), Math.min(end, text.length())));
    }

    private static boolean isInsideCharacter(String text, int index) {
        return index > 0
                && index < text.length()
                && Character.isSurrogatePair(text.charAt(index - 1), text.charAt(index));
    }

    private Optional<Object> replace(Call call, int flags) {
        List<?> values = call.values();
        if (values.size() != 3
                || !(values.get(0) instanceof String text)
                || !(values.get(1) instanceof String target)
                || !(values.get(2) instanceof String replacement)) {
            return call.refuseArguments("three strings");
        }
        String written = flags == Pattern.LITERAL ? Matcher.quoteReplacement(replacement) : replacement;
        try {
            return Optional.of(new BoundedRegex(target, flags).replaceAll(text, written, limits));
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            call.refuse("has a $ in its replacement that names no group, or a \\ at its end. Put a \\ before it.");
            return Optional.empty();
        }
    }
}
