package io.datatransform.core.time;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Finds patterns that are legal, but give a wrong date on some days or drop a part of the text. A part on its own, such
 * as mm, may be written, since date_parts is there for that.
 */
final class PatternMistakes {

    private static final String HOURS = "HkhKAN";
    private static final String DATE = "yuYMLdDg";
    private static final String YEAR_OR_DAY = "yuYdD";
    private static final int NANO_DIGITS = 9;

    private static final String TWELVE_HOURS =
            "has the 12-hour clock hh without AM or PM. Write HH, or add the letter a.";
    private static final String NO_HOURS = "has the minutes mm without hours. Months are MM.";
    private static final String NO_MINUTES = "has the seconds ss without minutes. Minutes are mm.";
    private static final String NO_SECONDS = "has the fraction SS without seconds. Seconds are ss.";

    private PatternMistakes() {}

    /** Real pipelines have these two slips. In a pattern that reads, each can have only one meaning. */
    static String correctedForReading(String pattern) {
        PatternLetters letters = new PatternLetters(pattern);
        if (NamedFormats.names().contains(pattern)
                || !letters.has("d")
                || !letters.has("MLH")
                || letters.has("Dw")
                || pattern.contains("%")) {
            return pattern;
        }
        String corrected =
                letters.has("yu") ? pattern : letters.replacing("YY|YYYY", run -> run.toLowerCase(Locale.ROOT));
        return letters.has("ML") ? corrected : corrected.replaceFirst("^(yyyy[-/.]?)mm([-/.]?dd.*HH:?mm)", "$1MM$2");
    }

    static void checkForWriting(String pattern) {
        PatternLetters letters = new PatternLetters(pattern);
        refuse(pattern, inAnyUse(letters));
        if (letters.has("k") && letters.has("dD")) {
            refuse(pattern, "has kk, which writes the first hour of a day as 24. Write HH.");
        }
    }

    static void checkForReading(String pattern) {
        PatternLetters letters = new PatternLetters(pattern);
        refuse(pattern, inAnyUse(letters));
        refuse(pattern, inReading(letters));
    }

    private static @Nullable String inAnyUse(PatternLetters letters) {
        String mistake = inDate(letters);
        for (int i = 0; mistake == null && i < letters.size(); i++) {
            mistake = misplaced(letters, i);
        }
        return mistake == null ? inTime(letters) : mistake;
    }

    private static @Nullable String inDate(PatternLetters letters) {
        if (letters.has("Y") && (!letters.has("w") || (letters.has("MLdD") && !letters.has("yu")))) {
            return "has the week-year YYYY, which gives a wrong year around New Year. Write yyyy. The week-year goes"
                    + " with ww; on its own it is weekyear.";
        }
        if (letters.has("D") && letters.has("ML") && !letters.has("d")) {
            return "mixes DD, the day of the year, with months. Write dd.";
        }
        if (letters.has("w") && letters.has("yu") && !letters.has("YMLdD")) {
            return "has the week ww with the calendar's year, which is wrong around New Year. Write YYYY for that.";
        }
        return null;
    }

    private static @Nullable String misplaced(PatternLetters letters, int i) {
        boolean afterHour = letters.is(i - 1, HOURS);
        boolean beforeSeconds = letters.is(i + 1, "s");
        if (letters.is(i, "m")
                && !afterHour
                && !beforeSeconds
                && (letters.is(i - 1, YEAR_OR_DAY) || letters.is(i + 1, YEAR_OR_DAY))) {
            return "has the minutes mm in its date. Months are MM.";
        }
        if (letters.is(i, "M")
                && letters.width(i) <= 2
                && (beforeSeconds || (afterHour && (letters.followsColon(i) || !letters.is(i + 1, YEAR_OR_DAY))))) {
            return "has the month MM in its time. Minutes are mm.";
        }
        return misplacedFraction(letters, i);
    }

    private static @Nullable String misplacedFraction(PatternLetters letters, int i) {
        if (letters.is(i, "S") && letters.is(i - 1, "m" + HOURS)) {
            return NO_SECONDS;
        }
        if (letters.is(i - 1, "s")
                && (letters.is(i, "sm") || (letters.is(i, "n") && letters.width(i) < NANO_DIGITS))
                && letters.is(i - 2, "m")) {
            return "has other letters than S for the fraction of a second. Write ss.SSS.";
        }
        return null;
    }

    private static @Nullable String inTime(PatternLetters letters) {
        if (letters.has("hK") && !letters.has("aBHk") && letters.size() > 1) {
            return TWELVE_HOURS;
        }
        if (letters.has("A") && letters.has("HkhK")) {
            return "has A, the milliseconds of the day, together with hours. AM or PM is the letter a.";
        }
        if (letters.has("m") && !letters.has(HOURS) && letters.has(DATE)) {
            return NO_HOURS;
        }
        if (letters.has("s") && !letters.has("m") && letters.has(DATE + HOURS)) {
            return NO_MINUTES;
        }
        return letters.has("S") && !letters.has("s") && letters.has(DATE + HOURS) ? NO_SECONDS : null;
    }

    private static @Nullable String inReading(PatternLetters letters) {
        if (!letters.has(DATE + HOURS)) {
            return "holds neither a date nor an hour. Write one such as yyyy-MM-dd HH:mm:ss.";
        }
        if (letters.has("w") && !letters.has("YdD")) {
            return "has the week ww without its year. Write YYYY for that.";
        }
        return letters.has("hK") && !letters.has("aBHk") ? TWELVE_HOURS : null;
    }

    private static void refuse(String pattern, @Nullable String mistake) {
        if (mistake != null) {
            throw new ConfigException("The pattern " + Excerpts.quoted(pattern) + " " + mistake);
        }
    }
}
