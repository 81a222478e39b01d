package io.datatransform.core.record;

/** Other work that a message points to. As with a {@link Setting}, each front end has its own name for it. */
public enum Tool {
    FLATTEN("the flatten step"),
    EXPLODE("the explode step"),
    STREAM_ARRAY("NiFi's SplitJsonArray"),
    DECOMPRESS("another program"),
    CONVERT_CHARACTER_SET("a program such as iconv"),
    AVRO_CONTAINER("a header"),
    PARAMETER("a parameter");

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
