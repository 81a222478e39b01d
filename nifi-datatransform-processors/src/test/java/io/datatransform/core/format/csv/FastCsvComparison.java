package io.datatransform.core.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.Limits;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;

/** Both readers find the same cells in the same lines, up to the first broken quote, which both must see. */
public final class FastCsvComparison {
    private static final String BROKEN = "broken quotes";

    private record Row(long line, List<String> cells) {}

    private FastCsvComparison() {}

    /** @return how many rows were compared */
    public static int check(String written, char separator, char quote) {
        // FastCSV knows neither spaces around quotes nor the marks at a file's ends.
        String text = written.replace(" " + quote, "_" + quote)
                .replace(quote + " ", quote + "_")
                .replace('\uFEFF', '_')
                .replace('\u001A', '_');
        List<Object> ours = ours(text, separator, quote);
        assertThat(ours).isEqualTo(theirs(text, separator, quote));
        return ours.size();
    }

    private static List<Object> ours(String text, char separator, char quote) {
        Dialect dialect = new Dialect(new Sign(separator), new Sign(quote), new Sign(null));
        CsvRows rows = new CsvRows(new ByteArrayInputStream(text.getBytes(UTF_8)), dialect, Limits.DEFAULT);
        List<Object> found = new ArrayList<>();
        try {
            while (rows.next()) {
                if (rows.row().isMalformed()) {
                    found.add(BROKEN);
                    break;
                }
                found.add(new Row(rows.row().line(), rows.row().texts()));
            }
        } catch (FatalDataException e) {
            found.add(BROKEN);
        }
        return found;
    }

    private static List<Object> theirs(String text, char separator, char quote) {
        List<Object> found = new ArrayList<>();
        try {
            for (CsvRecord row : CsvReader.builder()
                    .fieldSeparator(separator)
                    .quoteCharacter(quote)
                    .skipEmptyLines(false)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .allowUnclosedQuote(false)
                    .ofCsvRecord(text)) {
                found.add(new Row(row.getStartingLineNumber(), row.getFields()));
            }
        } catch (CsvParseException e) {
            found.add(BROKEN);
        }
        return found;
    }
}
