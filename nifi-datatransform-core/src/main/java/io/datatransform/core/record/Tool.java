package io.datatransform.core.record;

/** Other work that a message points to. As with a {@link Setting}, each front end has its own name for it. */
public enum Tool {
    DECOMPRESS("another program");

    private final String label;

    Tool(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    @Override
    public String toString() {
        return Wording.reference("tool:" + name());
    }
}
