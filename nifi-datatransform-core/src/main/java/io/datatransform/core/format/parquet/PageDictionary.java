package io.datatransform.core.format.parquet;

import io.datatransform.core.record.EightBytes;
import java.util.Arrays;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.BytesUtils;
import org.jspecify.annotations.Nullable;

/** The distinct values of one column chunk, for as long as they are few enough to pay. */
final class PageDictionary {
    /** So many values that are nearly all different show that a column has far more than a dictionary would hold. */
    private static final int TRIAL_VALUES = 2048;

    private final int width;
    private final int maxBytes;
    private final PlainBytes entries = new PlainBytes();

    /** Where each entry starts, and where the last one ends. */
    private int[] starts = new int[17];

    /** Open addressing. A slot holds an entry's hash, and below it its number plus one. */
    private long[] slots = new long[32];

    private int size;

    /** @param width of a value, or 0 if each has its length before it */
    PageDictionary(int width, int maxBytes) {
        this.width = width;
        this.maxBytes = maxBytes;
    }

    int size() {
        return size;
    }

    int bytes() {
        return starts[size];
    }

    BytesInput toBytes() {
        return BytesInput.from(entries.bytes(), 0, bytes());
    }

    /** @return the number of each value; null if they do not pay, and then no further page may be given */
    int @Nullable [] encode(PlainBytes page, int count) {
        int before = size;
        int[] numbers = new int[count];
        byte[] bytes = page.bytes();
        int at = 0;
        for (int i = 0; i < count; i++) {
            int end = at + (width > 0 ? width : Integer.BYTES + PlainBytes.intAt(bytes, at));
            numbers[i] = end - at > maxBytes ? -1 : numberOf(bytes, at, end);
            at = end;
            if (numbers[i] < 0
                    || entries.size() > maxBytes
                    || (before == 0 && i == TRIAL_VALUES && size > TRIAL_VALUES * 0.99)) {
                size = before;
                return null;
            }
        }
        if (before == 0
                && entries.size() + (long) count * BytesUtils.getWidthFromMaxInt(size) / Byte.SIZE >= page.size()) {
            size = 0;
            return null;
        }
        return numbers;
    }

    private int numberOf(byte[] bytes, int from, int to) {
        int hash = EightBytes.hash(bytes, from, to);
        int slot = hash & (slots.length - 1);
        for (long taken = slots[slot]; taken != 0; taken = slots[slot]) {
            int number = (int) taken - 1;
            if ((int) (taken >> Integer.SIZE) == hash
                    && Arrays.equals(entries.bytes(), starts[number], starts[number + 1], bytes, from, to)) {
                return number;
            }
            slot = (slot + 1) & (slots.length - 1);
        }
        entries.add(bytes, from, to - from);
        starts[++size] = entries.size();
        slots[slot] = (long) hash << Integer.SIZE | size;
        if (2 * size == slots.length) {
            grow();
        }
        return size - 1;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[old.length * 2];
        starts = Arrays.copyOf(starts, old.length + 1);
        for (long taken : old) {
            int slot = (int) (taken >> Integer.SIZE) & (slots.length - 1);
            while (taken != 0 && slots[slot] != 0) {
                slot = (slot + 1) & (slots.length - 1);
            }
            slots[slot] |= taken;
        }
    }
}
