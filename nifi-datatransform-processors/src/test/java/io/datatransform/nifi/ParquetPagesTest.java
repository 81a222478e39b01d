package io.datatransform.nifi;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.DuckDb;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files of many pages, in which dictionaries fill up and columns come late. DuckDB reads the JSON too, and is the judge. */
class ParquetPagesTest {
    private static final int ROWS = 70_000;
    private static final String TYPES =
            "money: decimal(12,2)\nwide: decimal(30,4)\nsmall: int\nday: date\nat: timestamp";
    private static final String COLUMNS =
            "{id:'BIGINT', few:'VARCHAR', turning:'VARCHAR', ratio:'DOUBLE', flag:'BOOLEAN', money:'DECIMAL(12,2)', wide:'DECIMAL(30,4)', small:'INTEGER', day:'DATE', \"at\":'TIMESTAMPTZ', xs:'STRUCT(a BIGINT, b VARCHAR[])[]', late:'VARCHAR'}";

    @TempDir
    Path folder;

    @Test
    void everyValueAndEveryBoundIsRight() throws IOException, SQLException {
        Random random = new Random(12);
        String json = IntStream.range(0, ROWS).mapToObj(i -> row(random, i)).collect(Collectors.joining("\n"));
        Path input = Files.writeString(folder.resolve("rows.jsonl"), json);
        Path file = Files.write(
                folder.resolve("rows.parquet"),
                Run.only(Run.on("ConvertToParquet", Map.of("Column Types", TYPES), json), "success")
                        .toByteArray());
        String written = "read_parquet('" + file + "')";
        String given = "read_json('" + input + "', columns = " + COLUMNS + ")";

        try (Connection connection =
                        DriverManager.getConnection("jdbc:duckdb:;autoinstall_known_extensions=false;threads=1");
                Statement sql = connection.createStatement()) {
            assertThat(first(sql, "SELECT count(*) FROM " + written)).isEqualTo("" + ROWS);
            assertThat(first(sql, "SELECT count(*) FROM (FROM " + given + " EXCEPT ALL FROM " + written + ")"))
                    .isEqualTo("0");
            for (String column :
                    List.of("id", "few", "turning", "ratio", "flag", "money", "wide", "small", "day", "late")) {
                String footer =
                        "SELECT [stats_min_value, stats_max_value, stats_null_count::VARCHAR]::VARCHAR FROM parquet_metadata('"
                                + file + "') WHERE path_in_schema = '" + column + "'";
                assertThat(first(sql, footer))
                        .as(column)
                        .isEqualTo(first(
                                sql,
                                "SELECT [min(%1$s)::VARCHAR, max(%1$s)::VARCHAR, (count(*) - count(%1$s))::VARCHAR]::VARCHAR FROM %2$s"
                                        .formatted(column, given)));
            }
            assertThat(first(
                            sql, "SELECT encodings FROM parquet_metadata('" + file + "') WHERE path_in_schema = 'few'"))
                    .contains("DICTIONARY");
        }
    }

    @Test
    void nanIsNoBoundAndIsStillFound() {
        String json = "{\"d\":\"NaN\"}\n".repeat(20_001) + "{\"d\":1.5} {\"d\":\"-Infinity\"} {\"d\":2}";
        byte[] file = Run.only(Run.on("ConvertToParquet", Map.of("Column Types", "d: double"), json), "success")
                .toByteArray();

        Map.of(
                        "isnan(d)",
                        "20001",
                        "d = 'NaN'::DOUBLE",
                        "20001",
                        "d > 5",
                        "20001",
                        "d = 1.5",
                        "1",
                        "d = '-inf'::DOUBLE",
                        "1")
                .forEach((condition, count) -> assertThat(
                                DuckDb.query(file, "SELECT count(*) FROM %s WHERE " + condition))
                        .as(condition)
                        .containsExactly(count));
    }

    private static String row(Random random, int i) {
        List<String> few = List.of("", "a", "ab", "same start 1", "same start 2", "가", "q\\\"\\n\\u00e9", "\\t\\/");
        StringJoiner row = new StringJoiner(",", "{", "}");
        row.add("\"id\":" + (i % 3 == 0 ? random.nextLong() : random.nextInt()));
        row.add("\"few\":" + (i / 20_000 == 1 ? "null" : "\"" + few.get(random.nextInt(few.size())) + "\""));
        row.add("\"turning\":\"" + (i < 25_000 ? i % 7 : i + "x".repeat(60)) + "\"");
        row.add("\"ratio\":" + (i % 2 == 0 ? random.nextGaussian() : random.nextInt(2000) / 8.0));
        row.add("\"flag\":" + (i % 11 == 0 ? "null" : random.nextBoolean()));
        row.add("\"money\":" + (random.nextInt(200_000) - 100_000)
                + List.of("", ".5", ".25", ".100").get(i % 4));
        row.add("\"wide\":\"" + random.nextLong() / (i + 1) + "." + (i % 10) + "\"");
        row.add("\"small\":" + random.nextInt(-50, 50) + (i % 9 == 0 ? ".0" : ""));
        row.add("\"day\":\"" + LocalDate.ofEpochDay(random.nextInt(-400, 400)) + "\"");
        row.add("\"at\":\"" + Instant.ofEpochMilli(random.nextLong(-1L << 40, 1L << 41)) + "\"");
        row.add("\"xs\":"
                + List.of(
                                "[{\"a\":" + i + ",\"b\":[\"x\",null]},null,{\"b\":[]},{}]",
                                "[]",
                                "null",
                                "[{\"b\":[\"" + i + "\"],\"a\":1}]")
                        .get(i % 4));
        return (i > 45_000 ? row.add("\"late\":\"" + i % 5 + "\"") : row).toString();
    }

    private static String first(Statement sql, String query) throws SQLException {
        try (ResultSet rows = sql.executeQuery(query)) {
            rows.next();
            return rows.getString(1);
        }
    }
}
