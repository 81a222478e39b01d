package io.datatransform.core.steps.web;

import io.datatransform.core.path.Match;
import io.datatransform.core.path.Selection;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.text.Urls;
import java.util.List;
import java.util.function.UnaryOperator;

public final class UriPartsStep {
    private static final JsonString ORIGINAL = JsonString.of("original");

    private static final Option<Field> TARGET_FIELD =
            Option.preset("target_field", "url", Readers::target, "Where the parts go. They replace what is there.");
    private static final Option<Boolean> KEEP_ORIGINAL =
            Option.flag("keep_original", true, "Whether the whole text is kept among the parts, as `original`.");
    private static final Option<Boolean> REMOVE_IF_SUCCESSFUL =
            Option.flag("remove_if_successful", false, "Whether the field is removed afterwards.");

    public static final StepType TYPE = new StepType(
                    "uri_parts",
                    "Splits a URI into `scheme`, `user_info`, `username`, `password`, `domain`, `port`, `path`,"
                            + " `extension`, `query` and `fragment`. Escapes are decoded if they are UTF-8.",
                    List.of(
                            FieldChange.FIELD,
                            TARGET_FIELD,
                            KEEP_ORIGINAL,
                            REMOVE_IF_SUCCESSFUL,
                            FieldChange.IGNORE_MISSING),
                    UriPartsStep::build)
            .example(
                    "{field: link, keep_original: false, remove_if_successful: true}",
                    "{'link':'https://example.com:8443/a%20b.pdf?page=2'}",
                    "{'url':{'scheme':'https','domain':'example.com','port':8443,'path':'/a b.pdf','extension':'pdf','query':'page=2'}}");

    private UriPartsStep() {}

    private static Step build(Options options) {
        Field field = options.get(FieldChange.FIELD);
        Field target = options.get(TARGET_FIELD);
        boolean keepOriginal = options.get(KEEP_ORIGINAL);
        boolean ignoreMissing = options.get(FieldChange.IGNORE_MISSING);
        Selection.Change divide = (value, at) -> {
            JsonObject parts = Urls.parts(FieldChange.text(value, at));
            return keepOriginal ? parts.plus(ORIGINAL, value) : parts;
        };
        UnaryOperator<Document> change = FieldChange.of(field, target, ignoreMissing, divide);
        if (!options.get(REMOVE_IF_SUCCESSFUL)) {
            return Step.of(change);
        }
        field.requireDefinite("remove_if_successful").requireBelowRoot();
        return Step.of(document -> {
            Match match = field.findOne(document, ignoreMissing);
            if (match == null || (ignoreMissing && match.value().isNull())) {
                return document;
            }
            try {
                Value parts = divide.apply(match.value(), match.at());
                // First the removal, since the field may be the target or lie inside it.
                return target.filledFrom(document).set(field.remove(document, List.of(match)), parts);
            } catch (DataException e) {
                throw e.at(match.at());
            }
        });
    }
}
