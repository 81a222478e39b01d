package io.datatransform.core.io;

/** What runs and sinks say of their outputs. */
public final class AttributeNames {
    public static final String RECORD_COUNT = "record.count";
    public static final String MIME_TYPE = "mime.type";
    public static final String FILENAME = "filename";
    public static final String COLUMN_TYPES = "column.types";
    public static final String ARRAY_RECORDS = "array.records.size";
    public static final String REJECTED_COUNT = "rejected.count";
    public static final String DUPLICATE_COUNT = "duplicate.count";
    public static final String EMPTY_COUNT = "empty.count";
    public static final String SKIPPED_ROWS = "skipped.rows";
    public static final String PATHS_UNMATCHED = "paths.unmatched";
    public static final String COLUMNS_OMITTED = "columns.omitted";
    public static final String PARTITION_PATH = "partition.path";
    public static final String PREVIEW_BEFORE = "preview.before";
    public static final String PREVIEW_AFTER = "preview.after";
    public static final String FRAGMENT_ID = "fragment.identifier";
    public static final String FRAGMENT_INDEX = "fragment.index";
    public static final String FRAGMENT_COUNT = "fragment.count";
    public static final String ORIGINAL_FILENAME = "segment.original.filename";

    public static final String JSON_LINES_TYPE = "application/x-ndjson";

    private AttributeNames() {}
}
