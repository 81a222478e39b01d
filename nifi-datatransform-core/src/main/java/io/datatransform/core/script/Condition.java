package io.datatransform.core.script;

import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Value;
import java.util.List;
import java.util.Map;

/** The {@code if} of a step: one Painless expression that only reads. Many threads may test it at once. */
public final class Condition {
    private final Term term;

    private final List<Field> reads;

    private Condition(Term term, List<Field> reads) {
        this.reads = reads;
        this.term = term;
    }

    /** @throws ConfigException with the position of the first mistake */
    public static Condition parse(String source, Map<String, Value> params) {
        Parser parser = new Parser(new Tokens(source), params);
        return new Condition(
                parser.condition(), parser.fields().stream().map(Field::ofNames).toList());
    }

    /** The fields of the record that it spells out. */
    public List<Field> reads() {
        return reads;
    }

    /** @throws DataException if the record does not fit the condition, or the result is no boolean */
    public boolean test(Document document) {
        return term.isTrue(document);
    }
}
