package io.datatransform.core.editor;

import io.datatransform.core.pipeline.text.Definition;
import io.datatransform.core.record.ConfigException;

/** The texts that the user has typed. */
public record Draft(String pipeline, String sample) {

    /** The page sends both as one text, with a separator that is in neither. */
    public static Draft split(String joined, String separator) {
        int at = joined.indexOf(separator);
        if (at < 0) {
            throw new ConfigException("The editor's request has no pipeline. Open the editor again.");
        }
        String pipeline = joined.substring(at + separator.length());
        return new Draft(pipeline.isBlank() ? "[]" : pipeline, joined.substring(0, at));
    }

    public boolean namesFile() {
        return !Definition.isInline(pipeline);
    }
}
