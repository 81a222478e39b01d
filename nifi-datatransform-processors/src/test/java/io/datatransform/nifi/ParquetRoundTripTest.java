package io.datatransform.nifi;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.datatransform.DuckDb;
import io.datatransform.RandomJson;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.nifi.util.MockFlowFile;
import org.apache.parquet.format.ColumnOrder;
import org.apache.parquet.format.Util;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParquetRoundTripTest {
    private static final ObjectMapper JSON =
            new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);
    private static final List<List<String>> COLUMNS = List.of(
            List.of("true", "false"),
            List.of("0", "-7", "9223372036854775807", "-9223372036854775808"),
            List.of("0.1", "3", "-2.50e-7", "1e300", "123456.789"),
            List.of("0.1234567890123456789", "-1", "9223372036854775808", "-0.000000001"));

    @ParameterizedTest
    @ValueSource(strings = {"Snappy", "Zstandard", "Gzip", "None"})
    void duckDbReadsRandomNestedRecordsBack(String compression) throws IOException {
        for (int seed = 0; seed < 25; seed++) {
            RandomJson random = new RandomJson(seed);
            Supplier<String> nested = column(random, 4);
            Supplier<String> other = struct(random, 2);
            List<String> records = IntStream.range(0, 60)
                    .mapToObj(id -> "{\"id\":%d,\"a\":%s,\"b\":%s}".formatted(id, nested.get(), other.get()))
                    .toList();

            MockFlowFile file = Run.only(
                    Run.on("ConvertToParquet", Map.of("Compression", compression), String.join("\n", records)),
                    "success");

            List<String> rows = DuckDb.query(file.toByteArray(), "SELECT to_json(r) FROM %s r");
            assertThat(rows).hasSameSizeAs(records);
            for (int i = 0; i < rows.size(); i++) {
                assertThat(meaning(JSON.readTree(rows.get(i))))
                        .as("seed %d", seed)
                        .isEqualTo(meaning(JSON.readTree(records.get(i))));
            }
        }
    }

    @Test
    void declaredTypesAreThoseThatReadersSee() {
        byte[] file = Run.only(
                        Run.on(
                                "ConvertToParquet",
                                Map.of("Column Types", "t: timestamp\nd: date\nm: decimal(5,2)\ni: int\ns: string"),
                                "{\"t\":\"1969-12-31T09:00:00.000001+09:00\",\"d\":\"1900-01-01\",\"m\":-999.9,\"i\":\"12\",\"s\":{\"k\":1.10}}"),
                        "success")
                .toByteArray();

        assertThat(DuckDb.types(file))
                .containsExactly("t TIMESTAMP WITH TIME ZONE", "d DATE", "m DECIMAL(5,2)", "i INTEGER", "s VARCHAR");
        assertThat(DuckDb.query(file, "SELECT concat_ws(' ', t, d, m, i, s) FROM %s"))
                .containsExactly("1969-12-31 00:00:00.000001+00 1900-01-01 -999.90 12 {\"k\":1.10}");
    }

    /** Hive and Polars fail on a file that names any other order. */
    @Test
    void everyColumnHasTheOrderOfItsType() throws IOException {
        byte[] file = Run.only(
                        Run.on(
                                "ConvertToParquet",
                                Map.of("Column Types", "t: timestamp\nd: date\nm: decimal(5,2)\ni: int"),
                                "{\"x\":1.5,\"n\":1,\"s\":\"\",\"b\":true,\"xs\":[{\"y\":2.5}]}"),
                        "success")
                .toByteArray();
        int footerEnd = file.length - Integer.BYTES - "PAR1".length();
        int footerBytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(footerEnd);

        assertThat(Util.readFileMetaData(new ByteArrayInputStream(file, footerEnd - footerBytes, footerBytes))
                        .getColumn_orders())
                .hasSize(9)
                .allMatch(ColumnOrder::isSetTYPE_ORDER);
    }

    @Test
    void aDeclaredDoubleTakesEveryPrintingOfADouble() {
        Random random = new Random(1);
        List<Double> doubles = random.doubles(300)
                .mapToObj(fraction -> Math.scalb(fraction - 0.5, random.nextInt(-900, 900)))
                .toList();
        String content = doubles.stream()
                .map(each -> "{\"v\":" + new BigDecimal(each).round(new MathContext(random.nextInt(17, 60))) + "}")
                .collect(Collectors.joining("\n"));

        MockFlowFile file =
                Run.only(Run.on("ConvertToParquet", Map.of("Column Types", "v: double"), content), "success");

        assertThat(DuckDb.query(file.toByteArray(), "SELECT v FROM %s"))
                .map(Double::valueOf)
                .isEqualTo(doubles);
    }

    @Test
    void absentStructsAndListsStayInTheirRowsOverManyPages() {
        String content = IntStream.range(0, 45_000)
                .mapToObj(id -> id % 7001 == 0
                        ? "{\"id\":%d,\"s\":{\"xs\":[null,{\"a\":%<d}]}}".formatted(id)
                        : "{\"id\":" + id + "}")
                .collect(Collectors.joining("\n"));

        byte[] file = Run.only(Run.on("ConvertToParquet", Map.of(), content), "success")
                .toByteArray();

        assertThat(DuckDb.query(
                        file, "SELECT concat_ws(' ', count(*), count(s), count(*) FILTER (s.xs[2].a = id)) FROM %s"))
                .containsExactly("45000 7 7");
    }

    @Test
    void recordsThatWaitOnDiskKeepTheirPartitionAndOrder() {
        String content = IntStream.range(0, 9000)
                .mapToObj(id -> "{\"p\":%d,\"id\":%d,\"pad\":\"%s\"}\n".formatted(id % 3, id, "x".repeat(4000)))
                .collect(Collectors.joining());

        List<MockFlowFile> files = Run.on("ConvertToParquet", Map.of("Partition Fields", "p"), content)
                .getFlowFilesForRelationship("success");

        assertThat(files).hasSize(3);
        for (int p = 0; p < 3; p++) {
            files.get(p).assertAttributeEquals("partition.path", "p=" + p);
            assertThat(DuckDb.query(files.get(p).toByteArray(), "SELECT id FROM %s"))
                    .isEqualTo(IntStream.iterate(p, id -> id < 9000, id -> id + 3)
                            .mapToObj(Integer::toString)
                            .toList());
        }
    }

    private static Supplier<String> column(RandomJson random, int depth) {
        Supplier<String> values = switch (random.below(depth > 0 ? 5 : 2)) {
            case 0 -> random::string;
            case 1 -> {
                List<String> kind = random.oneOf(COLUMNS);
                yield () -> random.oneOf(kind);
            }
            case 2, 3 -> {
                Supplier<String> element = column(random, depth - 1);
                yield () -> random.array(random.below(4), element);
            }
            default -> struct(random, depth);
        };
        return () -> random.below(6) == 0 ? "null" : values.get();
    }

    private static Supplier<String> struct(RandomJson random, int depth) {
        List<String> names =
                new ArrayList<>(List.of("x", "Unit Price", "가격", "a.b").subList(0, 1 + random.below(4)));
        Map<String, Supplier<String>> fields = new HashMap<>();
        names.forEach(name -> fields.put(name, column(random, depth - 1)));
        return () -> {
            Collections.rotate(names, random.below(2));
            return names.stream()
                    .filter(name -> random.below(5) > 0)
                    .map(name -> '"' + name + "\":" + fields.get(name).get())
                    .collect(Collectors.joining(",", "{", "}"));
        };
    }

    /** A column cannot tell absent from null, nor one spelling of a number from another. */
    private static Object meaning(JsonNode node) {
        if (node.isObject()) {
            return node.propertyStream()
                    .filter(member -> !member.getValue().isNull())
                    .collect(Collectors.toMap(Map.Entry::getKey, member -> meaning(member.getValue())));
        }
        return node.isArray()
                ? node.valueStream().map(ParquetRoundTripTest::meaning).toList()
                : node.isNumber() ? node.decimalValue().stripTrailingZeros() : node;
    }
}
