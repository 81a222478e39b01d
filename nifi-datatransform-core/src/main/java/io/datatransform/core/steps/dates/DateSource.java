package io.datatransform.core.steps.dates;

import io.datatransform.core.path.Match;
import io.datatransform.core.pipeline.api.BuildContext;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.Template;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.time.DateReader;
import io.datatransform.core.time.Locales;
import io.datatransform.core.time.Zones;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The field that a date step reads, and how it reads it. */
final class DateSource {

    static final Option<DateReader> FORMATS = Option.required(
            "formats",
            (written, context) -> new DateReader(
                    Readers.list(written, context).stream().map(Readers::scalar).toList()),
            "Tried in order: `ISO8601`, `UNIX`, `UNIX_MS`, `epoch_micros`, `epoch_nanos`, `TAI64N`, a pattern of java.time such as `dd/MMM/yyyy:HH:mm:ss Z`,"
                    + " or one of Elasticsearch's names such as `strict_date_optional_time`. A date without a year gets the current year, but a December date that is read in January gets last year.");
    static final Option<Function<Document, ZoneId>> TIMEZONE = Option.preset(
            "timezone",
            "UTC",
            DateSource::zone,
            "The zone of a date that has none in its text; may be a template. When daylight saving time skips a local time, it is moved forward by the length of the gap. When a local time occurs twice, the earlier one is used. An abbreviation in the text, such as"
                    + " `EST`, means its own offset; this zone decides when several zones use the same abbreviation, such as `IST`.");
    static final Option<Function<Document, Locale>> LOCALE = Option.preset(
            "locale",
            "ENGLISH",
            (written, context) -> templated(written, context, Locales::parse),
            "The language of the names that are read, in any letter case, such as `de` or `en-US`; may be a template.");

    private final Field field;
    private final DateReader reader;
    private final Function<Document, ZoneId> zone;
    private final Function<Document, ZoneId> resultZone;
    private final Function<Document, Locale> locale;
    private final boolean ignoreMissing;

    /** Where something that is made of each date goes. */
    record Target(Field field, Function<ZonedDateTime, Value> writer) {
        Value valueOf(ZonedDateTime date, Match source) {
            try {
                return writer.apply(date);
            } catch (DataException e) {
                throw e.at(source.at());
            }
        }
    }

    DateSource(Options options, Function<Document, ZoneId> resultZone) {
        this.field = options.get(FieldChange.FIELD);
        this.reader = options.get(FORMATS);
        this.zone = options.get(TIMEZONE);
        this.resultZone = resultZone;
        this.locale = options.get(LOCALE);
        this.ignoreMissing = options.get(FieldChange.IGNORE_MISSING);
    }

    static Function<Document, ZoneId> zone(Value written, BuildContext context) {
        return templated(written, context, Zones::parse);
    }

    /** Each date is read once, before any target is set, so a target may be the field itself. */
    Step writingTo(List<Target> targets) {
        targets.forEach(target -> target.field().requireLinedUpWith(field));
        return Step.of(
                field.isDefinite()
                        ? document -> writeOne(document, targets)
                        : document -> writeEach(document, targets));
    }

    private Document writeOne(Document document, List<Target> targets) {
        Match match = field.findOne(document, ignoreMissing);
        if (match == null || (ignoreMissing && match.value().isNull())) {
            return document;
        }
        ZonedDateTime date = read(match, document);
        Document result = document;
        for (int i = 0; i < targets.size(); i++) {
            result = targets.get(i).field().set(result, targets.get(i).valueOf(date, match));
        }
        return result;
    }

    private Document writeEach(Document document, List<Target> targets) {
        List<Match> matches = field.find(document);
        List<@Nullable ZonedDateTime> dates = new ArrayList<>(matches.size());
        for (Match match : matches) {
            dates.add(ignoreMissing && match.value().isNull() ? null : read(match, document));
        }
        Document result = document;
        for (Target target : targets) {
            Iterator<@Nullable ZonedDateTime> inTurn = dates.iterator();
            result = target.field().updateEach(result, field, matches, match -> {
                ZonedDateTime date = inTurn.next();
                if (date == null) {
                    return null;
                }
                Value value = target.valueOf(date, match);
                document.budget().replace(null, value);
                return (old, at) -> value;
            });
        }
        return result;
    }

    private ZonedDateTime read(Match match, Document document) {
        Value value = match.value();
        try {
            if (!(value instanceof JsonString || value instanceof JsonNumber)) {
                throw FieldChange.wrongKind(value, "a date");
            }
            return reader.read(value.text(), zone.apply(document), locale.apply(document), resultZone.apply(document));
        } catch (DataException e) {
            throw e.at(match.at());
        }
    }

    private static <T> Function<Document, T> templated(
            Value written, BuildContext context, BiFunction<String, Function<String, RuntimeException>, T> parser) {
        Template template = Template.of(JsonString.of(Readers.scalar(written)), context);
        Value constant = template.constant();
        if (constant == null) {
            return document -> parser.apply(
                    template.valueFor(document).text(), problem -> new DataException(ErrorKind.BAD_VALUE, problem));
        }
        T fixed = parser.apply(Readers.scalar(constant), ConfigException::new);
        return document -> fixed;
    }
}
