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
            for (int p = row.start(i); row.has(i, CsvRow.NEEDS_ESCAPES) && p < row.end(i); p++) {
                byte b = row.bytes()[p];
                growth += Utf8.needsEscape(b) ? SPELLINGS[b].length - 3 : 0;
            }
        }
        if (row.size() + growth > limits.maxGrownBytes()) {
            limits.checkGrowth(row.characters() + growth);
        }
        return growth;
    }

    void key(int index) {
        append(labels, labelStarts[index], labelStarts[index + 1]);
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
        append(bytes, from, to);
        return JsonNumber.ofCheckedJson(chunk, start, at);
    }

    /** @param skipped how many bytes to leave out at the start of the cell */
    JsonString string(CsvRow row, int cell, int skipped) {
        int start = at;
        boolean hasEscapes = false;
        chunk[at++] = '"';
        if (!row.has(cell, CsvRow.NEEDS_ESCAPES)) {
            append(row.bytes(), row.start(cell) + skipped, row.end(cell));
        } else if (row.has(cell, CsvRow.ESCAPED) && !row.hasOnlyDoubledQuotes(cell)) {
            byte[] plain = row.utf8(cell);
            hasEscapes = appendEscaped(Arrays.copyOf(plain, plain.length + Long.BYTES), skipped, plain.length, false);
        } else {
            hasEscapes =
                    appendEscaped(row.bytes(), row.start(cell) + skipped, row.end(cell), row.has(cell, CsvRow.ESCAPED));
        }
        chunk[at++] = '"';
        return JsonString.ofCheckedJson(chunk, start, at, hasEscapes);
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

    private void append(byte[] bytes, int from, int to) {
        if (to - from <= SHORT_BYTES) {
            // Two words take less time than a call to copy; what is too much is overwritten later.
            EightBytes.put(chunk, at, EightBytes.at(bytes, from));
            EightBytes.put(chunk, at + Long.BYTES, EightBytes.at(bytes, from + Long.BYTES));
        } else {
            System.arraycopy(bytes, from, chunk, at, to - from);
        }
        at += to - from;
    }

    /** @return whether there was anything to escape */
    private boolean appendEscaped(byte[] bytes, int from, int to, boolean quotesAreDoubled) {
        byte[] target = chunk;
        int next = at;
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
        at = next;
        return escaped;
    }
}
