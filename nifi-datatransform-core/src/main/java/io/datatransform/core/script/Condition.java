package io.datatransform.core.script;

import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.record.Value;
import io.datatransform.core.script.syntax.Parser;
import io.datatransform.core.script.tree.Execution;
import io.datatransform.core.script.value.ScriptError;
import java.util.List;
import java.util.Map;

/** The {@code if} of a step: a script that only reads, and gives true or false. Many threads may test it at once. */
public final class Condition {
    private final String source;
    private final Parser.Compiled compiled;

    private Condition(String source, Parser.Compiled compiled) {
        this.source = source;
        this.compiled = compiled;
    }

    /** @throws ConfigException with the position of each mistake */
    public static Condition parse(String source, Map<String, Value> params) {
        return new Condition(source, Parser.compile(source, true, params, null));
    }

    /** The fields of the record that it spells out. */
    public List<Field> reads() {
        return compiled.reads().stream().map(Field::ofNames).toList();
    }

    /** @throws DataException if the record does not fit the condition, or the result is no boolean */
    public boolean test(Document document) {
        try {
            try {
                return testHere(document);
            } catch (StackOverflowError e) {
                return LargeStack.run(() -> testHere(document));
            }
        } catch (ScriptError e) {
            throw Script.errorOfRecord(e, "condition", source.strip().contains("\n") ? source : null);
        }
    }

    private boolean testHere(Document document) {
        return Boolean.TRUE.equals(compiled.code().run(new Execution(document, compiled.inputs())));
    }
}
