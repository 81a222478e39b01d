package io.datatransform.core.format.csv;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/** Finds signs in a first row's words that it is one of the rows below it. */
final class WordLikeness {
    /** Such as "org." or "Alt+". Not with a space or an underscore, since "user_id" may name "user_1". */
    private static final Pattern PREFIX = Pattern.compile("\\p{L}{1,20}[./:+]");

    private static final Pattern DIGITS = Pattern.compile("\\d+");
    /** Fewer cells may be in order by chance. */
    private static final int FEWEST_SORTED = 12;

    private WordLikeness() {}

    /** Whether two of its words come again in both of the next rows. That outweighs a note above a column of numbers. */
    static boolean recursBelow(SampleRow row, List<SampleRow> below) {
        IntStream recurring = row.filledColumns()
                .filter(i -> row.kind(i) == CellKind.WORDS)
                .filter(i ->
                        below.stream().limit(2).allMatch(each -> each.cell(i).equals(row.cell(i))));
        return below.size() > 1 && recurring.count() > 1;
    }

    /** A weak sign, which counts only where no cell stands out as a name. */
    static boolean sharesPattern(SampleRow row, List<SampleRow> below) {
        return row.filledColumns()
                .filter(i -> row.kind(i) == CellKind.WORDS)
                .anyMatch(i -> fits(row.cell(i), words(below, i)));
    }

    private static List<String> words(List<SampleRow> rows, int column) {
        return rows.stream()
                .filter(row -> row.kind(column) == CellKind.WORDS)
                .map(row -> row.cell(column))
                .toList();
    }

    private static boolean fits(String cell, List<String> below) {
        return !below.isEmpty()
                && (isNumberedLike(cell, below.get(0))
                        || startsRunOfPrefix(cell, below)
                        || isProseAboveProse(cell, below)
                        || startsOrder(cell, below));
    }

    /** As Q1 above Q2, whatever comes further down. */
    private static boolean isNumberedLike(String cell, String next) {
        return !cell.equals(next)
                && DIGITS.matcher(cell)
                        .replaceAll("9")
                        .equals(DIGITS.matcher(next).replaceAll("9"));
    }

    /** Keys come in groups, so a prefix may hold for the next rows only. */
    private static boolean startsRunOfPrefix(String cell, List<String> below) {
        Matcher prefix = PREFIX.matcher(cell);
        return prefix.lookingAt()
                && below.size() > 1
                && below.stream().limit(2).allMatch(each -> each.startsWith(prefix.group()));
    }

    /** A survey may have a statement as a name, but its answers are seldom sentences. */
    private static boolean isProseAboveProse(String cell, List<String> below) {
        return StringUtils.countMatches(cell, ' ') >= 3
                && endsSentence(cell)
                && 2 * below.stream().filter(WordLikeness::endsSentence).count() > below.size();
    }

    private static boolean endsSentence(String cell) {
        return cell.endsWith(".") || cell.endsWith("!");
    }

    /** A name may sort first by chance, so the cell must also be as near to the next one as those below are to theirs. */
    private static boolean startsOrder(String cell, List<String> below) {
        if (below.size() < FEWEST_SORTED) {
            return false;
        }
        String next = below.get(0);
        int shared = StringUtils.indexOfDifference(cell, next);
        // Values may start with their column's name, as "Item A" does.
        boolean near = shared >= 2
                && shared < cell.length()
                && !below.get(below.size() - 1).regionMatches(0, cell, 0, 2);
        return near
                && cell.compareToIgnoreCase(next) < 0
                && IntStream.range(1, FEWEST_SORTED)
                        .allMatch(i -> below.get(i - 1).compareToIgnoreCase(below.get(i)) <= 0);
    }
}
