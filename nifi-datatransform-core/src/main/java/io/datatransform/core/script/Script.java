package io.datatransform.core.script;

import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.Value;
import io.datatransform.core.script.syntax.Parser;
import io.datatransform.core.script.tree.Execution;
import io.datatransform.core.script.tree.Span;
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
        try {
            try {
                return runHere(document);
            } catch (StackOverflowError e) {
                return LargeStack.run(() -> runHere(document));
            }
        } catch (ScriptError e) {
            throw errorOfRecord(e, "script", source);
        }
    }

    private Document runHere(Document document) {
        Execution execution = new Execution(document, compiled.inputs());
        compiled.code().run(execution);
        return execution.result();
    }

    /** @param source null if a line and a column would not help */
    static DataException errorOfRecord(ScriptError error, String noun, @Nullable String source) {
        return error.forRecord(offset -> "In the " + noun
                + (source == null || offset < 0 ? "" : ", " + Span.lineAndColumn(source, offset)) + ": ");
    }
}
