package io.datatransform.core.record;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.SplittableRandom;

/** Reads bytes eight at a time. */
public final class EightBytes {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    public static final long ONES = 0x0101010101010101L;
    public static final long HIGH_BITS = 0x8080808080808080L;

    /** Unknown to whoever writes the data, who could otherwise choose values that all hash alike. */
    private static final long HASH_SEED = new SplittableRandom().nextLong();

    private EightBytes() {}

    /** The byte at {@code offset} is the lowest. */
    public static long at(byte[] bytes, int offset) {
        return (long) LONGS.get(bytes, offset);
    }

    public static void put(byte[] bytes, int offset, long word) {
        LONGS.set(bytes, offset, word);
    }

    static boolean contain(byte[] bytes, int start, int end, char ascii) {
        if (end - start < Long.BYTES) {
            boolean found = false;
            for (int i = start; i < end; i++) {
                found |= bytes[i] == ascii;
            }
            return found;
        }
        long found = matches(at(bytes, end - Long.BYTES), ascii);
        for (int i = start; i < end - Long.BYTES; i += Long.BYTES) {
            found |= matches(at(bytes, i), ascii);
        }
        return found != 0;
    }

    /** The last seven bytes may be left as they are. */
    static void replace(byte[] bytes, char ascii, byte replacement) {
        for (int i = 0; i <= bytes.length - Long.BYTES; i += Long.BYTES) {
            long word = at(bytes, i);
            put(bytes, i, word ^ (matches(word, ascii) >>> 7) * (ascii ^ replacement));
        }
    }

    /** The high bit of each byte that is the character. */
    private static long matches(long word, char ascii) {
        long others = word ^ ONES * ascii;
        return ~(((others & ~HIGH_BITS) + ~HIGH_BITS) | others) & HIGH_BITS;
    }

    public static int hash(byte[] bytes, int start, int end) {
        long hash = HASH_SEED + end - start;
        long last = 0;
        if (end - start >= Long.BYTES) {
            for (int i = start; i < end - Long.BYTES; i += Long.BYTES) {
                hash = mix(hash ^ at(bytes, i));
            }
            last = at(bytes, end - Long.BYTES);
        } else {
            for (int i = start; i < end; i++) {
                last = last << 8 | bytes[i] & 0xFF;
            }
        }
        return (int) mix(hash ^ last);
    }

    private static long mix(long value) {
        long odd = 0x9E3779B97F4A7C15L;
        return value * odd ^ Math.multiplyHigh(value, odd);
    }
}
