package io.datatransform.core.record;

/**
 * An option that a message refers to. Put into a message it is a reference, which {@link Wording} turns into the name
 * that the user knows: a property, an option of a step, or a flag.
 */
public enum Setting {
    ADDITIONAL_WHERE_CLAUSE("Additional WHERE Clause"),
    ARRAY_PATH("Array Path"),
    CHARACTER_SET("Character Set"),
    COLUMNS_TO_RETURN("Columns to Return"),
    COLUMN_TYPES("Column Types"),
    CSV_COLUMN_NAMES("Column Names"),
    CSV_COLUMN_TYPES("Column Types"),
    CSV_DECIMAL_MARK("Decimal Mark"),
    CSV_ESCAPE_CHARACTER("Escape Character"),
    CSV_HEADER("Header"),
    CSV_HEADER_ROWS("Header Rows"),
    CSV_QUOTE_CHARACTER("Quote Character"),
    CSV_SEPARATOR("Separator"),
    CSV_SKIP_FOOTER_ROWS("Skip Footer Rows"),
    CSV_SKIP_ROWS("Skip Rows"),
    CURSOR_COLUMN("Cursor Column"),
    CUSTOM_QUERY("Custom Query"),
    DECODE_AS("Decode As"),
    EMPTY_ARRAYS("Empty Arrays"),
    ERROR_HANDLING("Error Handling"),
    FETCH_SIZE("Fetch Size"),
    FIRST_LINE_PATTERN("First Line Pattern"),
    GEOIP_DATABASES("GeoIP Databases"),
    INDEX_FIELD("Index Field"),
    INITIAL_CURSOR_VALUE("Initial Cursor Value"),
    INPUT_CHARACTER_SET("Character Set"),
    INPUT_FORMAT("Input Format"),
    KEY_COLUMNS("Key Columns"),
    KEY_PATHS("Key Paths"),
    KEY_STYLE("Key Style"),
    LATE_ROW_WINDOW("Late Row Window"),
    MAX_BIN_AGE("Max Bin Age"),
    MAX_HELD("Max Held FlowFiles"),
    MAX_PARTITIONS("Max Partitions"),
    MAX_RECORD_SIZE("Max Record Size"),
    MAX_SPLITS("Max Splits"),
    MERGE_STRATEGY("Merge Strategy"),
    ON_COLLISION("On Collision"),
    ON_TYPE_CONFLICT("On Type Conflict"),
    PARENT_FIELDS("Parent Fields"),
    PARENT_PREFIX("Parent Prefix"),
    PARTITION_FIELDS("Partition Fields"),
    RECORDS_PER_SPLIT("Records Per Split"),
    RECORD_READER("Record Reader"),
    ROUTES("Routes"),
    SEPARATOR("Separator"),
    SHARED_PIPELINES("Shared Pipelines"),
    STORED_SCRIPTS("Stored Scripts"),
    TABLE_LOCATION("Table Location"),
    TABLE_NAME("Table Name"),
    TOP_LEVEL_ARRAY("Top-Level Array");

    private final String label;

    Setting(String label) {
        this.label = label;
    }

    /** Its name in plain words. */
    public String label() {
        return label;
    }

    /** As in "set On Collision to Add Suffix". */
    public String to(String value) {
        return Wording.reference(name() + "=" + value);
    }

    /** What stands before its label where other formats can be read too; empty for most. */
    public String prefix() {
        return name().startsWith("CSV_") ? "CSV " : this == INPUT_CHARACTER_SET ? "Input " : "";
    }

    @Override
    public String toString() {
        return Wording.reference(name());
    }
}
