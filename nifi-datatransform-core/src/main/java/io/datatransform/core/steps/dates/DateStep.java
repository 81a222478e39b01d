package io.datatransform.core.steps.dates;

import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.Value;
import io.datatransform.core.time.DateWriters;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.function.Function;

public final class DateStep {

    private static final Option<Field> TARGET_FIELD =
            Option.preset("target_field", "@timestamp", Readers::target, "Where the result goes.");
    private static final Option<Function<ZonedDateTime, Value>> OUTPUT_FORMAT = Option.preset(
            "output_format",
            "yyyy-MM-dd'T'HH:mm:ss.SSSXXX",
            Readers.parsed(DateWriters::text),
            "A pattern or a named format, written in English. The default cuts a fraction after milliseconds;"
                    + " `strict_date_optional_time_nanos` keeps it.");

    public static final StepType TYPE = new StepType(
                    "date",
                    "Reads a date from a string or a number, and writes it as text in `timezone`. The date must exist, and be in the years 1 to 9999.",
                    List.of(
                            FieldChange.FIELD,
                            DateSource.FORMATS,
                            TARGET_FIELD,
                            DateSource.TIMEZONE,
                            DateSource.LOCALE,
                            OUTPUT_FORMAT,
                            FieldChange.IGNORE_MISSING),
                    DateStep::build)
            .example(
                    "{field: t, formats: [\"dd/MMM/yyyy:HH:mm:ss Z\"]}",
                    "{'t':'01/Mar/2024:08:30:00 +0900'}",
                    "{'t':'01/Mar/2024:08:30:00 +0900','@timestamp':'2024-02-29T23:30:00.000Z'}")
            .example(
                    "{field: \"xs[*]\", target_field: \"xs[*]\", formats: [yyyyMMdd, UNIX], timezone: Asia/Seoul}",
                    "{'xs':[20240301,1709251200.25]}",
                    "{'xs':['2024-03-01T00:00:00.000+09:00','2024-03-01T09:00:00.250+09:00']}")
            .failingExample(
                    "{field: t, formats: [yyyyMMdd]}",
                    "{'t':'20240230'}",
                    "The value '20240230' is not a date in the format 'yyyyMMdd'.");

    private DateStep() {}

    private static Step build(Options options) {
        return new DateSource(options, options.get(DateSource.TIMEZONE))
                .writingTo(List.of(new DateSource.Target(options.get(TARGET_FIELD), options.get(OUTPUT_FORMAT))));
    }
}
