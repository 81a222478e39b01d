package io.datatransform.core.format.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.core.io.Content;
import io.datatransform.core.io.InputRecord;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.Source;
import io.datatransform.core.record.Limits;
import io.datatransform.core.schema.ColumnTypes;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CsvReaderTest {
    private static final List<String> PARTS = List.of(
            "a",
            "long enough for a word",
            "우유",
            "😀",
            "©",
            "§",
            "þ",
            ",",
            ";",
            "\t",
            "\"",
            "'",
            "\n",
            "\r",
            "\r\n",
            " ",
            "\\",
            "1",
            "\0");

    @Test
    void findsTheCellsThatFastCsvFinds() {
        int rows = 0;
        for (int seed = 0; seed < 3000; seed++) {
            Random random = new Random(seed);
            char separator = ",;\t§".charAt(random.nextInt(4));
            String quote = List.of("\"", "\"", "'", "þ").get(random.nextInt(4));
            boolean tidy = seed % 2 == 0;
            StringBuilder csv = new StringBuilder();
            for (int cells = random.nextInt(seed < 20 ? 20_000 : 120); cells > 0; cells--) {
                StringBuilder cell = new StringBuilder();
                random.ints(random.nextInt(4), 0, PARTS.size()).forEach(i -> cell.append(PARTS.get(i)));
                csv.append(
                        random.nextBoolean()
                                ? quote + cell.toString().replace(" ", "").replace(quote, quote + quote) + quote
                                : tidy ? cell.toString().replace(quote, "") : cell);
                csv.append(
                        random.nextInt(4) > 0
                                ? separator
                                : List.of("\n", "\r", "\r\n", tidy ? "\n\n" : "")
                                        .get(random.nextInt(4)));
            }
            rows += FastCsvComparison.check(csv.toString(), separator, quote.charAt(0));
        }
        assertThat(rows).isGreaterThan(50_000);
    }

    @Test
    void declaredColumnsDoNotWaitForTheEnd() {
        ByteArrayInputStream in = new ByteArrayInputStream(("id,price\n" + "1,2.50\n".repeat(100_000)).getBytes(UTF_8));
        try (RunContext run = new RunContext(Limits.DEFAULT, null, Set.of())) {
            Source source = open(in, "id: int\nprice: decimal(5,2)", run);

            assertThat(((InputRecord) source.next()).value()).hasToString("{\"id\":1,\"price\":2.50}");
            assertThat(in.available()).isGreaterThan(500_000);
        }
    }

    @Test
    void rowsComeBackFromTheTemporaryFileWithTheTypeThatTheLastOneGives() {
        StringBuilder csv = new StringBuilder("id,text\n");
        int rows = 20_000;
        for (int i = 0; i < rows; i++) {
            csv.append(i + ",\"" + "x".repeat(i % 2000) + "\"\"\"\n");
        }
        try (RunContext run = new RunContext(Limits.DEFAULT, null, Set.of())) {
            Source source = open(new ByteArrayInputStream((csv + "007,x\n").getBytes(UTF_8)), "", run);

            for (int i = 0; i < rows; i++) {
                assertThat(((InputRecord) source.next()).value())
                        .hasToString("{\"id\":\"" + i + "\",\"text\":\"" + "x".repeat(i % 2000) + "\\\"\"}");
            }
            assertThat(source.next()).isInstanceOf(InputRecord.class);
            assertThat(source.next()).isNull();
        }
    }

    private static Source open(ByteArrayInputStream in, String types, RunContext run) {
        CsvFormat format = new CsvFormat(
                null,
                '"',
                null,
                Header.FIRST_ROW,
                1,
                0,
                null,
                List.of(),
                new ColumnTypes(types),
                null,
                Set.of(),
                UTF_8,
                false);
        return new CsvSource(new Content.Stored(() -> in, false, in.available(), Map.of()), format, run);
    }
}
