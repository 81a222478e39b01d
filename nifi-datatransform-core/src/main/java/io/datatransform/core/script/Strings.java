package io.datatransform.core.script;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.List;

/** The operations that make strings, each within a bound. */
final class Strings {
    private static final int MAX_LENGTH = Limits.DEFAULT_RECORD_BYTES;
    private static final int MAX_PARTS = 1_000_000;

    private Strings() {}

    /** The values one after another as Java prints them, such as <code>{a=[1, x]}</code>. */
    static JsonString printed(Value... values) {
        StringBuilder text = new StringBuilder();
        for (Value value : values) {
            print(value, text);
        }
        return JsonString.of(text.toString());
    }

    static JsonString replace(String text, String target, String replacement) {
        long count = target.isEmpty() ? text.length() + 1L : occurrences(text, target);
        checkLength(text.length() + count * (replacement.length() - target.length()));
        return JsonString.of(text.replace(target, replacement));
    }

    /** @param limit the most parts, if it is above 0 */
    static JsonArray split(String text, String token, int limit) {
        List<JsonString> parts = new ArrayList<>();
        int start = 0;
        int end = token.isEmpty() ? -1 : text.indexOf(token);
        while (end >= 0 && parts.size() + 1 != limit) {
            if (parts.size() + 1 == MAX_PARTS) {
                throw new DataException(
                        ErrorKind.LIMIT,
                        "The condition would split a string into more than " + MAX_PARTS
                                + " parts, which is the limit. Give splitOnToken the most parts as a second argument.");
            }
            parts.add(JsonString.of(text.substring(start, end)));
            start = end + token.length();
            end = text.indexOf(token, start);
        }
        parts.add(JsonString.of(text.substring(start)));
        return JsonArray.of(parts);
    }

    private static int occurrences(String text, String target) {
        int count = 0;
        for (int at = text.indexOf(target); at >= 0; at = text.indexOf(target, at + target.length())) {
            count++;
        }
        return count;
    }

    private static void print(Value value, StringBuilder text) {
        if (value instanceof JsonArray array) {
            text.append('[');
            for (int i = 0; i < array.size(); i++) {
                print(array.get(i), text.append(i > 0 ? ", " : ""));
            }
            text.append(']');
        } else if (value instanceof JsonObject object) {
            text.append('{');
            for (int i = 0; i < object.size(); i++) {
                print(
                        object.value(i),
                        text.append(i > 0 ? ", " : "")
                                .append(object.key(i).text())
                                .append('='));
            }
            text.append('}');
        } else {
            String scalar = value.text();
            checkLength((long) text.length() + scalar.length());
            text.append(scalar);
        }
    }

    private static void checkLength(long length) {
        if (length > MAX_LENGTH) {
            throw new DataException(
                    ErrorKind.LIMIT,
                    "The condition would make a string of more than " + MAX_LENGTH
                            + " characters, which is the limit. Test a part of the value, with substring.");
        }
    }
}
