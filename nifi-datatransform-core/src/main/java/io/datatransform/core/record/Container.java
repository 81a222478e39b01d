package io.datatransform.core.record;

/**
 * An object or an array. It remembers its size, so that measuring a record costs no more than the last change to it did.
 * Threads that share one may each measure it, and then store the same numbers.
 */
abstract sealed class Container extends Value permits JsonObject, JsonArray {
    /** Above this many children, searching and copying them for each turn of a loop costs more than an index does. */
    static final int LARGE = 1024;

    private static final int UNKNOWN = 0;

    private int bytes;
    private int count;

    /** @param count as {@link Values#count} gives it */
    Container(byte[] json, int start, int end, int count) {
        super(json, start, end);
        this.bytes = end - start;
        this.count = count;
    }

    Container() {
        this(NO_TEXT, 0, 0, UNKNOWN);
    }

    public abstract int size();

    /** Without the brackets and commas. */
    abstract long bytesOfChildren();

    abstract long countOfChildren();

    @Override
    public final long byteSize() {
        int known = bytes;
        if (known != UNKNOWN) {
            return known;
        }
        long measured = bytesOfChildren() + punctuation();
        bytes = remembered(measured);
        return measured;
    }

    final long count() {
        int known = count;
        if (known != UNKNOWN) {
            return known;
        }
        long measured = countOfChildren() + 1;
        count = remembered(measured);
        return measured;
    }

    /** Takes its size from that of the container that it was made of, and the difference between their children. */
    final void sizeFrom(Container source, long moreBytes, long moreValues) {
        bytes = remembered(source.byteSize() - source.punctuation() + moreBytes + punctuation());
        count = remembered(source.count() + moreValues);
    }

    private int punctuation() {
        return Math.max(size() + 1, 2);
    }

    /** The few containers that are too large for an int are added up from their children each time. */
    private static int remembered(long size) {
        return size > Integer.MAX_VALUE ? UNKNOWN : (int) size;
    }
}
