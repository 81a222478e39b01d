package io.datatransform.core.time;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.datatransform.core.record.JsonString;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A pattern in which each number has a fixed place, such as {@code yyyy-MM-dd HH:mm:ss.SSS}. Most patterns are such,
 * and need none of the maps and builders that java.time makes for each date. A text of any other shape is left to it.
 */
final class PlainPattern implements DateFormat {
    private static final String OFFSET = "XXX";
    private static final String LETTERS = "yMdHmsS";
    private static final int FRACTION = LETTERS.indexOf('S');
    private static final int NANO_PLACES = 9;
    private static final int LAST_YEAR = 9999;
    private static final Pattern TOKEN = Pattern.compile(
            "(?<number>yyyy|uuuu|MM|dd|HH|mm|ss|S{1,9})|'(?<quoted>[A-Za-z ]++)'(?!')|(?<sign>[-/:., _])");

    /** The digits that a field, by its index in {@link #LETTERS}, has in the text. Its last counts {@code unit}. */
    private record Digits(int field, int start, int end, int unit) {
        int of(ZonedDateTime date) {
            return switch (field) {
                case 0 -> date.getYear();
                case 1 -> date.getMonthValue();
                case 2 -> date.getDayOfMonth();
                case 3 -> date.getHour();
                case 4 -> date.getMinute();
                case 5 -> date.getSecond();
                default -> date.getNano() / unit;
            };
        }
    }

    /** With a zero for each digit. */
    private final byte[] template;

    private final Digits[] numbers;
    private final boolean endsInOffset;
    private final boolean labelledUtc;
    private final boolean readable;
    private final DateFormat general;

    private PlainPattern(String pattern, String template, List<Digits> numbers, DateFormat general) {
        this.template = template.getBytes(ISO_8859_1);
        this.numbers = numbers.toArray(Digits[]::new);
        this.endsInOffset = pattern.endsWith(OFFSET);
        this.labelledUtc = new PatternLetters(pattern).isLabelledUtc();
        // A whole date, and a time with no gap in it. Each field is there once.
        this.readable = !endsInOffset
                && numbers.size() > LETTERS.indexOf('d')
                && numbers.stream().allMatch(digits -> digits.field() < numbers.size());
        this.general = general;
    }

    /** @param general writes the pattern, and reads at least that; it is the result if the pattern is not plain */
    static DateFormat orElse(String pattern, DateFormat general) {
        int end = pattern.length() - (pattern.endsWith(OFFSET) ? OFFSET.length() : 0);
        StringBuilder template = new StringBuilder();
        List<Digits> numbers = new ArrayList<>();
        Matcher token = TOKEN.matcher(pattern);
        for (int at = 0; at < end; at = token.end()) {
            if (!token.region(at, end).lookingAt()) {
                return general;
            }
            String number = token.group("number");
            if (number == null) {
                template.append(token.group(token.group("sign") == null ? "quoted" : "sign"));
                continue;
            }
            int field = LETTERS.indexOf(number.replace('u', 'y').charAt(0));
            if (numbers.stream().anyMatch(earlier -> earlier.field() == field)) {
                return general;
            }
            int unit = field == FRACTION ? (int) Math.pow(10, NANO_PLACES - number.length()) : 1;
            numbers.add(new Digits(field, template.length(), template.length() + number.length(), unit));
            template.append("0".repeat(number.length()));
        }
        return new PlainPattern(pattern, template.toString(), numbers, general);
    }

    @Override
    public @Nullable Instant parse(String text, ZoneId zone, Locale locale) {
        if (!readable || !hasShape(text)) {
            return general.parse(text, zone, locale);
        }
        int[] fields = new int[LETTERS.length()];
        for (Digits digits : numbers) {
            int number = 0;
            for (int i = digits.start(); i < digits.end(); i++) {
                number = number * 10 + text.charAt(i) - '0';
            }
            fields[digits.field()] = number * digits.unit();
        }
        if (fields[0] == 0) {
            // There is a year 0 for uuuu, but not for yyyy.
            return general.parse(text, zone, locale);
        }
        return Zones.instantOf(
                LocalDate.of(fields[0], fields[1], fields[2]),
                LocalTime.of(fields[3], fields[4], fields[5], fields[6]),
                labelledUtc ? ZoneOffset.UTC : zone);
    }

    @Override
    public void explain(String text, ZoneId zone, Locale locale) {
        general.explain(text, zone, locale);
    }

    @Override
    public String format(ZonedDateTime date) {
        return formatAsJson(date).text();
    }

    @Override
    public JsonString formatAsJson(ZonedDateTime zoned) {
        ZonedDateTime date = labelledUtc ? zoned.withZoneSameInstant(ZoneOffset.UTC) : zoned;
        if (date.getYear() < 1 || date.getYear() > LAST_YEAR || date.getOffset().getTotalSeconds() % 60 != 0) {
            return general.formatAsJson(zoned);
        }
        String offset = endsInOffset ? date.getOffset().getId() : "";
        int length = template.length + offset.length();
        byte[] json = new byte[1 + length + Long.BYTES];
        System.arraycopy(template, 0, json, 1, template.length);
        for (Digits digits : numbers) {
            int number = digits.of(date);
            for (int i = digits.end(); i > digits.start(); i--) {
                json[i] = (byte) ('0' + number % 10);
                number /= 10;
            }
        }
        for (int i = 0; i < offset.length(); i++) {
            json[1 + template.length + i] = (byte) offset.charAt(i);
        }
        json[0] = '"';
        json[length + 1] = '"';
        return JsonString.ofCheckedJson(json, 0, length + 2, false);
    }

    private boolean hasShape(String text) {
        boolean fits = text.length() == template.length;
        for (int i = 0; fits && i < template.length; i++) {
            char c = text.charAt(i);
            fits = template[i] == '0' ? c >= '0' && c <= '9' : c == template[i];
        }
        return fits;
    }
}
