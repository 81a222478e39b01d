package io.datatransform.nifi;

import io.datatransform.core.DataException;
import io.datatransform.core.json.JsonSink;
import io.datatransform.core.run.Preview;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.nifi.flowfile.FlowFile;

/** The attributes that several processors write, with their documentation. */
final class Attributes {
    static final String RECORD_COUNT = "record.count";
    static final String RECORD_COUNT_DOC = "How many records the FlowFile holds.";

    static final String MIME_TYPE = "mime.type";
    static final String MIME_TYPE_DOC = "application/json for one JSON value, application/x-ndjson for JSON Lines.";

    static final String REJECTED_COUNT = "rejected.count";
    static final String REJECTED_COUNT_DOC = "Under Reject Record, how many records of the input were rejected.";

    static final String PREVIEW_BEFORE = "preview.before";
    static final String PREVIEW_BEFORE_DOC = "With a Preview Length, the start of the first record that gave a result.";

    static final String PREVIEW_AFTER = "preview.after";
    static final String PREVIEW_AFTER_DOC = "With a Preview Length, the start of that result.";

    static final String ERROR_MESSAGE = "error.message";
    static final String ERROR_MESSAGE_DOC = "On 'failure': what was found, where, and what would mend it.";

    static final String ERROR_RECORD = "error.record";
    static final String ERROR_RECORD_DOC = "On 'failure': the number of the bad record, from 1, if one is at fault.";

    static final String ERROR_PATH = "error.path";
    static final String ERROR_PATH_DOC = "On 'failure': the place in that record, such as $.A[1].BB.";

    static final String ERROR_STEP = "error.step";

    static final String PATHS_UNMATCHED = "paths.unmatched";
    static final String PATHS_UNMATCHED_DOC = "The configured paths that matched in no record, if there are any.";
    static final String ARRAY_RECORDS = "array.records.size";
    static final String ARRAY_RECORDS_DOC =
            "Set if a line is a record that is an array, so that the next processor does not take it apart. It holds the content's size, and counts only while that is right.";
    static final String FILENAME = "filename";
    static final String COLUMNS_OMITTED = "columns.omitted";

    static final String FRAGMENT_ID = "fragment.identifier";
    static final String FRAGMENT_INDEX = "fragment.index";
    static final String FRAGMENT_COUNT = "fragment.count";
    static final String ORIGINAL_FILENAME = "segment.original.filename";

    private static final Set<String> OF_ONE_RUN = Set.of(
            REJECTED_COUNT,
            PREVIEW_BEFORE,
            PREVIEW_AFTER,
            COLUMNS_OMITTED,
            PATHS_UNMATCHED,
            SplitJsonArray.EMPTY_COUNT);

    private Attributes() {}

    /** Whether it would be wrong if it outlived the processor that wrote it. */
    static boolean isOfOneRun(String name) {
        return name.startsWith("error.") || OF_ONE_RUN.contains(name);
    }

    static Map<String, String> of(JsonSink sink) {
        String count = Long.toString(sink.count());
        return sink.arraysAreRecords()
                ? Map.of(RECORD_COUNT, count, MIME_TYPE, sink.mimeType(), ARRAY_RECORDS, Long.toString(sink.bytes()))
                : Map.of(RECORD_COUNT, count, MIME_TYPE, sink.mimeType());
    }

    /** Another processor may have replaced the content and kept the attribute; the size shows that. */
    static boolean arraysAreRecords(FlowFile flowFile) {
        String size = flowFile.getAttribute(ARRAY_RECORDS);
        return size != null && size.equals(Long.toString(flowFile.getSize()));
    }

    static Map<String, String> of(Preview preview) {
        String before = preview.before();
        String after = preview.after();
        return before == null || after == null ? Map.of() : Map.of(PREVIEW_BEFORE, before, PREVIEW_AFTER, after);
    }

    static Map<String, String> of(DataException error) {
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
