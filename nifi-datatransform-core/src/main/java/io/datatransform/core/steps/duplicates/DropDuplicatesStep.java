package io.datatransform.core.steps.duplicates;

import io.datatransform.core.io.Route;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.path.Path;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonString;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

public final class DropDuplicatesStep {
    private static final JsonString ELEMENT = JsonString.of("_value");
    private static final Option<List<Field>> KEY_PATHS = Option.optional(
            "key_paths",
            Readers::fields,
            "The paths whose values make a record the same as another. If not set, the whole record is compared.");
    private static final Option<List<Field>> IGNORED_PATHS = Option.optional(
            "ignored_paths",
            Readers::fields,
            "Paths that are left out of the comparison, such as the time of an export.");
    private static final Option<Route> TO = Option.optional(
            "to", Readers::route, "The route for duplicates. If not set, they are only counted, in `duplicate.count`.");

    public static final StepType TYPE = new StepType(
                    "drop_duplicates",
                    "Drops duplicate records within one input and keeps the first, like the processor DropDuplicates. A record that is rejected later does not count as seen.",
                    List.of(KEY_PATHS, IGNORED_PATHS, TO),
                    DropDuplicatesStep::build)
            .example(
                    "{ignored_paths: seen}",
                    "{'id':1,'seen':5}\n{'id':1,'seen':6}\n{'id':2,'seen':6}",
                    "{'id':1,'seen':5}\n{'id':2,'seen':6}")
            .failingExample("{key_paths: id}", "{'Id':1}", "The record has none of the");

    private DropDuplicatesStep() {}

    private static Step build(Options options) {
        RecordKey key = new RecordKey(paths(options.find(KEY_PATHS)), paths(options.find(IGNORED_PATHS)));
        Route repeats = options.find(TO);
        Function<RunContext, SeenRecords> first = run -> new SeenRecords(key, Keep.FIRST, run);
        return document -> {
            if (document.run().state(key, first).isFirst(document.record())) {
                return List.of(document);
            }
            // Inside foreach the step sees the whole record again for each element.
            if (document.ingest(ELEMENT) != null) {
                throw new FatalDataException(
                        ErrorKind.SETTINGS,
                        "Inside foreach, drop_duplicates would treat a record as a duplicate of itself. Put it outside, after explode if the elements should be compared.");
            }
            return repeats == null ? List.of() : List.of(document.sentTo(repeats));
        };
    }

    private static List<Path> paths(@Nullable List<Field> fields) {
        return fields == null
                ? List.of()
                : fields.stream().map(Field::plainPath).toList();
    }
}
