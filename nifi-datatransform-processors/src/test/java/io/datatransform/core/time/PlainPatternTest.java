package io.datatransform.core.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainPatternTest {
    private static final List<ZoneId> ZONES = Stream.of(
                    "Z", "+09:00", "-03:30", "-00:00:30", "Europe/Berlin", "America/Sao_Paulo", "Africa/Monrovia")
            .map(ZoneId::of)
            .toList();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "yyyy-MM-dd",
                "uuuu-MM-dd",
                "yyyyMMdd",
                "dd.MM.yyyy HH",
                "MM/dd/yyyy HH:mm",
                "yyyyMMddHHmmssSSS",
                "yyyy-MM-dd HH:mm:ss.SSS",
                "yyyy-MM-dd HH:mm:ss,S",
                "uuuu-MM-dd'T'HH:mm:ss.SSSSSSSSS",
                "ddMMyyyy",
                "yyyy-MM-dd'T'HH:mm:ss.SSSXXX",
                "yyyy-MM-dd'T'HH:mm:ss'Z'",
                "yyyy-MM-dd HH:mm' UTC'",
                "yyyy-MM",
                "HH",
                "MM-dd HH:mm",
                "yyyy-MM-dd mm:ss",
                "yyyy-MM-dd HH:ss"
            })
    void readsAndWritesAsJavaTimeDoes(String pattern) {
        DateFormat general = PatternFormat.of(pattern);
        DateFormat plain = PlainPattern.orElse(pattern, general);
        assertThat(plain).isNotSameAs(general);
        Random random = new Random(pattern.hashCode());
        for (int i = 0; i < 1000; i++) {
            ZoneId zone = ZONES.get(random.nextInt(ZONES.size()));
            long second =
                    i % 2 == 0 ? random.nextLong(2_000_000_000L) : random.nextLong(-70_000_000_000L, 260_000_000_000L);
            Instant instant = Instant.ofEpochSecond(second, random.nextInt(1_000_000_000));
            ZonedDateTime date = instant.atZone(zone);
            assertThat(Zones.at(instant, zone).toString()).isEqualTo(date.toString());
            assertThat(plain.format(date)).isEqualTo(general.format(date));

            StringBuilder text = new StringBuilder(general.format(date));
            for (int changes = random.nextInt(3); changes > 0; changes--) {
                text.setCharAt(random.nextInt(text.length()), "0001234569t -+".charAt(random.nextInt(14)));
            }
            assertThat(read(plain, text.toString(), zone))
                    .as("%s", text)
                    .isEqualTo(read(general, text.toString(), zone));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"dd MMM yyyy", "MMMM", "yy-MM", "yyyyy", "HH'o''clock'", "HH:mmXXXX", "yyyy[-MM]", "yyyy'1'MM"})
    void leavesOtherPatternsAlone(String pattern) {
        DateFormat general = PatternFormat.of(pattern);
        assertThat(PlainPattern.orElse(pattern, general)).isSameAs(general);
    }

    private static Instant read(DateFormat format, String text, ZoneId zone) {
        try {
            return format.parse(text, zone, Locale.ENGLISH);
        } catch (DateTimeException e) {
            return null;
        }
    }
}
