package io.datatransform.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.JsonText;
import io.datatransform.core.format.Formats;
import io.datatransform.core.format.csv.CsvFormat;
import io.datatransform.core.format.csv.FastCsvComparison;
import io.datatransform.core.format.csv.Header;
import io.datatransform.core.io.Content;
import io.datatransform.core.io.Copied;
import io.datatransform.core.io.ErrorHandling;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.schema.ColumnTypes;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** Any content gives valid JSON or is refused, wherever reads end. Any text in a quoted cell comes back as it was. FastCSV finds the same cells. */
public final class CsvTarget {
    private CsvTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        for (CsvFormat format : List.of(format(null, null, ""), format(',', '\\', ""))) {
            assertThat(read(() -> inPieces(input), format))
                    .isEqualTo(read(() -> new ByteArrayInputStream(input), format));
        }
        FastCsvComparison.check(new String(input, UTF_8), ',', '"');
        String cell = "x" + new String(input, UTF_8) + "x";
        byte[] quoted = ("a,b\n\"" + cell.replace("\"", "\"\"") + "\",1\n").getBytes(UTF_8);
        assertThat(read(() -> new ByteArrayInputStream(quoted), format(',', null, "a: string")))
                .isEqualTo(
                        new Reading(JsonText.values("{\"a\":" + JsonString.of(cell) + ",\"b\":1}"), List.of(), null));
    }

    private static CsvFormat format(Character separator, Character escape, String types) {
        return new CsvFormat(
                separator,
                '"',
                escape,
                Header.FIRST_ROW,
                null,
                null,
                null,
                List.of(),
                new ColumnTypes(types),
                null,
                Set.of(),
                UTF_8,
                false);
    }

    private static Reading read(Supplier<InputStream> content, CsvFormat format) {
        return Reading.of(Copied.of(
                Formats.csv(format),
                new Content.Stored(content, true, 0, Map.of()),
                Limits.DEFAULT,
                ErrorHandling.REJECT_RECORD));
    }

    private static InputStream inPieces(byte[] input) {
        return new ByteArrayInputStream(input) {
            @Override
            public int read(byte[] bytes, int from, int length) {
                return super.read(bytes, from, Math.min(length, 1 + input.length % 3));
            }

            @Override
            public int available() {
                return 0;
            }
        };
    }
}
