package io.datatransform.core.format.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.record.EightBytes;

/** Reads what {@link RowEncoder} has written. */
final class RowCursor {
    private final byte[] bytes;
    private int position;

    RowCursor(byte[] rows) {
        this.bytes = rows;
    }

    int position() {
        return position;
    }

    boolean hasMore() {
        return position < bytes.length;
    }

    byte nextByte() {
        return bytes[position++];
    }

    int nextInt() {
        position += Integer.BYTES;
        return PlainBytes.intAt(bytes, position - Integer.BYTES);
    }

    long nextLong() {
        position += Long.BYTES;
        return EightBytes.at(bytes, position - Long.BYTES);
    }

    String nextText() {
        int length = nextInt();
        position += length;
        return new String(bytes, position - length, length, UTF_8);
    }

    /** With its length, as a page has it too. */
    void copyTextTo(PlainBytes page) {
        int length = Integer.BYTES + PlainBytes.intAt(bytes, position);
        page.add(bytes, position, length);
        position += length;
    }

    void skipValue() {
        switch (nextByte()) {
            case RowEncoder.BYTES, RowEncoder.LONG_NUMBER ->
                position += Integer.BYTES + PlainBytes.intAt(bytes, position);
            case RowEncoder.SHORT_NUMBER -> position += 1 + Long.BYTES;
            case RowEncoder.LIST -> {
                for (int left = nextInt(); left > 0; left--) {
                    skipValue();
                }
            }
            case RowEncoder.MAP -> {
                for (int left = nextInt(); left > 0; left--) {
                    skipValue();
                    skipValue();
                }
            }
            case RowEncoder.STRUCT -> {
                while (nextInt() != RowEncoder.END) {
                    skipValue();
                }
            }
            default -> {}
        }
    }
}
