package io.datatransform.core.script.value;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** Between Java's {@code byte[]} and a script's. */
public final class Bytes {
    private Bytes() {}

    public static ScriptList array(byte[] bytes, Workspace space) {
        ScriptList array = ScriptList.array(space, ScriptType.BYTE, bytes.length);
        space.step(bytes.length);
        for (int i = 0; i < bytes.length; i++) {
            array.set(i, (int) bytes[i]);
        }
        return array;
    }

    public static byte[] of(List<?> array, Meter meter) {
        meter.step(array.size());
        byte[] bytes = new byte[array.size()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = ((Number) requireNonNull(ScriptType.BYTE.convert(array.get(i)))).byteValue();
        }
        return bytes;
    }
}
