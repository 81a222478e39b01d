package io.datatransform.core.record;

/** Gives the elements of an array, which may still be in the input rather than in memory. */
public interface ArrayElements {
    ArrayElements IN_MEMORY = (array, at, visitor) -> {
        for (int i = 0; i < array.size(); i++) {
            visitor.visit(array.get(i), i);
        }
    };

    void forEach(JsonArray array, Location at, Visitor visitor);

    /** False for a value that was too large to hold, of which only an outline is in memory. */
    default boolean isWhole(Value value) {
        return true;
    }

    interface Visitor {
        void visit(Value element, long index);
    }
}
