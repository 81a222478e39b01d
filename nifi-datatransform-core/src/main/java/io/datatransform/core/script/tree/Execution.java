package io.datatransform.core.script.tree;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.script.value.RecordWriter;
import io.datatransform.core.script.value.ScriptList;
import io.datatransform.core.script.value.ScriptMap;
import io.datatransform.core.script.value.Workspace;
import org.jspecify.annotations.Nullable;

/** One run of a script on one document. It makes nothing until it is asked, since most conditions need little. */
public final class Execution {
    private static final Location INGEST = Location.ROOT.member(JsonString.of("_ingest"));

    final Document document;
    private final Inputs inputs;
    private @Nullable Workspace space;
    private @Nullable Object context;
    private @Nullable Object params;
    private @Nullable ScriptMap ingest;

    public Execution(Document document, Inputs inputs) {
        this.document = document;
        this.inputs = inputs;
    }

    Workspace space() {
        if (space == null) {
            space = new Workspace(document.run().limits(), document.record(), inputs.readOnly(), inputs.indexes());
        }
        return space;
    }

    @Nullable
    Object context() {
        if (context == null) {
            context = space().view(document.record(), Location.ROOT);
        }
        return context;
    }

    @Nullable
    Object params() {
        if (params == null) {
            params = space().view(inputs.params(), null);
        }
        return params;
    }

    Object ingest() {
        if (ingest == null) {
            ObjectBuilder fields = new ObjectBuilder(inputs.ingestNames().size());
            inputs.ingestNames().forEach(name -> fields.addIfPresent(name, document.ingest(name)));
            ingest = (ScriptMap) requireNonNull(space().view(fields.build(), INGEST));
        }
        return ingest;
    }

    /** The document with what the script has changed. */
    public Document result() {
        boolean viewed = context instanceof ScriptMap || context instanceof ScriptList;
        Document result = viewed ? document.withRecord(RecordWriter.write(context, space())) : document;
        if (ingest != null && RecordWriter.write(ingest, space()) instanceof JsonObject fields) {
            for (JsonString name : inputs.ingestNames()) {
                result = fields.get(name) == document.ingest(name) ? result : result.withIngest(name, fields.get(name));
            }
        }
        return result;
    }
}
