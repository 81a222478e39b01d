package io.datatransform.core.steps.dates;

import io.datatransform.core.pipeline.api.BuildContext;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.Value;
import io.datatransform.core.time.DateWriters;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;

public final class DatePartsStep {

    private static final Option<List<DateSource.Target>> FIELDS = Option.required(
            "fields",
            DatePartsStep::targets,
            "A map from path to a pattern, which gives text, or to one of the numbers `epoch_millis`, `epoch_seconds`, `epoch_micros`, `epoch_nanos`,"
                    + " `local_epoch_millis` (the local time, read as if it were UTC), `iso_week` and `iso_week_year`.");
    private static final Option<Function<Document, ZoneId>> OUTPUT_TIMEZONE = Option.optional(
            "output_timezone", DateSource::zone, "The zone of the parts, if not `timezone`; may be a template.");

    public static final StepType TYPE = new StepType(
                    "date_parts",
                    "Reads a date as `date` does, and sets several fields to parts of it, such as the local day, hour and week.",
                    List.of(
                            FieldChange.FIELD,
                            DateSource.FORMATS,
                            FIELDS,
                            DateSource.TIMEZONE,
                            OUTPUT_TIMEZONE,
                            DateSource.LOCALE,
                            FieldChange.IGNORE_MISSING),
                    DatePartsStep::build)
            .example(
                    "{field: t, formats: [ISO8601], output_timezone: Asia/Seoul, fields: {day: yyyyMMdd, hour: HH, week: iso_week, year: iso_week_year}}",
                    "{'t':'2024-12-29T15:30:00Z'}",
                    "{'t':'2024-12-29T15:30:00Z','day':'20241230','hour':'00','week':1,'year':2025}")
            .example(
                    "{field: \"xs[*].t\", formats: [yyyy-MM-dd], fields: {\"xs[*].t\": epoch_seconds, \"xs[*].weekday\": EEE}}",
                    "{'xs':[{'t':'1970-01-02'}]}",
                    "{'xs':[{'t':86400,'weekday':'Fri'}]}");

    private DatePartsStep() {}

    private static Step build(Options options) {
        return new DateSource(
                        options,
                        Objects.requireNonNullElse(options.find(OUTPUT_TIMEZONE), options.get(DateSource.TIMEZONE)))
                .writingTo(options.get(FIELDS));
    }

    private static List<DateSource.Target> targets(Value written, BuildContext context) {
        JsonObject parts = Readers.map(Readers.constant(written, context));
        if (parts.size() == 0) {
            throw new ConfigException("There is no field to set. Give at least one, as in {day: yyyyMMdd}.");
        }
        return IntStream.range(0, parts.size())
                .mapToObj(i -> new DateSource.Target(
                        Readers.target(parts.key(i), context),
                        DateWriters.numberOrText(Readers.scalar(parts.value(i)))))
                .toList();
    }
}
