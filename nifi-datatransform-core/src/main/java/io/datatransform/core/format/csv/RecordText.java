package io.datatransform.core.format.csv;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.datatransform.core.record.EightBytes;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonOutput;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Utf8;
import io.datatransform.core.record.Value;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Writes the cells of rows as JSON objects, for values to point at. A record that no step changes is then one copy. */
final class RecordText {
    private static final int CHUNK_BYTES = 32 * 1024;
    private static final int SHORT_BYTES = 2 * Long.BYTES;
    private static final int LONGEST_ESCAPE = 6;
    private static final long NULL = EightBytes.at("null    ".getBytes(US_ASCII), 0);

    /** How JSON writes each character up to the backslash, in quotes. */
    private static final byte[][] SPELLINGS = IntStream.rangeClosed(0, '\\')
            .mapToObj(c -> JsonString.of(Character.toString(c)).toJsonBytes())
            .toArray(byte[][]::new);

    private final JsonString[] keys;
    private final Limits limits;

    /** Each key with the comma before it and the colon after it. */
    private final byte[] labels;

    private final int[] labelStarts;
    private byte[] chunk = {};
    private int at;
    private int recordStart;
    private boolean complete;

    RecordText(JsonString[] keys, Limits limits) {
        this.keys = keys;
        this.limits = limits;
        this.labelStarts = new int[keys.length + 1];
        JsonOutput out = JsonOutput.inMemory();
        for (int i = 0; i < keys.length; i++) {
            out.write(i == 0 ? '{' : ',');
            keys[i].writeTo(out);
            out.write(':');
            labelStarts[i + 1] = out.size();
        }
        this.labels = Arrays.copyOf(out.toByteArray(), out.size() + SHORT_BYTES);
    }

    void begin(CsvRow row) {
        // Each cell gains two quotes, or is a null.
        long most = labels.length + 4L * keys.length + 1 + row.size() + growth(row);
        if (most > chunk.length - at) {
            chunk = new byte[Math.toIntExact(Math.max(most, Math.min(2L * chunk.length, CHUNK_BYTES)))];
            at = 0;
        }
        recordStart = at;
        complete = keys.length > 0;
    }

    /** The most bytes that escapes add to the row. */
    private long growth(CsvRow row) {
        if ((row.allFlags() & CsvRow.NEEDS_ESCAPES) == 0) {
            return 0;
        }
        if (row.size() < CHUNK_BYTES / 32) {
            return (LONGEST_ESCAPE - 1L) * row.size();
        }
        long growth = 0;
        for (int i = 0; i < row.width(); i++) {
            if (row.has(i, CsvRow.NEEDS_ESCAPES)) {
                growth += growth(row.bytes(), row.start(i), row.end(i));
            }
        }
        if (row.size() + growth > limits.maxGrownBytes()) {
            limits.checkGrowth(row.characters() + growth);
        }
        return growth;
    }

    private static long growth(byte[] bytes, int from, int to) {
        long growth = 0;
        for (int i = from; i < to; i++) {
            growth += Utf8.needsEscape(bytes[i]) ? SPELLINGS[bytes[i]].length - 3 : 0;
        }
        return growth;
    }

    void key(int index) {
        at = copy(labels, labelStarts[index], labelStarts[index + 1], chunk, at);
    }

    Value nothing() {
        EightBytes.put(chunk, at, NULL);
        at += "null".length();
        return JsonLiteral.NULL;
    }

    /** @param mark where the decimal mark is, or {@code to} */
    JsonNumber number(byte[] bytes, int from, int mark, int to) {
        JsonNumber number = number(bytes, from, to);
        chunk[at - to + mark] = '.';
        return number;
    }

    /** For one that is JSON as it stands. */
    JsonNumber number(byte[] bytes, int from, int to) {
        int start = at;
        at = copy(bytes, from, to, chunk, start);
        return JsonNumber.ofCheckedJson(chunk, start, at);
    }

    /** For text that needs no escapes. */
    JsonString string(byte[] bytes, int from, int to) {
        byte[] target = chunk;
        int start = at;
        int end = copy(bytes, from, to, target, start + 1) + 1;
        target[start] = '"';
        target[end - 1] = '"';
        at = end;
        return JsonString.ofCheckedJson(target, start, end, false);
    }

    /** @param from where its text starts, which may be after a space */
    JsonString stringOfCell(CsvRow row, int cell, int from) {
        if (!row.has(cell, CsvRow.NEEDS_ESCAPES)) {
            return string(row.bytes(), from, row.end(cell));
        }
        if (row.has(cell, CsvRow.ESCAPED) && !row.hasOnlyDoubledQuotes(cell)) {
            byte[] plain = row.utf8(cell);
            return escaped(
                    Arrays.copyOf(plain, plain.length + Long.BYTES), from - row.start(cell), plain.length, false);
        }
        return escaped(row.bytes(), from, row.end(cell), row.has(cell, CsvRow.ESCAPED));
    }

    /** For a value that was not written here, so that the record has no text of its own. */
    Value other(Value value) {
        complete = false;
        return value;
    }

    JsonObject finish(Value[] values) {
        chunk[at++] = '}';
        return complete
                ? JsonObject.ofCheckedJson(keys, values, chunk, recordStart, at, values.length + 1)
                : JsonObject.of(keys, values);
    }

    /** @return where the copy ends */
    private static int copy(byte[] bytes, int from, int to, byte[] target, int start) {
        if (to - from <= SHORT_BYTES) {
            // Two words take less time than a call to copy; what is too much is overwritten later.
            EightBytes.put(target, start, EightBytes.at(bytes, from));
            EightBytes.put(target, start + Long.BYTES, EightBytes.at(bytes, from + Long.BYTES));
        } else {
            System.arraycopy(bytes, from, target, start, to - from);
        }
        return start + to - from;
    }

    private JsonString escaped(byte[] bytes, int from, int to, boolean quotesAreDoubled) {
        byte[] target = chunk;
        int start = at;
        int next = start + 1;
        boolean escaped = false;
        int i = from;
        while (i < to) {
            long word = EightBytes.at(bytes, i);
            EightBytes.put(target, next, word);
            long stops = Utf8.needEscapes(word) & ~word & EightBytes.HIGH_BITS;
            int plain = Math.min(Long.numberOfTrailingZeros(stops) / Byte.SIZE, to - i);
            i += plain;
            next += plain;
            if (stops != 0 && i < to) {
                byte[] spelling = SPELLINGS[bytes[i]];
                System.arraycopy(spelling, 1, target, next, spelling.length - 2);
                next += spelling.length - 2;
                i += quotesAreDoubled && bytes[i] == '"' ? 2 : 1;
                escaped = true;
            }
        }
        target[start] = '"';
        target[next] = '"';
        at = next + 1;
        return JsonString.ofCheckedJson(target, start, at, escaped);
    }
}
