package io.datatransform.core.steps.parse;

import io.datatransform.core.path.Match;
import io.datatransform.core.path.Segment;
import io.datatransform.core.pipeline.api.BuildContext;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the steps share that read one string and write several fields. */
public final class TextToFields {
    private static final Pattern PLAIN_NAMES = Pattern.compile("[\\w@-]++(\\.[\\w@-]++)*+");

    private TextToFields() {}

    /** @param parser adds to a document what it finds in the string */
    public static Step step(Options options, BiFunction<JsonString, Document, Document> parser) {
        Field field = options.get(FieldChange.FIELD).requireDefinite("This step");
        boolean ignoreMissing = options.get(FieldChange.IGNORE_MISSING);
        return Step.of(document -> {
            Match match = field.findOne(document, ignoreMissing);
            if (match == null || (ignoreMissing && match.value().isNull())) {
                return document;
            }
            try {
                if (!(match.value() instanceof JsonString text)) {
                    throw FieldChange.wrongKind(match.value(), "a string");
                }
                return parser.apply(text, document);
            } catch (DataException e) {
                throw e.at(match.at());
            }
        });
    }

    /** The field that a name in a pattern stands for. Only its dots have a meaning. */
    public static Field named(String name, BuildContext context) {
        // Only a field that is read as a path can lead into _ingest.
        return PLAIN_NAMES.matcher(name).matches()
                ? Field.of(name, context)
                : Field.ofNames(namesIn(name).map(JsonString::of).toList());
    }

    /** The way to a key that comes from the data. */
    static List<Segment> wayTo(String key) {
        return key.indexOf('.') < 0
                ? List.of(Segment.dotted(key))
                : namesIn(key).map(Segment::dotted).toList();
    }

    /** A key is divided at its dots, unless one of them has no name beside it. */
    private static Stream<String> namesIn(String key) {
        boolean whole = key.startsWith(".") || key.endsWith(".") || key.contains("..");
        return whole ? Stream.of(key) : Stream.of(key.split("\\.", Limits.MAX_DEPTH + 1));
    }
}
