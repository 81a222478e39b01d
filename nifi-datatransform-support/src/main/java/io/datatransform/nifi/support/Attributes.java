package io.datatransform.nifi.support;

import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.record.DataException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.processor.ProcessSession;

/** The attributes that several processors write, with their documentation. */
public final class Attributes {
    public static final String RECORD_COUNT_DOC = "How many records the FlowFile holds.";

    public static final String MIME_TYPE_DOC =
            "application/json for one JSON value, application/x-ndjson for JSON Lines.";

    public static final String REJECTED_COUNT_DOC = "Under Reject Record, how many records of the input were rejected.";

    public static final String PREVIEW_BEFORE_DOC =
            "With a Preview Length, the start of the first record that gave a result.";

    public static final String PREVIEW_AFTER_DOC = "With a Preview Length, the start of that result.";

    public static final String ERROR_MESSAGE = "error.message";
    public static final String ERROR_MESSAGE_DOC = "On 'failure': what was found, where, and what would fix it.";

    public static final String ERROR_RECORD = "error.record";
    public static final String ERROR_RECORD_DOC =
            "On 'failure': the number of the bad record, from 1, if one record caused the failure.";

    public static final String ERROR_PATH = "error.path";
    public static final String ERROR_PATH_DOC = "On 'failure': the place in that record, such as $.A[1].BB.";

    public static final String ERROR_STEP = "error.step";

    public static final String PATHS_UNMATCHED_DOC =
            "The configured paths that matched in no record, if there are any.";
    public static final String ARRAY_RECORDS_DOC =
            "Set if a line is a record that is an array, so that the next processor does not take it apart. It holds the content's size, and counts only while that is right.";

    public static final String COLUMN_TYPES_DOC =
            "The types that the values came with, such as those of a database, in the syntax of Column Types. ConvertToParquet uses them.";
    public static final String DUPLICATE_COUNT_DOC = "How many records were repeats.";
    public static final String SKIPPED_ROWS_DOC = "For CSV: how many rows above the header were left out.";

    /** They would be wrong if they outlived the processor that wrote them. */
    private static final Set<String> OF_ONE_RUN = Set.of(
            AttributeNames.REJECTED_COUNT,
            AttributeNames.PREVIEW_BEFORE,
            AttributeNames.PREVIEW_AFTER,
            AttributeNames.COLUMNS_OMITTED,
            AttributeNames.PATHS_UNMATCHED,
            AttributeNames.EMPTY_COUNT);

    /** They would be wrong for other content. */
    private static final Set<String> OF_THE_CONTENT = Set.of(AttributeNames.ARRAY_RECORDS, AttributeNames.COLUMN_TYPES);

    private Attributes() {}

    /** The attributes that must not be passed on. */
    public static Set<String> staleOf(FlowFile flowFile, boolean forNewContent) {
        Set<String> names = new HashSet<>();
        for (String name : flowFile.getAttributes().keySet()) {
            if (name.startsWith("error.")
                    || OF_ONE_RUN.contains(name)
                    || (forNewContent && OF_THE_CONTENT.contains(name))) {
                names.add(name);
            }
        }
        return names;
    }

    static FlowFile update(ProcessSession session, FlowFile flowFile, Set<String> stale, Map<String, String> fresh) {
        FlowFile cleaned = stale.isEmpty() ? flowFile : session.removeAllAttributes(flowFile, stale);
        return session.putAllAttributes(cleaned, fresh);
    }

    public static Map<String, String> of(DataException error) {
        Map<String, String> attributes = new HashMap<>();
        attributes.put(ERROR_MESSAGE, error.getMessage());
        if (error.record() > 0) {
            attributes.put(ERROR_RECORD, Long.toString(error.record()));
        }
        Optional.ofNullable(error.path()).ifPresent(path -> attributes.put(ERROR_PATH, path));
        Optional.ofNullable(error.step()).ifPresent(step -> attributes.put(ERROR_STEP, step));
        return attributes;
    }
}
