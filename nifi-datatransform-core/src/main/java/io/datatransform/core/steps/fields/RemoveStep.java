package io.datatransform.core.steps.fields;

import io.datatransform.core.path.Selection;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Value;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

public final class RemoveStep {
    private static final Option<List<Field>> FIELD =
            Option.optional("field", Readers::fields, "A path, or a list of paths, to remove.");
    private static final Option<List<Field>> KEEP =
            Option.optional("keep", Readers::fields, "Paths to keep where they are; all else is removed.");

    public static final StepType TYPE = new StepType(
                    "remove",
                    "Removes the listed fields, or all fields except those in `keep`.",
                    List.of(FIELD, KEEP, FieldChange.IGNORE_ABSENT),
                    RemoveStep::build)
            .example("{field: [debug, ..password]}", "{'debug':1,'user':{'id':7,'password':'x'}}", "{'user':{'id':7}}")
            .example("{keep: [user.id]}", "{'debug':1,'user':{'id':7,'password':'x'}}", "{'user':{'id':7}}")
            .example(
                    "{field: [token, debug, password], ignore_failure: true}",
                    "{'id':7,'token':'x','password':'y'}",
                    "{'id':7}")
            .failingExample("{field: debug}", "{'Debug':1}", "The field is absent.");

    private RemoveStep() {}

    private static Step build(Options options) {
        options.requireOneOf(FIELD, KEEP);
        List<Field> kept = options.find(KEEP);
        if (kept != null) {
            if (kept.isEmpty()) {
                throw new ConfigException("The option keep is empty, so nothing would be left. Name what to keep.");
            }
            return Step.of(document -> {
                Selection paths = Selection.of(
                        kept.stream().map(field -> field.pathIn(document)).toList());
                Value left = keep(paths.in(document.record()), document.record());
                return document.withRecord(left == null ? JsonObject.EMPTY : left);
            });
        }
        List<Field> fields = options.get(FIELD);
        fields.forEach(Field::requireBelowRoot);
        // A failed step changes nothing, so one absent field would leave all the others in place, and nobody be told.
        boolean ignoreMissing =
                options.get(FieldChange.IGNORE_ABSENT) || options.context().ignoresFailure();
        return Step.of(document -> {
            Document left = document;
            for (Field field : fields) {
                // A name with dots may be one key, as in a flattened record, and must not be left in place then.
                Field unsplit = field.unsplit();
                Field meant = unsplit != null
                                && !unsplit.find(left).isEmpty()
                                && field.find(left).isEmpty()
                        ? unsplit
                        : field;
                left = meant.remove(left, meant.find(left, ignoreMissing));
            }
            return left;
        });
    }

    /** @return null if nothing of the value is kept. As in Elasticsearch, what a path leads through is. */
    private static @Nullable Value keep(Selection paths, Value value) {
        if (paths.isMatch()) {
            return value;
        }
        if (paths.isEmpty()) {
            return null;
        }
        if (value instanceof JsonObject object) {
            ObjectBuilder members = new ObjectBuilder(object.size());
            for (int i = 0; i < object.size(); i++) {
                members.addIfPresent(object.key(i), keep(paths.member(object.key(i)), object.value(i)));
            }
            return members.build();
        }
        if (value instanceof JsonArray array) {
            return JsonArray.of(IntStream.range(0, array.size())
                    .mapToObj(i -> keep(paths.element(i, array.size()), array.get(i)))
                    .filter(Objects::nonNull)
                    .toArray(Value[]::new));
        }
        return null;
    }
}
