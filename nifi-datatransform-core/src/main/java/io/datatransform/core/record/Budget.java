package io.datatransform.core.record;

import org.jspecify.annotations.Nullable;

/**
 * How much larger the results of one record are than the record itself, as text and as values. A tiny value takes far
 * more memory than its text. A copy counts in full, though it shares its memory: a later step may change it.
 *
 * <p>A pipeline sets it after each step, so a step need not count. Only code that could fill the heap before its step
 * ends adds to it on the way, and that lasts until then.
 */
public final class Budget {
    private final Limits limits;
    private long bytes;
    private long values;

    public Budget(Limits limits) {
        this.limits = limits;
    }

    /** For the next record. */
    public void start() {
        set(0, 0);
    }

    public Limits limits() {
        return limits;
    }

    public long bytes() {
        return bytes;
    }

    public long values() {
        return values;
    }

    /** @throws FatalDataException past the limits, as do all methods that add */
    public void set(long usedBytes, long usedValues) {
        limits.checkGrowth(usedBytes);
        if (usedValues > limits.maxValues()) {
            throw limits.exceeded("The result would have more than " + limits.maxValues() + " new values");
        }
        bytes = usedBytes;
        values = usedValues;
    }

    public void add(long moreBytes, long moreValues) {
        set(bytes + moreBytes, values + moreValues);
    }

    /** Null is absence. */
    public void replace(@Nullable Value old, @Nullable Value changed) {
        if (changed != old) {
            add(bytesOf(changed) - bytesOf(old), valuesOf(changed) - valuesOf(old));
        }
    }

    private static long bytesOf(@Nullable Value value) {
        return value == null ? 0 : value.byteSize();
    }

    private static long valuesOf(@Nullable Value value) {
        return value == null ? 0 : Values.count(value);
    }
}
