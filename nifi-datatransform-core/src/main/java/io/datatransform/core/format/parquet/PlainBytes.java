package io.datatransform.core.format.parquet;

import io.datatransform.core.record.EightBytes;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import java.io.OutputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A growing buffer of values as Parquet's PLAIN encoding has them: little-endian, and text after its length. */
final class PlainBytes {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    /** It is always this much longer than its content, so that the content can be read eight bytes at a time. */
    private static final int PADDING = Long.BYTES;

    private byte[] bytes = new byte[64];
    private int size;

    static int intAt(byte[] bytes, int offset) {
        return (int) INTS.get(bytes, offset);
    }

    byte[] bytes() {
        return bytes;
    }

    int size() {
        return size;
    }

    void truncate(int length) {
        size = length;
    }

    void addByte(int value) {
        makeRoom(1);
        bytes[size++] = (byte) value;
    }

    void addInt(int value) {
        makeRoom(Integer.BYTES);
        INTS.set(bytes, size, value);
        size += Integer.BYTES;
    }

    void addLong(long value) {
        makeRoom(Long.BYTES);
        EightBytes.put(bytes, size, value);
        size += Long.BYTES;
    }

    void add(byte[] source, int from, int length) {
        makeRoom(length);
        System.arraycopy(source, from, bytes, size, length);
        size += length;
    }

    void addWithLength(byte[] source) {
        addInt(source.length);
        add(source, 0, source.length);
    }

    void addWithLength(JsonString text) {
        makeRoom(Integer.BYTES + text.byteLength());
        int end = text.copyUtf8(bytes, size + Integer.BYTES);
        INTS.set(bytes, size, end - size - Integer.BYTES);
        size = end;
    }

    OutputStream asStream() {
        return new OutputStream() {
            @Override
            public void write(int value) {
                addByte(value);
            }

            @Override
            public void write(byte[] source, int from, int length) {
                add(source, from, length);
            }
        };
    }

    private void makeRoom(int more) {
        if (more > bytes.length - PADDING - size) {
            bytes = Arrays.copyOf(
                    bytes,
                    Math.max(size + more + PADDING, bytes.length + Math.min(bytes.length, 16 * Limits.MEGABYTE)));
        }
    }
}
