package io.datatransform.core.format.avro;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.FatalDataException;
import org.apache.avro.NameValidator;
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;

/** Remembers the last schema: the fragments of a set share one, which costs more to parse than a fragment's record. */
public final class SchemaCache {
    private volatile @Nullable Parsed last;

    private record Parsed(String text, Schema schema) {}

    Schema parse(String text) {
        Parsed known = last;
        if (known == null || !known.text().equals(text)) {
            known = new Parsed(text, parseAnew(text));
            last = known;
        }
        return known.schema();
    }

    private static Schema parseAnew(String text) {
        try {
            // Names are kept as they are and defaults are never used, so neither is a reason to refuse a file.
            return new Schema.Parser(NameValidator.NO_VALIDATION)
                    .setValidateDefaults(false)
                    .parse(text);
        } catch (RuntimeException | StackOverflowError e) {
            throw new FatalDataException(
                    ErrorKind.MALFORMED,
                    "The schema in the Avro header, " + Excerpts.quoted(text) + ", is not valid, or"
                            + " is nested past the limit of 1000 levels of JSON. Write the content again at its source.");
        }
    }
}
