package io.datatransform.core.script.value;

import io.datatransform.core.text.BoundedRegex;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalAmount;
import java.util.Collection;
import java.util.Date;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Values as Java prints them, such as <code>{a=[1, x]}</code>. */
public final class Printing {
    private Printing() {}

    public static String text(@Nullable Object value, Meter meter) {
        if (value instanceof String text) {
            return text;
        }
        if (Arithmetic.isSmall(value)) {
            return String.valueOf(value);
        }
        StringBuilder text = new StringBuilder();
        print(value, text, meter, 0);
        return text.toString();
    }

    public static String joined(Iterable<?> values, String separator, Meter meter) {
        StringBuilder text = new StringBuilder();
        printAll(values, separator, text, meter, 0);
        meter.newText(text.length());
        return text.toString();
    }

    /** Whether it is neither JSON nor a collection, and yet has a text that means something. */
    static boolean hasText(Object value) {
        return value instanceof CharSequence
                || value instanceof Character
                || value instanceof TemporalAccessor
                || value instanceof TemporalAmount
                || value instanceof Enum
                || value instanceof ZoneId
                || value instanceof UUID
                || value instanceof Locale
                || value instanceof StringJoiner;
    }

    private static void print(@Nullable Object value, StringBuilder text, Meter meter, int depth) {
        meter.visit(depth);
        if (value instanceof Collection<?> elements) {
            printAll(elements, ", ", text.append('['), meter, depth + 1);
            text.append(']');
        } else if (value instanceof Map<?, ?> map) {
            printAll(map.entrySet(), ", ", text.append('{'), meter, depth + 1);
            text.append('}');
        } else if (value instanceof Map.Entry<?, ?> entry) {
            print(entry.getKey(), text, meter, depth);
            print(entry.getValue(), text.append('='), meter, depth);
        } else if (value instanceof Optional<?> optional && optional.isPresent()) {
            print(optional.get(), text.append("Optional["), meter, depth + 1);
            text.append(']');
        } else {
            String scalar = scalar(value);
            meter.step(value instanceof CharSequence ? 0 : scalar.length());
            append(scalar, text, meter);
        }
    }

    private static void printAll(Iterable<?> values, String separator, StringBuilder text, Meter meter, int depth) {
        String before = "";
        for (Object value : values) {
            append(before, text, meter);
            print(value, text, meter, depth);
            before = separator;
        }
    }

    private static void append(String more, StringBuilder text, Meter meter) {
        meter.checkLength((long) text.length() + more.length());
        meter.copyText(more.length());
        text.append(more);
    }

    private static String scalar(@Nullable Object value) {
        if (value instanceof BoundedRegex regex) {
            return regex.regex();
        }
        if (value instanceof Date date) {
            // Java's own text would show the server's zone.
            return DateTimeFormatter.ofPattern("EEE MMM dd HH:mm:ss 'UTC' yyyy", Locale.US)
                    .format(date.toInstant().atOffset(ZoneOffset.UTC));
        }
        boolean plain = value == null || value instanceof Number || value instanceof Boolean || hasText(value);
        return plain || value instanceof Optional || value instanceof ScriptError
                ? String.valueOf(value)
                : "(" + Kinds.of(value) + ")";
    }
}
