package io.datatransform.core.steps.fields;

import io.datatransform.core.path.Match;
import io.datatransform.core.path.Segment;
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
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.List;

public final class RenameStep {
    private static final Option<Field> TARGET_FIELD =
            Option.required("target_field", Readers::target, "The new path. Missing parent objects are created.");
    private static final Option<Boolean> OVERRIDE =
            Option.flag("override", false, "Whether a value that is already there may be replaced.");

    public static final StepType TYPE = new StepType(
                    "rename",
                    "Renames or moves a field. A field that stays in the same object keeps its position.",
                    List.of(FieldChange.FIELD, TARGET_FIELD, OVERRIDE, FieldChange.IGNORE_ABSENT),
                    RenameStep::build)
            .example(
                    "{field: event.service, target_field: service}",
                    "{'event':{'service':'search','id':1}}",
                    "{'event':{'id':1},'service':'search'}")
            .example(
                    "{field: \"xs[*].a\", target_field: \"xs[*].b\"}",
                    "{'xs':[{'a':1,'c':2},{'c':3}]}",
                    "{'xs':[{'b':1,'c':2},{'c':3}]}")
            .failingExample("{field: a, target_field: b}", "{'a':1,'b':2}", "The target already has a value.");

    private RenameStep() {}

    private static Step build(Options options) {
        Field field = options.get(FieldChange.FIELD);
        Field target = options.get(TARGET_FIELD);
        field.requireBelowRoot();
        target.requireBelowRoot();
        target.requireLinedUpWith(field);
        boolean override = options.get(OVERRIDE);
        boolean ignoreMissing = options.get(FieldChange.IGNORE_ABSENT);
        JsonString oldKey = field.siblingNameOf(target);
        JsonString newKey = target.siblingNameOf(field);
        return Step.of(document -> {
            List<Match> matches = field.find(document, ignoreMissing);
            if (matches.isEmpty()) {
                return document;
            }
            if (oldKey != null && newKey != null) {
                return field.replaceParents(document, (parent, at) -> renameKey(parent, at, oldKey, newKey, override));
            }
            Field source = field.filledFrom(document);
            Field destination = target.filledFrom(document);
            Document moved = document;
            for (List<Match> layer : Field.inLayers(matches)) {
                moved = move(
                        moved,
                        source,
                        moved == document ? layer : source.foundAgain(moved, layer),
                        destination,
                        override);
            }
            return moved;
        });
    }

    private static Document move(Document document, Field source, List<Match> matches, Field target, boolean override) {
        return target.updateEach(source.remove(document, matches), source, matches, match -> (old, at) -> {
            if (old != null && !override) {
                throw taken(at);
            }
            return match.value();
        });
    }

    private static Value renameKey(Value parent, Location at, JsonString oldKey, JsonString newKey, boolean override) {
        if (!(parent instanceof JsonObject object)) {
            return parent;
        }
        int from = Segment.indexIn(object, oldKey, at);
        if (from < 0) {
            return parent;
        }
        int to = Segment.indexIn(object, newKey, at);
        if (to >= 0 && !override) {
            throw taken(at.member(newKey));
        }
        JsonObject renamed = object.withKey(from, newKey);
        return to < 0 || to == from ? renamed : renamed.without(to);
    }

    private static DataException taken(Location target) {
        return new DataException(
                        ErrorKind.COLLISION,
                        "The target already has a value. Choose another target_field, or set override: true to replace it.")
                .at(target);
    }
}
