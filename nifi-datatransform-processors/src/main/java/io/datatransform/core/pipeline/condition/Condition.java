package io.datatransform.core.pipeline.condition;

import io.datatransform.core.ConfigException;
import io.datatransform.core.DataException;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.value.Value;
import java.util.Map;

/** The {@code if} of a step: one Painless expression that only reads. Many threads may test it at once. */
public final class Condition {
    private final Term term;

    private Condition(Term term) {
        this.term = term;
    }

    /** @throws ConfigException with the position of the first mistake */
    public static Condition parse(String source, Map<String, Value> params) {
        return new Condition(new Parser(new Tokens(source), params).condition());
    }

    /** @throws DataException if the record does not fit the condition, or the result is no boolean */
    public boolean test(Document document) {
        return term.isTrue(document);
    }
}
