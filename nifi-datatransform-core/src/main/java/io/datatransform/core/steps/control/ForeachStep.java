package io.datatransform.core.steps.control;

import io.datatransform.core.path.Edits;
import io.datatransform.core.path.Match;
import io.datatransform.core.path.Path;
import io.datatransform.core.path.Segment;
import io.datatransform.core.pipeline.api.BuildContext;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Value;
import io.datatransform.core.steps.fields.SetStep;
import java.util.List;
import java.util.Objects;

public final class ForeachStep {
    private static final JsonString VALUE = JsonString.of("_value");
    private static final JsonString KEY = JsonString.of("_key");
    private static final Location VALUE_PLACE = Path.parse("_ingest._value").location();

    private static final Option<Step> PROCESSOR = Option.required(
            "processor",
            ForeachStep::innerStep,
            "The step. It finds the element in `_ingest._value`, and a member's key in `_ingest._key`; setting the key to empty text removes the member.");

    public static final StepType TYPE = new StepType(
                    "foreach",
                    "Runs one step for each element of an array or member of an object. A wildcard in a `field` often does the same more simply.",
                    List.of(FieldChange.FIELD, PROCESSOR, FieldChange.IGNORE_MISSING),
                    ForeachStep::build)
            .example(
                    "{field: items, processor: {uppercase: {field: _ingest._value.code}}}",
                    "{'items':[{'code':'a'},{'code':'b'}]}",
                    "{'items':[{'code':'A'},{'code':'B'}]}")
            .example(
                    "{field: headers, processor: {lowercase: {field: _ingest._key}}}",
                    "{'headers':{'Host':'x'}}",
                    "{'headers':{'host':'x'}}");

    private final Step inner;
    private Document document;
    private boolean dropped;

    private ForeachStep(Step inner, Document document) {
        this.inner = inner;
        this.document = document;
    }

    /** An error that a handler puts down to foreach, with its type and tag, as Elasticsearch's handlers do. */
    private static final class LoopException extends DataException {
        private static final long serialVersionUID = 1;

        LoopException(DataException inner) {
            super(inner);
        }
    }

    private static Step innerStep(Value written, BuildContext context) {
        Step inner = context.innerStep(written);
        JsonObject entry = Readers.map(written);
        boolean runsOtherSteps = entry.key(0).text().equals("pipeline")
                || (entry.value(0) instanceof JsonObject options && options.get(JsonString.of("on_failure")) != null);
        if (runsOtherSteps) {
            return inner;
        }
        return document -> {
            try {
                return inner.run(document);
            } catch (DataException e) {
                throw e instanceof FatalDataException ? e : new LoopException(e);
            }
        };
    }

    private static Step build(Options options) {
        Field field = options.get(FieldChange.FIELD);
        Step inner = options.get(PROCESSOR);
        boolean ignoreMissing = options.get(FieldChange.IGNORE_MISSING);
        return document -> new ForeachStep(inner, document).loopOver(field, ignoreMissing);
    }

    private List<Document> loopOver(Field field, boolean ignoreMissing) {
        Document start = document;
        for (List<Match> layer : Field.inLayers(field.find(start, ignoreMissing))) {
            loopOver(field, document == start ? layer : field.foundAgain(document, layer), ignoreMissing);
        }
        return dropped ? List.of() : List.of(document);
    }

    private void loopOver(Field field, List<Match> matches, boolean ignoreMissing) {
        Document before = document;
        Edits edits = new Edits(document.budget());
        for (Match match : matches) {
            if (!(ignoreMissing && match.value().isNull())) {
                Value changed = loopOver(match.value(), match.at());
                edits.add(Segment.wayTo(match.at()), (old, at) -> changed);
            }
        }
        // An enclosing foreach gets its own element back before the field, which may lie in it, is written.
        Document after = document.withIngest(VALUE, before.ingest(VALUE)).withIngest(KEY, before.ingest(KEY));
        document = dropped ? after : field.edit(after, edits);
    }

    private Value loopOver(Value container, Location at) {
        if (container instanceof JsonArray array) {
            return array.mapElements(i -> runOn(array.get(i), at.element(i)));
        }
        if (!(container instanceof JsonObject object)) {
            throw FieldChange.wrongKind(container, "an array or an object").at(at);
        }
        ObjectBuilder members = new ObjectBuilder(object.size());
        for (int i = 0; i < object.size() && !dropped; i++) {
            Location place = at.member(object.key(i));
            document = document.withIngest(KEY, object.key(i));
            Value value = runOn(object.value(i), place);
            Value key = document.ingest(KEY);
            if (key != null && (key == object.key(i) || !SetStep.isEmpty(key))) {
                JsonString name = key instanceof JsonString string ? string : JsonString.of(key.text());
                if (members.indexOf(name) >= 0) {
                    throw new DataException(
                                    ErrorKind.COLLISION,
                                    "Two members would have the key " + Excerpts.quoted(name.text())
                                            + ", and one would be lost. Rename or remove one first.")
                            .at(place);
                }
                members.add(name, value);
            }
        }
        return members.build();
    }

    private Value runOn(Value element, Location at) {
        if (dropped || document.hasEnded()) {
            return element;
        }
        List<Document> results;
        try {
            results = inner.run(document.withIngest(VALUE, element));
        } catch (DataException e) {
            throw e.movedFrom(VALUE_PLACE, at).at(at);
        }
        if (results.size() > 1) {
            throw new DataException(
                            ErrorKind.BAD_VALUE, "The inner step made several records. Put explode outside foreach.")
                    .at(at);
        }
        dropped = results.isEmpty();
        document = dropped ? document : results.get(0);
        return Objects.requireNonNullElse(document.ingest(VALUE), JsonLiteral.NULL);
    }
}
