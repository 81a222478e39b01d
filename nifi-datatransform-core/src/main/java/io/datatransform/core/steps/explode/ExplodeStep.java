package io.datatransform.core.steps.explode;

import io.datatransform.core.path.Path;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.ArrayElements;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

public final class ExplodeStep {

    private static final Option<Field> FIELD = Option.required(
            "field", Readers::field, "The path of an array, of a string that holds one, or of one object.");
    private static final Option<List<Field>> PARENT_FIELDS = Option.preset(
            "parent_fields",
            "*",
            Readers::fields,
            "Paths of the fields that go first in each row; `*` is all top-level fields but the array's, and `[]` is none. If not set, nothing is left out: for `d.items`, each row also has `d` with its other fields.");
    private static final Option<String> PARENT_PREFIX =
            Option.optional("parent_prefix", Readers::text, "Put before the names of the parent fields.");
    private static final Option<String> INDEX_FIELD =
            Option.optional("index_field", Readers::text, "A field for the element's position, from 0.");
    private static final Option<EmptyArrays> EMPTY_ARRAYS = Option.choice(
            "empty_arrays",
            EmptyArrays.KEEP_PARENT,
            "For an empty, null or absent array: `keep_parent` gives one row of the parent fields, `drop` gives none.");
    private static final Option<Boolean> IGNORE_MISSING = Option.optional(
            "ignore_missing",
            Readers::flag,
            "If true, a record without the field goes on unchanged; if false, it is an error. If not set, `empty_arrays` decides; a record that would give no row is an error unless that is `drop`, and even then the whole input fails if no record has the field.");

    public static final StepType TYPE = new StepType(
                    "explode",
                    "Replaces the record with one row for each element of an array, like the processor SplitJsonArray. Later steps run on each row, and an error in one row fails the whole record.",
                    List.of(FIELD, PARENT_FIELDS, PARENT_PREFIX, INDEX_FIELD, EMPTY_ARRAYS, IGNORE_MISSING),
                    ExplodeStep::build)
            .example(
                    "{field: items, index_field: line}",
                    "{'id':1,'items':[{'sku':'a'},{'sku':'b'}]}",
                    "{'id':1,'sku':'a','line':0}\n{'id':1,'sku':'b','line':1}")
            .failingExample(
                    "{field: items}", "{'id':1,'items':[{'id':2}]}", "The parent and the element both have 'id'.");

    private ExplodeStep() {}

    private static Step build(Options options) {
        Field field = options.get(FIELD);
        Path path = field.plainPath().withoutLastElements();
        String indexField = options.find(INDEX_FIELD);
        Explode explode = new Explode(
                field.plainPath(),
                path.isRoot()
                        ? List.of()
                        : options.get(PARENT_FIELDS).stream()
                                .map(Field::plainPath)
                                .toList(),
                !options.isGiven(PARENT_FIELDS),
                Objects.requireNonNullElse(options.find(PARENT_PREFIX), ""),
                indexField == null || indexField.isBlank() ? null : indexField,
                options.get(EMPTY_ARRAYS),
                options.context().limits());
        Boolean ignoreMissing = options.find(IGNORE_MISSING);

        return document -> {
            List<Document> rows = new ArrayList<>();
            boolean found = explode.forEachRow(document.record(), ArrayElements.IN_MEMORY, row -> {
                Document result = document.withRecord(row);
                // The first row takes the place of the record.
                if (!rows.isEmpty()) {
                    document.budget().add(result.byteSize(), result.valueCount());
                } else {
                    document.budget().replace(document.record(), row);
                }
                rows.add(result);
            });
            if (ignoreMissing == null) {
                if (!found && rows.isEmpty() && !explode.dropsRecords()) {
                    throw explode.lacksArray(document.record());
                }
                document.run()
                        .state(explode, run -> new ArraySearch(path))
                        .note(document.record(), found || !rows.isEmpty());
            } else if (!found && ignoreMissing) {
                return List.of(document);
            } else if (!found && path.isDefinite()) {
                throw Field.absent(path.location());
            }
            return rows;
        };
    }
}
