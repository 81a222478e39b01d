package io.datatransform.core.format.csv;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What a cell looks like to a person. It tells names from values, and never decides a value's type. */
enum CellKind {
    /** Blank, or a sign for a missing value, which may stand in any column. */
    MISSING,
    /** With any marks, and perhaps a currency or a percent sign. */
    NUMBER,
    DATE_OR_TIME,
    /** Of the web or of e-mail. */
    ADDRESS,
    WORDS;

    /** Only the start of a cell is looked at, which bounds the time that the patterns take. */
    private static final int LOOKED_AT = 64;

    private static final Set<String> MISSING_WORDS = Set.of(
            "na", "n/a", "#n/a", "#div/0!", "#value!", "#ref!", "#null!", "#num!", "n.a.", "nan", "null", "\\n", "none",
            "nil", "unknown", "missing", "inf");
    private static final String MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec";
    private static final String MONTH = "(?:" + MONTHS + ")[a-z]{0,6}";
    private static final Pattern DATE_PATTERN = Pattern.compile("(?:\\d{1,4}([-/.])\\d{1,2}\\1\\d{1,4}|\\d{4}[-/]\\d\\d"
            + "|(?:\\d{1,2}[- ]?)?" + MONTH + "[- ]?(?:\\d{1,2},? )?\\d{2,4}|\\d{1,2}:\\d\\d[\\d:.]*)"
            + "(?:[ t]\\d{1,2}:\\d\\d.*| ?[ap]m)?");
    private static final Pattern NUMBER_PATTERN =
            Pattern.compile("(?U)[-−+(<>]?\\p{Sc}?\\h?-?[.,]?\\d[\\d.,'\\h]*+(?:e[-+]?\\d+)?[-%\\p{Sc}]?\\)?");
    private static final Pattern ADDRESS_PATTERN = Pattern.compile("https?://.*|[\\w.+-]++@[\\w-]++\\.[\\w.-]+");

    static CellKind of(String cell, Set<String> nullValues) {
        String whole = cell.strip();
        String text = whole.substring(0, Math.min(whole.length(), LOOKED_AT)).toLowerCase(Locale.ROOT);
        if (text.isEmpty() || nullValues.contains(whole) || MISSING_WORDS.contains(text)) {
            return MISSING;
        }
        if (NumberSpelling.of(text, '.') != NumberSpelling.NONE) {
            return NUMBER;
        }
        // The patterns are slow, and most words can be told without them.
        boolean startsWithLetter = Character.isLetter(text.charAt(0));
        if ((!startsWithLetter || startsLikeMonth(text))
                && DATE_PATTERN.matcher(text).matches()) {
            return DATE_OR_TIME;
        }
        if (!startsWithLetter && NUMBER_PATTERN.matcher(text).matches()) {
            return NUMBER;
        }
        if ((text.startsWith("http") || text.contains("@"))
                && ADDRESS_PATTERN.matcher(text).matches()) {
            return ADDRESS;
        }
        return startsWithLetter || hasWordOrUnit(text) ? WORDS : MISSING;
    }

    private static boolean startsLikeMonth(String text) {
        return text.length() > 3 && MONTHS.contains(text.substring(0, 3));
    }

    private static boolean hasWordOrUnit(String text) {
        return text.codePoints().anyMatch(c -> Character.isLetterOrDigit(c) || isUnitSign(c));
    }

    private static boolean isUnitSign(int c) {
        return "%‰°".indexOf(c) >= 0 || Character.getType(c) == Character.CURRENCY_SYMBOL;
    }

    /** Whether a column's name seldom looks like this. */
    boolean isValue() {
        return this != MISSING && this != WORDS;
    }
}
