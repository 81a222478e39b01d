package io.datatransform.core.script;

import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.Value;
import io.datatransform.core.script.syntax.Parser;
import io.datatransform.core.script.tree.Execution;
import io.datatransform.core.script.tree.Span;
import io.datatransform.core.script.value.Meter;
import io.datatransform.core.script.value.ScriptError;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A script that changes a record. Many threads may run it at once, and nothing passes from one run to the next. */
public final class Script {
    private final String source;
    private final Parser.Compiled compiled;

    private Script(String source, Parser.Compiled compiled) {
        this.source = source;
        this.compiled = compiled;
    }

    /**
     * @param inherited the pipeline's parameters
     * @param own the script's own, if it has any
     * @throws ConfigException with the position of each mistake
     */
    public static Script parse(String source, Map<String, Value> inherited, @Nullable JsonObject own) {
        return new Script(source, Parser.compile(source, false, inherited, own));
    }

    /** @throws DataException if the script fails, or passes a limit */
    public Document run(Document document) {
        Execution execution = new Execution(document, compiled.inputs());
        try {
            compiled.code().run(execution);
            return execution.result();
        } catch (ScriptError | StackOverflowError e) {
            throw errorOfRecord(e, "script", source);
        }
    }

    /**
     * A thread with a small stack overflows before the limit on calls. A run holds no lock or shared state, so that is safe.
     *
     * @param source null if a line and a column would not help
     */
    static DataException errorOfRecord(Throwable cause, String noun, @Nullable String source) {
        ScriptError error = cause instanceof ScriptError own ? own : Meter.callsTooDeep();
        return error.forRecord(offset -> "In the " + noun
                + (source == null || offset < 0 ? "" : ", " + Span.lineAndColumn(source, offset)) + ": ");
    }
}
