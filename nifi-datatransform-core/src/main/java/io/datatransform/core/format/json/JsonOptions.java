package io.datatransform.core.format.json;

import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.path.Selection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How JSON is read.
 *
 * @param arrayIsOneRecord whether every top-level array is one record
 * @param streamed the arrays that are streamed in a record that is too large to hold; null to refuse such a record
 */
public record JsonOptions(
        boolean arrayIsOneRecord, @Nullable Streamed streamed) {
    /** @param kept the other values of such a record that are needed */
    public record Streamed(Selection arrays, Selection kept) {}

    public JsonOptions(boolean arrayIsOneRecord) {
        this(arrayIsOneRecord, null);
    }

    /** Whether the sink that wrote it has said so. Its content may have been replaced since; the size shows that. */
    public static boolean areArraysRecords(Map<String, String> attributes, long size) {
        String written = attributes.get(AttributeNames.ARRAY_RECORDS);
        return written != null && written.equals(Long.toString(size));
    }
}
