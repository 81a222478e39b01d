package io.datatransform.core.steps.base64;

import io.datatransform.core.path.Path;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Location;
import io.datatransform.core.text.Charsets;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

public final class Base64DecodeStep {
    private static final Option<List<Field>> FIELD = Option.required(
            "field", Readers::fields, "A path, or a list of paths. In an array, each string is decoded.");
    private static final Option<Charset> CHARSET = Option.preset(
            "charset", "UTF-8", Readers.parsed(Charsets::named), "The character set of the decoded bytes.");
    private static final Option<DecodeAs> DECODE_AS =
            Option.choice("decode_as", DecodeAs.TEXT, "`text`, `json` or `hex`.");
    private static final Option<Boolean> IGNORE_MISSING =
            Option.flag("ignore_missing", true, "If false, an absent field is an error.");

    public static final StepType TYPE = new StepType(
                    "base64_decode",
                    "Decodes Base64, like the processor DecodeBase64InArray.",
                    List.of(FIELD, CHARSET, DECODE_AS, IGNORE_MISSING),
                    Base64DecodeStep::build)
            .example("{field: \"A[*].BB\"}", "{'A':[{'BB':'aGk='},{'BB':null}]}", "{'A':[{'BB':'hi'},{'BB':null}]}")
            .failingExample("{field: a}", "{'a':'no!'}", "The text is not Base64");

    private Base64DecodeStep() {}

    private static Step build(Options options) {
        List<Field> fields = options.get(FIELD);
        Function<Stream<Path>, Base64Decode> decoder = paths -> new Base64Decode(
                paths.toList(),
                options.get(CHARSET),
                options.get(DECODE_AS),
                options.context().limits());
        boolean ignoreMissing = options.get(IGNORE_MISSING);
        if (fields.size() == 1 && !fields.get(0).isPlain()) {
            Base64Decode whole = decoder.apply(Stream.of(Field.RECORD.plainPath()));
            return Step.of(FieldChange.of(fields.get(0), null, ignoreMissing, (value, at) -> {
                try {
                    return whole.apply(value);
                } catch (DataException e) {
                    throw e.movedFrom(Location.ROOT, at);
                }
            }));
        }
        // All paths go down the record together, so that a value that several match is decoded once.
        Base64Decode decode = decoder.apply(fields.stream().map(Field::plainPath));
        return Step.of(document -> {
            if (!ignoreMissing) {
                fields.forEach(field -> field.find(document, false));
            }
            return document.withRecord(decode.apply(document.record(), document.budget()));
        });
    }
}
