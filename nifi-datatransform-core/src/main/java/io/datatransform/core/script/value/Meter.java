package io.datatransform.core.script.value;

import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Counts the work of one run of a script. It counts, and does not look at a clock, so that a record has the same result
 * on a busy machine. A step is about the work of one short statement.
 */
public sealed class Meter permits Workspace {
    public static final int MAX_CALL_DEPTH = 1500;

    private static final long BASE_STEPS = 10_000_000;
    private static final long STEPS_PER_RECORD_BYTE = 32;
    private static final int STEPS_BETWEEN_CHECKS = 1 << 14;
    private static final int COPIED_CHARACTERS_PER_STEP = 64;
    private static final int READ_CHARACTERS_PER_STEP = 8;
    private static final int STEPS_PER_ELEMENT = 12;
    private static final int BYTES_PER_ELEMENT = 64;

    /** Up to this depth there are too few variables for their strings to fill the heap. */
    private static final int SHALLOW_CALLS = 4;

    /** A string that is this much longer than the record has grown, and a few variables with such could fill the heap. */
    private static final int GROWN_CHARACTERS = 1 << 20;

    private final Limits limits;
    private final Value record;
    private long stepsUntilCheck = STEPS_BETWEEN_CHECKS;
    private long steps;
    private long bytes;
    private int callDepth;

    Meter(Limits limits, Value record) {
        this.limits = limits;
        this.record = record;
    }

    public final Limits limits() {
        return limits;
    }

    public final void step(long count) {
        stepsUntilCheck -= count;
        if (stepsUntilCheck < 0) {
            checkSteps();
        }
    }

    private void checkSteps() {
        steps += STEPS_BETWEEN_CHECKS - stepsUntilCheck;
        stepsUntilCheck = STEPS_BETWEEN_CHECKS;
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The script was stopped, since its task was terminated.");
        }
        if (steps > BASE_STEPS + STEPS_PER_RECORD_BYTE * record.byteSize()) {
            throw ScriptError.limit("It takes more than " + BASE_STEPS + " steps plus " + STEPS_PER_RECORD_BYTE
                    + " for each byte of the record, which is the limit. Look for a loop that does not end.");
        }
    }

    public final void enterCall(int weight) {
        step(weight);
        if (callDepth == MAX_CALL_DEPTH) {
            throw callsTooDeep();
        }
        callDepth++;
    }

    public final void leaveCall() {
        callDepth--;
    }

    public static ScriptError callsTooDeep() {
        return ScriptError.limit("Its calls are nested too deep; the limit is " + MAX_CALL_DEPTH
                + ". Look for a function that calls itself endlessly, or a map or list that holds itself.");
    }

    public final void readText(long length) {
        step(length / READ_CHARACTERS_PER_STEP);
    }

    public final void copyText(long length) {
        step(length / COPIED_CHARACTERS_PER_STEP);
    }

    /** Before or after a string is made. */
    public final void newText(long length) {
        checkLength(length);
        copyText(length);
        if (callDepth > SHALLOW_CALLS || length > GROWN_CHARACTERS && length > GROWN_CHARACTERS + record.byteSize()) {
            allocate(length * Character.BYTES);
        }
    }

    public final void checkLength(long length) {
        long most = limits.maxGrownBytes() / 4;
        if (length > most) {
            throw ScriptError.limit("It would make a string of more than " + most
                    + " characters, which is the limit. Look for a string that keeps growing.");
        }
    }

    /** For a value that is put into a collection. */
    public final void hold(@Nullable Object value) {
        step(STEPS_PER_ELEMENT);
        allocate(BYTES_PER_ELEMENT + textBytes(value));
    }

    public final void holdElements(long count) {
        step(count / 4);
        allocate(count * BYTES_PER_ELEMENT);
    }

    final void holdInPlaceOf(@Nullable Object old, @Nullable Object value) {
        allocate(textBytes(value) - textBytes(old));
    }

    public final void allocate(long moreBytes) {
        bytes += moreBytes;
        if (bytes > 2 * limits.maxGrownBytes()) {
            throw ScriptError.limit("It takes more than " + Limits.size(2 * limits.maxGrownBytes())
                    + " of memory, which is the limit. Look for a list, a map or a string that keeps growing.");
        }
    }

    /** For each value of a walk through maps and lists. */
    final void visit(int depth) {
        step(1);
        if (depth > Limits.MAX_DEPTH) {
            throw nestedTooDeep();
        }
    }

    static ScriptError nestedTooDeep() {
        return ScriptError.limit("A map or a list holds itself, or is nested more than " + Limits.MAX_DEPTH
                + " levels deep, which is the limit. To put a map into itself, copy it with new HashMap(…).");
    }

    private static long textBytes(@Nullable Object value) {
        return value instanceof String text ? (long) text.length() * Character.BYTES : 0;
    }
}
