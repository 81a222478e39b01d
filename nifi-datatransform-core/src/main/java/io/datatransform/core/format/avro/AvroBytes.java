package io.datatransform.core.format.avro;

import java.util.function.IntSupplier;

/** Avro's binary encoding, over bytes in memory. No claimed length is believed before the bytes are known to be there. */
final class AvroBytes {
    private final byte[] data;
    private final IntSupplier nextByte = this::readByte;
    private int position;

    AvroBytes(byte[] data) {
        this.data = data;
    }

    static long varint(int first, IntSupplier rest) {
        long zigzag = first & 0x7F;
        int b = first;
        for (int shift = 7; b >= 0x80; shift += 7) {
            b = rest.getAsInt();
            if (shift == 63 && b > 1) {
                throw AvroErrors.found("a number has more than 64 bits");
            }
            zigzag |= (long) (b & 0x7F) << shift;
        }
        return zigzag >>> 1 ^ -(zigzag & 1);
    }

    int remaining() {
        return data.length - position;
    }

    long readLong() {
        return varint(readByte(), nextByte);
    }

    int readInt() {
        long number = readLong();
        if (number != (int) number) {
            throw AvroErrors.found("an int has more than 32 bits");
        }
        return (int) number;
    }

    boolean readBoolean() {
        int b = readByte();
        if (b > 1) {
            throw AvroErrors.found("a boolean is neither true nor false");
        }
        return b == 1;
    }

    long readLittleEndian(int length) {
        long bits = 0;
        for (int i = 0; i < length; i++) {
            bits |= (long) readByte() << 8 * i;
        }
        return bits;
    }

    /** A position among the branches of a union or the symbols of an enum. */
    int readIndex(int count) {
        long index = readLong();
        if (index < 0 || index >= count) {
            throw AvroErrors.found("a value is choice " + index + " where the schema has " + count);
        }
        return (int) index;
    }

    /** How many elements or entries come next; 0 after the last. */
    long readCount() {
        long count = readLong();
        if (count >= 0) {
            return count;
        }
        readLong();
        return count == Long.MIN_VALUE ? Long.MAX_VALUE : -count;
    }

    /** The next bytes, with spare room on both sides. */
    byte[] read(long length, int margin) {
        if (length < 0 || length > remaining()) {
            throw AvroErrors.found("a value claims " + length + " bytes where its block has " + remaining() + " left");
        }
        byte[] bytes = new byte[(int) length + 2 * margin];
        System.arraycopy(data, position, bytes, margin, (int) length);
        position += (int) length;
        return bytes;
    }

    private int readByte() {
        if (position == data.length) {
            throw AvroErrors.found("a block ends before its records do");
        }
        return data[position++] & 0xFF;
    }
}
