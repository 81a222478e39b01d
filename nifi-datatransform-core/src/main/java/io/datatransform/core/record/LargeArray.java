package io.datatransform.core.record;

/** An array that is searched through an index. Arrays that share their Java array share the index too. */
final class LargeArray extends JsonArray {
    private final PositionIndex index;

    LargeArray(Value[] elements, int size, PositionIndex index) {
        super(elements, size);
        this.index = index;
    }

    LargeArray(Value[] elements, byte[] json, int start, int end, int count) {
        super(elements, json, start, end, count);
        this.index = new PositionIndex(elements);
    }

    @Override
    public int indexOf(Value wanted) {
        int position = index.first(wanted, size());
        return position == PositionIndex.UNKNOWN ? super.indexOf(wanted) : position;
    }

    @Override
    JsonArray extendedIn(Value[] sameElements) {
        return new LargeArray(sameElements, size() + 1, index);
    }
}
