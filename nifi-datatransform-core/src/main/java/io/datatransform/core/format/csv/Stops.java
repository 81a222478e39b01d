package io.datatransform.core.format.csv;

import static io.datatransform.core.record.EightBytes.HIGH_BITS;
import static io.datatransform.core.record.EightBytes.ONES;

import io.datatransform.core.record.EightBytes;
import io.datatransform.core.record.Utf8;

/**
 * A bit for each byte of a text that needs a look: the first of a sign, one that JSON escapes, and a few others. With the bits found
 * ahead, the end of a cell takes one step, where a loop over its bytes would end at a place that the processor cannot foresee.
 */
final class Stops {
    /** Multiplying by it gathers the high bits of a word's bytes in its last byte. */
    private static final long GATHER = 0x0002040810204081L;

    private final Dialect dialect;
    private byte[] bits = {};

    Stops(Dialect dialect) {
        this.dialect = dialect;
    }

    /** Takes whole words, so seven more bytes must follow. */
    void find(byte[] text, int length) {
        int words = (length + Long.BYTES - 1) / Long.BYTES;
        if (bits.length < words + Long.BYTES) {
            bits = new byte[words + Long.BYTES];
        }
        byte[] found = bits;
        long separators = dialect.separator().word();
        long quotes = dialect.quote().word();
        long escapes = dialect.escape().word();
        // The usual dialect needs half of the tests: its quote is one that JSON escapes, and its separator is ASCII.
        boolean usual = dialect.onlyDoublesQuotes() && dialect.separator().length() < 2;
        for (int i = 0; i < words; i++) {
            long word = EightBytes.at(text, i * Long.BYTES);
            long stops = usual
                    ? (Utf8.needEscapes(word) | (word ^ separators) - ONES) & ~word
                    : Utf8.needEscapes(word) & ~word
                            | zeros(word ^ separators)
                            | zeros(word ^ quotes)
                            | zeros(word ^ escapes);
            found[i] = (byte) ((stops & HIGH_BITS) * GATHER >>> Long.SIZE - Byte.SIZE);
        }
    }

    /** Sets the high bit of each byte that is zero, and perhaps of the one after it. */
    private static long zeros(long word) {
        return (word - ONES) & ~word;
    }

    /** There must be one at this place or after it. */
    int next(int from) {
        int at = from;
        long ahead = EightBytes.at(bits, at >>> 3) >>> (at & 7);
        while (ahead == 0) {
            at = (at & -Byte.SIZE) + Long.SIZE;
            ahead = EightBytes.at(bits, at >>> 3);
        }
        return at + Long.numberOfTrailingZeros(ahead);
    }
}
