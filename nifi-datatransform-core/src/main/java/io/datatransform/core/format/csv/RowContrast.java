package io.datatransform.core.format.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;

/**
 * How a row compares with the rows below it, column by column. A column votes only when an answer depends on it, since
 * in a wide table the first few settle most questions.
 */
final class RowContrast {
    private static final Pattern YEAR = Pattern.compile("(?:1[89]|20)\\d\\d");
    private static final Pattern SMALL_INTEGER = Pattern.compile("\\d{1,9}");
    private static final Pattern SHORT_CODE = Pattern.compile("\\W?(?:[A-Z]{1,4}|[a-z]{1,2})\\W?");
    private static final int LONGEST_CODE = 40;
    /** Fewer cells may be in order by chance. */
    private static final int FEWEST_SORTED = 8;

    /** One or two rows do not show that a column never holds a word. */
    private static final int FEWEST_TELLING = 3;

    private final SampleRow row;
    private final List<SampleRow> below;
    private final boolean scale;
    private final int[] columns;
    private final List<Vote> votes = new ArrayList<>();

    private enum Vote {
        NAME,
        VALUE,
        /** A name may be so by chance, so it counts only if a third of the columns agree. */
        PERHAPS_VALUE,
        NEITHER
    }

    RowContrast(SampleRow row, List<SampleRow> rows) {
        // A header that joined files repeat has an error of its own, and must not make its names look like values.
        boolean mayRepeat = row.filled() > 1 && !row.hasValues();
        this.row = row;
        this.below = rows.stream()
                .filter(each -> !mayRepeat || !row.isRepeatedBy(each))
                .toList();
        this.scale = isScale(row) && !below.isEmpty() && !isScale(below.get(0));
        this.columns = row.filledColumns().toArray();
    }

    /** In how many columns its cell stands out as a name does, such as a word above numbers. */
    int names() {
        int names = count(Vote.NAME);
        boolean outvoted =
                below.size() < FEWEST_TELLING && count(Vote.VALUE) + (perhapsValuesAgree() ? 1 : 0) >= 2 * names;
        return outvoted ? 0 : names;
    }

    boolean hasNames() {
        return below.size() < FEWEST_TELLING ? names() > 0 : has(Vote.NAME);
    }

    /** Whether any of its cells is like those below. */
    boolean hasValues() {
        return has(Vote.VALUE) || perhapsValuesAgree() || isTwinned(row, below);
    }

    boolean looksLikeNames() {
        return !hasValues() && hasNames();
    }

    private boolean perhapsValuesAgree() {
        int perhaps = count(Vote.PERHAPS_VALUE);
        return perhaps > 1 && 3 * perhaps >= columns.length;
    }

    private boolean has(Vote wanted) {
        return IntStream.range(0, columns.length).anyMatch(i -> voteAt(i) == wanted);
    }

    private int count(Vote wanted) {
        return (int) IntStream.range(0, columns.length)
                .filter(i -> voteAt(i) == wanted)
                .count();
    }

    private Vote voteAt(int index) {
        while (votes.size() <= index) {
            int column = columns[votes.size()];
            votes.add(scale && row.kind(column) == CellKind.NUMBER ? Vote.NEITHER : vote(row, column, below));
        }
        return votes.get(index);
    }

    private static Vote vote(SampleRow row, int column, List<SampleRow> below) {
        CellKind kind = row.kind(column);
        String cell = row.cell(column);
        boolean year = YEAR.matcher(cell).matches();
        List<SampleRow> filled = below.stream()
                .filter(each -> each.kind(column) != CellKind.MISSING)
                .toList();
        if (filled.isEmpty()) {
            return (kind == CellKind.NUMBER && !year) || kind == CellKind.ADDRESS ? Vote.VALUE : Vote.NEITHER;
        }
        if (kind == CellKind.MISSING) {
            return Vote.NEITHER;
        }
        if (kind.isValue() && most(filled, each -> each.kind(column) == kind)) {
            boolean yearAboveCounts = year
                    && !most(filled, each -> YEAR.matcher(each.cell(column)).matches());
            return yearAboveCounts ? Vote.NEITHER : Vote.VALUE;
        }
        long repeats =
                filled.stream().filter(each -> each.cell(column).equals(cell)).count();
        if (repeats == 0 && most(filled, each -> each.kind(column).isValue())) {
            return Vote.NAME;
        }
        return amongWords(cell, filled.stream().map(each -> each.cell(column)).toList(), repeats);
    }

