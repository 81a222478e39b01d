package io.datatransform.core.steps.dates;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.path.Match;
import io.datatransform.core.pipeline.api.BuildContext;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.pipeline.api.Template;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.time.DateReader;
import io.datatransform.core.time.DateWriters;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

public final class DateIndexNameStep {
    private static final Field INDEX = Field.ofNames(List.of(JsonString.of("_index")));
    private static final List<String> ROUNDINGS = List.of("y", "M", "w", "d", "h", "H", "m", "s");

    private static final Option<Template> DATE_ROUNDING = Option.required(
            "date_rounding",
            DateIndexNameStep::template,
            "The period of one index: `y`, `M`, `w`, `d`, `h`, `m` or `s`; may be a template.");
    private static final Option<Template> INDEX_NAME_PREFIX = Option.optional(
            "index_name_prefix", DateIndexNameStep::template, "What comes before the date; may be a template.");
    private static final Option<Template> INDEX_NAME_FORMAT = Option.preset(
            "index_name_format",
            "yyyy-MM-dd",
            DateIndexNameStep::template,
            "How the date is written; may be a template.");
    private static final Option<DateReader> DATE_FORMATS = Option.preset(
            "date_formats",
            "yyyy-MM-dd'T'HH:mm:ss.SSSXX",
            DateIndexNameStep::reader,
            "As `formats` of the `date` step, but if several formats match, the last one is used.");

    public static final StepType TYPE = new StepType(
                    "date_index_name",
                    "Sets the field `_index` to an expression that Elasticsearch and OpenSearch turn into the name of an index"
                            + " for the record's date. For a plain name, use `date` with an `output_format`.",
                    List.of(
                            FieldChange.FIELD,
                            DATE_ROUNDING,
                            INDEX_NAME_PREFIX,
                            INDEX_NAME_FORMAT,
                            DATE_FORMATS,
                            DateSource.TIMEZONE,
                            DateSource.LOCALE),
                    DateIndexNameStep::build)
            .example(
                    "{field: t, index_name_prefix: logs-, date_rounding: M}",
                    "{'t':'2024-03-15T08:30:00.000Z'}",
                    "{'t':'2024-03-15T08:30:00.000Z','_index':'<logs-{2024-03-15||/M{yyyy-MM-dd|UTC}}>'}");

    private DateIndexNameStep() {}

    private static Template template(Value written, BuildContext context) {
        return Template.of(JsonString.of(Readers.scalar(written)), context);
    }

    private static DateReader reader(Value written, BuildContext context) {
        List<String> formats = new ArrayList<>(
                Readers.list(written, context).stream().map(Readers::scalar).toList());
        Collections.reverse(formats);
        return new DateReader(formats);
    }

    private static String rounding(String unit) {
        if (!ROUNDINGS.contains(unit)) {
            throw new ConfigException(
                    "There is no date_rounding " + Excerpts.quoted(unit) + ". Use y, M, w, d, h, m or s.");
        }
        return unit;
    }

    /** A mistake in a constant shows at once, and one in what a record brings is that record's. */
    private static <T> Function<Document, T> parsed(Template template, Function<String, T> parser) {
        Value constant = template.constant();
        if (constant != null) {
            T fixed = parser.apply(constant.text());
            return document -> fixed;
        }
        return document -> {
            try {
                return parser.apply(template.valueFor(document).text());
            } catch (ConfigException e) {
                throw new DataException(ErrorKind.BAD_VALUE, e.problem());
            }
        };
    }

    private static Step build(Options options) {
        Field field = options.get(FieldChange.FIELD).requireDefinite("The step date_index_name");
        Template prefix = options.find(INDEX_NAME_PREFIX);
        Template format = options.get(INDEX_NAME_FORMAT);
        Function<Document, String> rounding = parsed(options.get(DATE_ROUNDING), DateIndexNameStep::rounding);
        Function<Document, Function<ZonedDateTime, Value>> writer = parsed(format, DateWriters::text);
        return Step.of(document -> {
            Match match = requireNonNull(field.findOne(document, false));
            ZoneId zone = options.get(DateSource.TIMEZONE).apply(document);
            Locale locale = options.get(DateSource.LOCALE).apply(document);
            ZonedDateTime date;
            try {
                date = options.get(DATE_FORMATS).read(match.value().text(), zone, locale, zone);
            } catch (DataException e) {
                throw e.at(match.at());
            }
            String name = "<%s{%s||/%s{%s|%s}}>"
                    .formatted(
                            prefix == null ? "" : prefix.valueFor(document).text(),
                            writer.apply(document).apply(date).text(),
                            rounding.apply(document),
                            format.valueFor(document).text(),
                            zone.equals(ZoneOffset.UTC) ? "UTC" : zone.getId());
            return INDEX.set(document, JsonString.of(name));
        });
    }
}
