package io.datatransform.limits;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.record.Limits;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Records of the form <code>{"id":1,"xs":…}</code> that are at the default limits, or just past them. */
enum ExtremeRecord implements Supplier<byte[]> {
    ONE_BYTE_TOO_MANY(() -> record('"' + "a".repeat(Limits.DEFAULT_RECORD_BYTES - record("").length - 1) + '"')),
    ONE_VALUE_TOO_MANY(() -> record("[0" + ",0".repeat(Limits.DEFAULT.maxValues() - 3) + "]")),
    ONE_LEVEL_TOO_MANY(() -> record("[".repeat(500) + "]".repeat(500))),
    LONG_STRING(() -> filled("\"", "QUJD", "\"")),
    /** One such letter makes Java hold the whole string in two bytes a character. */
    WIDE_STRING(() -> filled("\"한", "a,", "\"")),
    ESCAPES(() -> filled("\"한", "\\n\\\"", "\"")),
    LONG_KEY(() -> filled("{\"한", "a.+", "b\":[1,2,3,4,5,6,7,8]}")),
    LONG_NUMBER(() -> filled("", "1", "")),
    NUMBERS(() -> many("[", 1, i -> i + ".50", "]")),
    EXPONENTS(() -> many("[", 1, i -> "1e999", "]")),
    STRINGS(() -> many("[", 1, i -> "\"" + (1_000_000_000 + i) + "ab\"", "]")),
    EMPTY_OBJECTS(() -> many("[", 1, i -> "{}", "]")),
    SMALL_OBJECTS(() -> many("[", 2, i -> "{\"a.b\":\"" + i + "x\"}", "]")),
    KEYS(() -> many("{", 1, i -> "\"k." + Integer.toString(i, 36) + "\":\"ab\"", "}")),
    /** As many as one step may move, which is a little under what Jolt takes. */
    FEWER_KEYS(() -> many("{", 3, i -> "\"k." + i + "\":\"" + "v".repeat(30) + "\"", "}")),
    /** As many as Jolt takes. */
    FEWER_OBJECTS(() -> many("[", 5, i -> "{\"a\":\"" + "v".repeat(70) + "\"}", "]")),
    PRETTY(() -> many("[", 2, i -> "\n  {\n    \"a\": \"x\"\n  }", "\n]")),
    /** Towers of objects that reach the last level. */
    DEEP(() -> many("[", 499, i -> "{\"a\":".repeat(498) + "\"x\"" + "}".repeat(498), "]")),
    DEEP_ARRAYS(() -> many("[", 498, i -> "[".repeat(498) + "]".repeat(498), "]")),
    /** All its values are at the last level. */
    DEEP_AND_WIDE(() -> many("{\"a\":".repeat(497) + "[", 2, i -> "{\"b\":\"x\"}", "]" + "}".repeat(497))),
    /** Each string is within the limits as JSON, but all together are not. */
    JSON_IN_STRINGS(() -> filled("[", "\"" + "[".repeat(400) + "]".repeat(400) + "\",", "\"1\"]")),
    /** The same, with "[[[" and "]]]" in Base64. */
    JSON_IN_BASE64(() -> filled("[", "\"" + "W1tb".repeat(150) + "XV1d".repeat(150) + "\",", "\"MQ==\"]")),
    LISTS_IN_STRINGS(() -> filled("[", "\"" + "a,".repeat(1000) + "\",", "\"a\"]")),
    DOTTED_KEYS(() -> many("{", 100, i -> "\"k" + i + ".a".repeat(490) + "\":1", "}")),
    LARGE_PARENT(() -> many("[", 1, i -> "0", "],\"parent\":\"" + "p".repeat(16 << 20) + "\"")),
    /** Few enough rows for their text to be within the limit. */
    PARENT_OF_MANY_VALUES(() -> record("[0" + ",0".repeat(100) + "],\"parent\":[{}" + ",{}".repeat(300_000) + "]"));

    private static final int BYTES = Limits.DEFAULT_RECORD_BYTES - record("").length;

    /** Leaves room for the values around the many. */
    private static final int VALUES = Limits.DEFAULT.maxValues() - 505;

    private final Supplier<byte[]> content;

    ExtremeRecord(Supplier<byte[]> content) {
        this.content = content;
    }

    @Override
    public byte[] get() {
        return content.get();
    }

    static byte[] record(String xs) {
        return ("{\"id\":1,\"xs\":" + xs + "}").getBytes(UTF_8);
    }

    private static byte[] filled(String start, String unit, String end) {
        return record(start + unit.repeat((BYTES - (start + end).getBytes(UTF_8).length) / unit.length()) + end);
    }

    private static byte[] many(String start, int valuesEach, IntFunction<String> child, String end) {
        StringBuilder text = new StringBuilder(start).append(child.apply(0));
        for (int i = 1; i < VALUES / valuesEach; i++) {
            String next = child.apply(i);
            if (text.length() + 1 + next.length() + end.length() > BYTES) {
                break;
            }
            text.append(',').append(next);
        }
        return record(text + end);
    }
}