    private static Vote amongWords(String cell, List<String> below, long repeats) {
        String code = codePattern(cell);
        boolean category = repeats > 1 && (10 * repeats >= below.size() || cell.equals(below.get(0)));
        if (category
                || (code.contains("9") && most(below, each -> code.equals(codePattern(each))))
                || (isSentence(cell)
                        && below.stream().filter(RowContrast::isSentence).count() * 2 > below.size())
                || sharesPrefix(cell, below)) {
            return Vote.VALUE;
        }
        boolean shortCode = SHORT_CODE.matcher(cell).matches()
                && most(below, each -> each.length() == cell.length() && isUpperCase(each) == isUpperCase(cell));
        if (shortCode && startsSortedColumn(cell, below)) {
            return Vote.VALUE;
        }
        return repeats > 0 || shortCode ? Vote.PERHAPS_VALUE : Vote.NEITHER;
    }

    /** As paths and keys do, such as org.example.a and org.example.b. */
    private static boolean sharesPrefix(String cell, List<String> below) {
        int end = StringUtils.indexOfAny(cell, "./:-(") + 1;
        return end > 1 && below.size() > 2 && most(below, each -> each.regionMatches(0, cell, 0, end));
    }

    private static boolean startsSortedColumn(String cell, List<String> below) {
        return below.size() >= FEWEST_SORTED
                && IntStream.range(0, FEWEST_SORTED)
                        .allMatch(i -> below.get(i).compareTo(i == 0 ? cell : below.get(i - 1)) > 0);
    }

    /** A question is no such sentence, since surveys have those as names. */
    private static boolean isSentence(String cell) {
        return StringUtils.countMatches(cell, ' ') >= 4 && !cell.contains("?");
    }

    private static boolean isUpperCase(String cell) {
        return cell.chars().noneMatch(Character::isLowerCase);
    }

    /** Whether its first two cells are equal, as in most rows below. Two columns seldom have one name and the same values. */
    private static boolean isTwinned(SampleRow row, List<SampleRow> below) {
        Predicate<SampleRow> twins =
                each -> !each.cell(0).isEmpty() && unquoted(each.cell(0)).equals(unquoted(each.cell(1)));
        return twins.test(row) && most(below, twins);
    }

    /** Quotes stay in a cell if a space stands before them. */
    private static String unquoted(String cell) {
        return StringUtils.unwrap(cell, '"');
    }

    /** Whether its numbers are years in order, or count in even steps, as the names of a cross table do. */
    private static boolean isScale(SampleRow row) {
        List<String> cells = row.filledColumns()
                .filter(i -> row.kind(i) == CellKind.NUMBER)
                .mapToObj(row::cell)
                .toList();
        if (cells.size() < 2 || !cells.stream().allMatch(SMALL_INTEGER.asMatchPredicate())) {
            return false;
        }
        boolean years = cells.stream().allMatch(YEAR.asMatchPredicate());
        int[] numbers = cells.stream().mapToInt(Integer::parseInt).toArray();
        int step = numbers[1] - numbers[0];
        for (int i = 2; i < numbers.length; i++) {
            int next = numbers[i] - numbers[i - 1];
            if (years ? Integer.signum(next) != Integer.signum(step) : next != step) {
                return false;
            }
        }
        return step != 0 && (years || numbers.length > 2);
    }

    /** AB-12 and XY-345 both give a-9. */
    private static String codePattern(String cell) {
        StringBuilder pattern = new StringBuilder();
        for (int i = 0; cell.length() <= LONGEST_CODE && i < cell.length(); i++) {
            char c = cell.charAt(i);
            char sign = Character.isDigit(c) ? '9' : Character.isLetter(c) ? 'a' : c;
            if (pattern.isEmpty() || pattern.charAt(pattern.length() - 1) != sign) {
                pattern.append(sign);
            }
        }
        return pattern.toString();
    }

    /** Four in five, so that a few notes or odd cells do not hide what a column holds. */
    private static <T> boolean most(List<T> rows, Predicate<T> test) {
        return 5 * rows.stream().filter(test).count() >= 4L * rows.size();
    }
}
