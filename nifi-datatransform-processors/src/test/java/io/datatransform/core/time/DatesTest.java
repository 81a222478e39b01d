package io.datatransform.core.time;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.datatransform.RandomJson;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Value;
import java.time.Instant;
import java.time.LocalDate;
import java.time.MonthDay;
import java.time.Year;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatesTest {

    private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            ISO8601; 2024; 2023-12-31T23:00:00Z
            ISO8601; 2024-02-29T10; 2024-02-29T09:00:00Z
            ISO8601; 2024-05-01T10:00:00,123456789-04:00; 2024-05-01T14:00:00.123456789Z
            ISO8601; 2024-05-01T10:00-0030; 2024-05-01T10:30:00Z
            ISO8601; 2024-05-01T10:00:00.5+09; 2024-05-01T01:00:00.500Z
            ISO8601; 2024-05-01T10:00:00Asia/Seoul; 2024-05-01T01:00:00Z
            ISO8601; 2024-03-31T02:30:00; 2024-03-31T01:30:00Z
            ISO8601; 2024-10-27T02:30:00; 2024-10-27T00:30:00Z
            date_optional_time; 2024-5-1T9:5Z; 2024-05-01T09:05:00Z
            UNIX; 1709251200.001; 2024-03-01T00:00:00.001Z
            UNIX; 1709251200.123456789; 2024-03-01T00:00:00.123456789Z
            UNIX; 1.7092512E9; 2024-03-01T00:00:00Z
            UNIX_MS||UNIX; 1709251200.5; 2024-03-01T00:00:00.500Z
            UNIX; -0.25; 1969-12-31T23:59:59.750Z
            UNIX||UNIX_MS; 1709251200001; 2024-03-01T00:00:00.001Z
            strict_date_optional_time||epoch_millis; 1709251200000.5; 2024-03-01T00:00:00.000500Z
            TAI64N; @4000000065e11a8a1dcd6501; 2024-03-01T00:00:00.500000001Z
            yyyyMMddHHmmssSSS; 20240301010000123; 2024-03-01T00:00:00.123Z
            8yyyy-MM; 2024-03; 2024-02-29T23:00:00Z
            uuuu-MM-dd HH; 2024-03-01 01; 2024-03-01T00:00:00Z
            yyyy-MM-ddXXX; 2024-03-01+09:00; 2024-02-29T15:00:00Z
            yyyy-'Q'Q; 2024-Q3; 2024-06-30T22:00:00Z
            dd MMM yy hh:mm a; 01 SEP 24 12:05 am; 2024-08-31T22:05:00Z
            EEEE, MMMM d yyyy; friday, march 1 2024; 2024-02-29T23:00:00Z
            yyyy-MM-dd HH:mm z; 2024-01-01 00:00 PST; 2024-01-01T08:00:00Z
            yyyy-MM-dd HH:mmXXX VV; 2024-10-27 02:30+01:00 Europe/Berlin; 2024-10-27T01:30:00Z
            ISO8601; 2024-03-01 09:30:00; 2024-03-01T08:30:00Z
            ISO8601; 2024-03-01 09:30:00.5 +0900; 2024-03-01T00:30:00.500Z
            ISO8601; 2024-03-01 09:30:00 UTC; 2024-03-01T09:30:00Z
            ISO8601; 2024-07-01T12:00CET; 2024-07-01T11:00:00Z
            date_time; 2024-07-01T12:00CET; 2024-07-01T11:00:00Z
            yyyy-MM-dd HH:mm VV; 2024-07-01 12:00 CET; 2024-07-01T11:00:00Z
            yyyy-MM-dd HH:mm z; 2024-07-01 12:00 est; 2024-07-01T17:00:00Z
            yyyy-MM-dd HH:mm z; 2024-01-01 12:00 EDT; 2024-01-01T16:00:00Z
            yyyy-MM-dd HH:mm z; 2024-07-01 12:00 GMT; 2024-07-01T12:00:00Z
            yyyy-MM-dd HH:mm z; 2024-07-01 12:00 GMT+09:00; 2024-07-01T03:00:00Z
            yyyy-MM-dd HH:mm z; 2024-07-01 12:00 Z; 2024-07-01T12:00:00Z
            yyyy-MM-dd HH:mm z; 2024-07-01 12:00 EST5EDT; 2024-07-01T16:00:00Z
            yyyy-MM-dd HH:mm z; 2012-07-01 12:00 MSK; 2012-07-01T08:00:00Z
            yyyy-MM-dd HH:mm v; 2024-07-01 12:00 PT; 2024-07-01T19:00:00Z
            yyyy-MM-dd HH:mm[ z]; 2024-07-01 12:00; 2024-07-01T10:00:00Z
            yyyy-MM-dd HH:mm 'GMT'Z (z); 2024-07-01 12:00 GMT+0530 (IST); 2024-07-01T06:30:00Z
            yyyy-MM-dd HH:mm z||yyyy-MM-dd HH:mm 'IST'; 2024-07-01 12:00 IST; 2024-07-01T10:00:00Z
            EEE MMM d HH:mm:ss zzz yyyy; Mon Jul 1 12:00:00 CST 2024; 2024-07-01T18:00:00Z
            yyyy-MM-dd HH:mm zzzz; 2024-07-01 12:00 Eastern Standard Time; 2024-07-01T17:00:00Z
            yyyy-MM-dd HH:mm zzzz; 2024-11-03 01:30 Pacific Daylight Time; 2024-11-03T08:30:00Z
            yyyy-MM-dd HH:mm zzzz; 2024-07-01 12:00 British Summer Time; 2024-07-01T11:00:00Z
            yyyy-MM-dd HH:mm zzzz; 2024-07-01 12:00 Irish Standard Time; 2024-07-01T11:00:00Z
            yyyy-MM-dd HH:mm zzzz; 2024-07-01 12:00 India Standard Time; 2024-07-01T06:30:00Z
            yyyy-MM-dd HH:mm zzzz; 2024-07-01 12:00 Greenwich Mean Time; 2024-07-01T12:00:00Z
            yyyy-MM-dd'T'HH:mm'Z'; 2024-07-01T12:00Z; 2024-07-01T12:00:00Z
            YYYY-ww; 2021-01; 2021-01-03T23:00:00Z
            date_time; 2024-03-01T09:00Asia/Seoul; 2024-03-01T00:00:00Z
            date; 2024-3; 2024-02-29T23:00:00Z
            week_date; 2020-W53-7; 2021-01-02T23:00:00Z
            date_time; 2024-3-1T9:00:00.1+0900; 2024-03-01T00:00:00.100Z
            basic_date_time; 20240301T090000.000+09:00; 2024-03-01T00:00:00Z
            """)
    void reads(String format, String text, Instant expected) {
        assertEquals(expected, read(format, text).toInstant());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            ISO8601; 2023-02-29
            ISO8601; 2024-3-1
            ISO8601; 2024-03-01T24:00
            ISO8601; 2024-03-01T10:00+19:00
            ISO8601; 2024-03-01T10:00:00.1234567891Z
            ISO8601; 2024-03-01T10:00:00Zulu time
            ISO8601; 0000-06-01
            ISO8601; 20240301
            yyyyMMdd; 20240230
            yyyyMMdd; 202403011
            MMM d; Feb 30
            yyyy-MM; 2024-13
            YYYY-ww; 2021-53
            EEE yyyy-MM-dd; Mon 2024-03-01
            yyyy-MM-dd hh:mm[ a]; 2024-03-01 10:00
            uuuu-MM-dd; +999999999-12-31
            [yyyy]; ""
            strict_date; 2024-3-1
            UNIX; NaN
            UNIX; 1e99
            UNIX; 1e999999999
            UNIX; 1709251200000
            UNIX_MS; 99999999999999999999
            TAI64N; @4fffffffffffffff00000000
            TAI64N; @4000000065e11a8affffffff
            """)
    void namesTheValueAndTheFormatOfWhatIsNoDate(String format, String text) {
        String message =
                assertThrows(DataException.class, () -> read(format, text)).getMessage();
        assertTrue(
                message.startsWith("The value '" + text + "' is not a date in the format '" + format + "'."), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            YYYY-MM; Write yyyy
            %Y-%m-%d; Write yyyy-MM-dd.
            %d/%b/%Y:%H:%M:%S %z; Write dd/MMM/yyyy:HH:mm:ss Z.
            %Y-%m-%dT%H:%M:%S.%f; Write yyyy-MM-dd'T'HH:mm:ss.SSSSSS.
            YYYY-MM-DD HH24:MI:SS; Write yyyy-MM-dd HH:mm:ss.
            DD.MM.YYYY HH:mm:ss.SSS; Write dd.MM.yyyy HH:mm:ss.SSS.
            2006-01-02T15:04:05Z07:00; Write yyyy-MM-dd'T'HH:mm:ssXXX.
            RFC3339; Write ISO8601.
            yyyy-MM-DD; Write dd
            yyyy-ww; Write YYYY
            dd/MM/yyyy hh:mm; Write HH
            yyyy-mm-dd; Months are MM
            yyyy-MM-dd HH:MM:ss; Minutes are mm
            yyyy-MM-dd HH:mm:SS; Seconds are ss
            'yyyy'; neither a date nor an hour
            yyyy-MM-ddTHH; Unknown pattern letter: T
            yyyy]; valid pattern
            unix; Did you mean 'UNIX'?
            epoch_milis; Did you mean 'epoch_millis'?
            yyyy||; 1 to 500 characters
            """)
    void refusesAPatternThatWouldMislead(String format, String advice) {
        String message = assertThrows(ConfigException.class, () -> new DateReader(List.of(format)))
                .getMessage();
        assertTrue(message.contains(advice), message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            yyyy-mm-dd; Months are MM
            yyyymm; Months are MM
            yyyy-mm-dd HH:mm:ss; Months are MM
            HH:mm dd/mm/yyyy; Months are MM
            mm/dd HH:mm; Months are MM
            HH:MM; Minutes are mm
            yyyyMMddHHMM; Minutes are mm
            HH:MM dd.MM.yyyy; Minutes are mm
            MM:ss; Minutes are mm
            HH:ss; Minutes are mm
            HH:mm:SS; Seconds are ss
            HH:mm:ss.ss; Write ss.SSS
            HH:mm:ss.mm; Write ss.SSS
            HH:mm:ss.n; Write ss.SSS
            yyyy-MM-dd hh:mm; Write HH
            yyyy/MM/dd/hh; Write HH
            yyyy-MM-dd kk:mm; Write HH
            HH:mm A; the letter a
            yyyy-ww; Write YYYY
            YYYY; Write yyyy
            YYYY-'Q'Q; Write yyyy
            """)
    void refusesAPatternThatWouldWriteAWrongDate(String pattern, String advice) {
        String message = assertThrows(ConfigException.class, () -> DateWriters.text(pattern))
                .getMessage();
        assertTrue(message.contains(advice), message);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            IST, Asia/Calcutta, +05:30
            IST, +05:30, +05:30
            IST, Europe/Dublin, +01:00
            IST, Israel, +02:00
            BST, Europe/London, +01:00
            BST, Asia/Dhaka, +06:00
            CST, Asia/Shanghai, +08:00
            CST, Asia/Seoul, -06:00
            CST, -05:00, -06:00
            PST, Asia/Manila, +08:00
            EST, America/New_York, -05:00
            """)
    void timezoneSettlesAnAbbreviation(String abbreviation, ZoneId timezone, String offset) {
        ZonedDateTime date = new DateReader(List.of("yyyy-MM-dd HH:mm z"))
                .read("2024-07-01 12:00 " + abbreviation, timezone, Locales.DEFAULT, ZoneOffset.of(offset));
        assertEquals("2024-07-01T12:00" + offset, date.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            yyyy-MM-dd HH:mm z; 2024-07-01 12:00 BST; Set timezone to the zone that you mean, such as Europe/London
            ISO8601; 2024-07-01 12:00 IST; Several zones use the abbreviation 'IST'
            yyyy-MM-dd HH:mm z; 2024-07-01 12:00 XYZT; The zone 'XYZT' is not known
            EEE yyyy-MM-dd; Mon 2024-03-01; Its weekday does not match
            UNIX||EEE, d MMM yyyy HH:mm z; Mon, 1 Mar 2024 10:00 EST; Its weekday does not match
            EEE yyyy-MM-dd; Mon 2024-02-30; Fix the value, or add its format
            """)
    void namesTheCause(String format, String text, String cause) {
        String message =
                assertThrows(DataException.class, () -> read(format, text)).getMessage();
        assertTrue(message.contains(cause), message);
    }

    @ParameterizedTest
    @CsvSource({
        "--12-31,2025-01-01,2024",
        "--01-01,2024-12-31,2025",
        "--01-01,2024-12-30,2024",
        "--12-31,2024-02-01,2024"
    })
    void aLogThatIsReadAcrossNewYearKeepsItsYear(MonthDay day, LocalDate today, int year) {
        assertEquals(year, PatternFormat.missingYear(day, today));
    }

    @Test
    void aWeekdayShowsThatADateWithoutAYearIsNotOfThePresentOne() {
        String weekday = Year.now(ZoneOffset.UTC).atDay(2).getDayOfWeek().name();
        assertEquals(2, read("EEEE MMM d HH", weekday + " Jan 2 12").getDayOfYear());
        String message = assertThrows(DataException.class, () -> read("EEEE MMM d HH", weekday + " Jan 3 12"))
                .getMessage();
        assertTrue(message.contains("Add the year"), message);
    }

    @Test
    void aDateWithoutAYearIsInThePresentOneAndKeepsItsOffset() {
        int before = Year.now(ZoneOffset.UTC).getValue();
        ZonedDateTime date = read("MMM ppd HH:mm Z", "Mar  5 09:00 +0900");
        assertTrue(date.getYear() >= before
                && date.getYear() <= Year.now(ZoneOffset.UTC).getValue());
        assertEquals("2000-03-05T00:00Z", date.withYear(2000).toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            epoch_millis; 1609626600123
            epoch_seconds; 1609626600
            local_epoch_millis; 1609659000123
            iso_week; 53
            iso_week_year; 2020
            YYYY-ww-e; '2020-53-7'
            EEE d MMMM hh a; 'Sun 3 January 07 AM'
            UNIX_MS; '1609626600123'
            mm; '30'
            hh; '07'
            mm:ss.SSS; '30:00.123'
            HH:mm MM/dd; '07:30 01/03'
            HH MM/dd; '07 01/03'
            yyyyMMddHHmmss; '20210103073000'
            yyyy-DDD; '2021-003'
            weekyear; '2020'
            dd HH:mm'Z'; '02 22:30Z'
            strict_date_time; '2021-01-03T07:30:00.123456+09:00'
            strict_date_optional_time_nanos; '2021-01-03T07:30:00.123456+09:00'
            """)
    void writesTheSameWhateverTheJvmsZoneAndLocale(String part, String expected) {
        Locale locale = Locale.getDefault();
        TimeZone zone = TimeZone.getDefault();
        Locale.setDefault(Locale.forLanguageTag("ar-EG"));
        TimeZone.setDefault(TimeZone.getTimeZone("America/Denver"));
        try {
            Value value = DateWriters.numberOrText(part).apply(ZonedDateTime.parse("2021-01-03T07:30:00.123456+09:00"));
            assertEquals(expected.replace('\'', '"'), value.toString());
        } finally {
            Locale.setDefault(locale);
            TimeZone.setDefault(zone);
        }
    }

    @Test
    void everyNamedFormatReadsWhatItWrites() {
        RandomJson random = new RandomJson(1);
        for (String name : NamedFormats.names()) {
            Function<ZonedDateTime, Value> writer = DateWriters.text(name);
            for (int i = 0; i < 20; i++) {
                Instant instant = Instant.ofEpochSecond(random.below(Integer.MAX_VALUE), random.below(1_000_000_000));
                String text =
                        writer.apply(instant.atZone(ZoneOffset.ofHours(1))).text();
                ZonedDateTime date = new DateReader(List.of(name))
                        .read(text, ZoneOffset.ofHours(1), Locale.US, ZoneOffset.ofHours(1));
                assertEquals(text, writer.apply(date).text(), name);
            }
        }
    }

    @Test
    void anyPatternAndTextGiveADateOrAMessage() {
        RandomJson random = new RandomJson(2);
        List<String> parts = List.of(
                "yyyy uuuu y YYYY MM MMM d dd DDD ww W e EEE F g Q HH h a B mm ss SSS n N A pp G XXX z VV O [ ] - '"
                        .split(" "));
        int dates = 0;
        int refusals = 0;
        for (int i = 0; i < 4000; i++) {
            String pattern = Stream.generate(() -> random.oneOf(parts))
                    .limit(1 + random.below(4))
                    .collect(Collectors.joining());
            try {
                String text = DateWriters.text(pattern)
                        .apply(Instant.ofEpochSecond(random.below(Integer.MAX_VALUE))
                                .atZone(BERLIN))
                        .text();
                read(
                        pattern,
                        text.replace(String.valueOf(random.below(10)), random.oneOf(List.of("0", "9", "99999999"))));
                dates++;
            } catch (ConfigException | DataException e) {
                assertFalse(e.getMessage().contains("java."), e.getMessage());
                refusals++;
            }
        }
        assertTrue(dates > 400 && refusals > 400, dates + " dates, " + refusals + " refusals");
    }

    @Test
    void readsNamesInALocale() {
        Locale german = Locales.parse("de_DE", ConfigException::new);
        assertEquals(
                "2024-03-01T00:00Z",
                new DateReader(List.of("d. MMMM yyyy"))
                        .read("1. MÄRZ 2024", ZoneOffset.UTC, german, ZoneOffset.UTC)
                        .toString());
        for (String unknown : List.of("", "xx", "German", "en-", "und")) {
            assertThrows(ConfigException.class, () -> Locales.parse(unknown, ConfigException::new), unknown);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            Asia/Soul; Did you mean 'Asia/Seoul'?
            new york; Did you mean 'America/New_York'?
            utc; Did you mean 'UTC'?
            KST; Write a region
            EST; Write a region
            +25:00; Write a region
            """)
    void advisesOnAnUnknownZone(String name, String advice) {
        String message = assertThrows(ConfigException.class, () -> Zones.parse(name, ConfigException::new))
                .getMessage();
        assertTrue(message.contains(advice), message);
    }

    private static ZonedDateTime read(String format, String text) {
        return new DateReader(List.of(format)).read(text, BERLIN, Locales.DEFAULT, ZoneOffset.UTC);
    }
}
