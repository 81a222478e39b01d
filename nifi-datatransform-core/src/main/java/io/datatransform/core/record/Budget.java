package io.datatransform.core.record;

/** What has been added to one record, as text and as values. A tiny value takes far more memory than its text. */
public final class Budget {
    /** Counting values takes a walk. This much text holds too few of them to matter, so most records are spared it. */
    private static final int UNCOUNTED_BYTES = 64 * 1024;

    private final Limits limits;
    private long bytes;
    private long values;
    private long handledBytes;

    public Budget(Limits limits) {
        this.limits = limits;
    }

    /** For the next record. */
    public void start() {
        bytes = 0;
        values = 0;
        handledBytes = 0;
    }

    public Limits limits() {
        return limits;
    }

    /** A copy counts in full, though it shares its memory: a later step may change it. */
    public void add(Value value, int copies) {
        long size = value.byteSize() * copies;
        addBytes(size);
        if (isWorthCounting(size) && copies > 0) {
            addValues(Values.count(value) * copies);
        }
    }

    public void replace(Value old, Value changed) {
        if (changed == old) {
            return;
        }
        long size = changed.byteSize();
        addBytes(size - old.byteSize());
        if (isWorthCounting(size)) {
            addValues(Values.count(changed) - Values.count(old));
        }
    }

    /** For a value whose parts are about to be added anew. */
    public void remove(Value value) {
        long size = value.byteSize();
        addBytes(-size);
        if (isWorthCounting(size)) {
            addValues(-Values.count(value));
        }
    }

    public void addBytes(long count) {
        bytes += count;
        limits.checkGrowth(bytes);
    }

    public void addValues(long count) {
        values += count;
        if (values > limits.maxValues()) {
            throw limits.exceeded("The result would have more than " + limits.maxValues() + " new values");
        }
    }

    private boolean isWorthCounting(long size) {
        handledBytes += size;
        return handledBytes > UNCOUNTED_BYTES;
    }
}
