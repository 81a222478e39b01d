package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TimeZone;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@ExtendWith(SharedDatabases.class)
class DatabaseTypesIT {
    /** Each line is a type, a value in SQL, and that value in JSON. 02:30 on 10 March 2024 does not exist in New York. */
    private static final String ALL = """
            smallint | -32768 | -32768
            bigint | 9223372036854775807 | 9223372036854775807
            decimal(40,10) | 123456789012345678901234567890.1234567890 | 123456789012345678901234567890.1234567890
            decimal(12,10) | 0 | 0.0000000000
            decimal(12,10) | 0.0000000001 | 0.0000000001
            decimal(5,2) | -1.10 | -1.10
            double precision | 0.30000000000000004 | 0.30000000000000004
            float4 | 0.1 | 0.1
            float4 | 1234.5677 | 1234.5677
            boolean | true | true
            boolean | false | false
            varchar(20) | '한글 😀 "a" \\' | "한글 😀 \\"a\\" \\\\"
            text | '{"a":1}' | "{\\"a\\":1}"
            text | '' | ""
            date | '2024-03-10' | "2024-03-10"
            date | '1582-10-10' | "1582-10-10"
            date | '0001-01-01' | "0001-01-01"
            time(6) | '02:30:00.000120' | "02:30:00.00012"
            time | '10:00:00' | "10:00:00"
            bit(1) | B'1' | true
            """;

    private static final String POSTGRESQL = """
            timestamp | '2024-03-10 02:30:00.123456' | "2024-03-10T02:30:00.123456"
            timestamp | 'infinity' | "infinity"
            timestamptz | '2024-03-10 02:30:00.12+09' | "2024-03-09T17:30:00.12Z"
            timestamptz | '1800-01-01 00:00:00+00' | "1800-01-01T00:00:00Z"
            date | '0044-03-15 BC' | "-0043-03-15"
            date | '20244-01-01' | "+20244-01-01"
            timetz | '02:30:00.5+09' | "17:30:00.5Z"
            interval | '1 day 02:00:00.5' | "P1DT2H0.5S"
            numeric | 'NaN' | "NaN"
            float8 | '-Infinity' | "-Infinity"
            float8 | 1e300 | 1e+300
            float4 | 'NaN' | "NaN"
            money | 1234.5 | 1234.50
            bytea | '\\x00ff10' | "AP8Q"
            bit(4) | B'0101' | "0101"
            varbit | B'1' | "1"
            char(3) | 'a' | "a  "
            inet | '192.0.2.1' | "192.0.2.1"
            xml | '<a/>' | "<a/>"
            int4range | '[1,3)' | "[1,3)"
            mood | 'glad' | "glad"
            amount | 7 | 7
            jsonb | '{"a": 1.10}' | {"a":1.10}
            int[] | '{1,300,70000}' | [1,300,70000]
            int[] | '{}' | []
            int[][] | '{{1,2},{3,NULL}}' | [[1,2],[3,null]]
            numeric[] | '{1.10,NaN}' | [1.10,"NaN"]
            text[] | '{"a,b","NULL",NULL,한}' | ["a,b","NULL",null,"한"]
            char(2)[] | '{a}' | ["a "]
            inet[] | '{192.0.2.1}' | ["192.0.2.1"]
            boolean[] | '{t,f}' | [true,false]
            bytea[] | ARRAY['\\x00ff10'::bytea] | ["AP8Q"]
            jsonb[] | ARRAY['{"a":1}'::jsonb] | [{"a":1}]
            mood[] | '{glad}' | ["glad"]
            amount[] | '{7}' | [7]
            moment[] | '{"2024-03-10 02:30:00+09"}' | ["2024-03-09T17:30:00Z"]
            "Other".picture[] | ARRAY['\\x00ff10'::bytea] | ["AP8Q"]
            money[] | '{1234.5}' | [1234.50]
            interval[] | '{1 day}' | ["P1D"]
            timestamp[] | '{"2024-03-10 02:30:00"}' | ["2024-03-10T02:30:00"]
            timestamptz[] | '{"2024-03-10 02:30:00+09"}' | ["2024-03-09T17:30:00Z"]
            """;

    private static final String NOT_MYSQL = """
            uuid | 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11' | "a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11"
            json | '{"b": 1.10, "a": [1e400, null, "한"]}' | {"b":1.10,"a":[1e400,null,"한"]}
            """;

    private static final String MARIADB = NOT_MYSQL + """
            inet6 | '2001:db8::1' | "2001:db8::1"
            """;

    /** It stores JSON parsed, with its keys sorted. */
    private static final String MYSQL = """
            json | '{"b": 1.5, "a": [null, "한"]}' | {"a":[null,"한"],"b":1.5}
            """;

    private static final String MYSQL_AND_MARIADB = """
            datetime(6) | '2024-03-10 02:30:00.123456' | "2024-03-10T02:30:00.123456"
            timestamp(3) NULL | '2024-03-10 02:30:00.12' | "2024-03-10T02:30:00.12Z"
            date | '0000-00-00' | "0000-00-00"
            date | '2024-03-00' | "2024-03-00"
            datetime | '0000-00-00 00:00:00' | "0000-00-00T00:00:00"
            timestamp NULL | '0000-00-00 00:00:00' | "0000-00-00T00:00:00Z"
            time | '-838:59:59' | "-838:59:59"
            year | 2024 | 2024
            tinyint unsigned | 255 | 255
            int unsigned | 4294967295 | 4294967295
            bigint unsigned | 18446744073709551615 | 18446744073709551615
            int(5) zerofill | 42 | 42
            decimal(6,2) zerofill | 0.5 | 0.50
            double | 1e300 | 1e300
            double | 100 | 100
            tinyint(1) | 7 | 7
            bit(4) | B'0101' | 5
            bit(64) | 18446744073709551615 | 18446744073709551615
            enum('sad','glad') | 'glad' | "glad"
            set('a','b') | 'a,b' | "a,b"
            longtext | '[1]' | "[1]"
            varchar(5) COLLATE utf8mb4_bin | '한' | "한"
            varchar(5) CHARACTER SET latin1 | 'é' | "é"
            varchar(5) CHARACTER SET euckr | '똠방각하' | "똠방각하"
            varchar(5) CHARACTER SET sjis | '表' | "表"
            binary(3) | X'00ff10' | "AP8Q"
            blob | X'00ff10' | "AP8Q"
            point | POINT(0, 0) | "AAAAAAEBAAAAAAAAAAAAAAAAAAAAAAAAAA=="
            """;

    /** PostgreSQL's driver changes its format after the fifth. */
    private static final int EXECUTIONS = 7;

    @ParameterizedTest
    @EnumSource
    void writesEveryTypeExactlyInEveryZone(JdbcDriver driver, SharedDatabases.Servers servers) throws Exception {
        TestDatabase database = servers.through(driver);
        if (database.isPostgres()) {
            database.execute(
                    "CREATE TYPE mood AS ENUM ('sad', 'glad')",
                    "CREATE DOMAIN amount AS int",
                    "CREATE DOMAIN instant AS timestamptz",
                    "CREATE DOMAIN moment AS instant",
                    "CREATE SCHEMA \"Other\"",
                    "CREATE DOMAIN \"Other\".picture AS bytea");
        }
        List<String[]> cases = (ALL
                        + (database.isPostgres()
                                ? NOT_MYSQL + POSTGRESQL
                                : MYSQL_AND_MARIADB + (database.isMySql() ? MYSQL : MARIADB)))
                .lines()
                .map(line -> line.split(" \\| "))
                .toList();
        String table = database.table("id int PRIMARY KEY, " + joined(cases, i -> "c" + i + " " + cases.get(i)[0]));
        database.execute(
                "INSERT INTO " + table + " VALUES (1, " + joined(cases, i -> cases.get(i)[1]) + ")",
                "INSERT INTO " + table + " (id) VALUES (2)");

        TimeZone own = TimeZone.getDefault();
        try {
            for (String zone : List.of("UTC", "America/New_York", "Asia/Seoul", "Pacific/Chatham")) {
                TimeZone.setDefault(TimeZone.getTimeZone(zone));
                try (TableReader reader = new TableReader(database, "Table Name", table)) {
                    for (int i = 0; i < EXECUTIONS; i++) {
                        assertRows(reader.read(), cases, zone + ", run " + (i + 1));
                    }
                }
            }
        } finally {
            TimeZone.setDefault(own);
        }
    }

    @ParameterizedTest
    @EnumSource(names = "POSTGRESQL", mode = EnumSource.Mode.EXCLUDE)
    void readsInvisibleColumns(JdbcDriver driver, SharedDatabases.Servers servers) throws Exception {
        TestDatabase database = servers.through(driver);
        String table = database.table("id int INVISIBLE DEFAULT 0 PRIMARY KEY, a int, b int INVISIBLE");
        database.execute("INSERT INTO " + table + " (id, a, b) VALUES (1, 2, 3)");
        try (TableReader reader = new TableReader(database, "Table Name", table, "Cursor Column", "b")) {
            assertThat(reader.read()).containsExactly("{\"a\":2,\"id\":1,\"b\":3}");
        }
    }

    @ParameterizedTest
    @EnumSource
    void typesReachParquet(JdbcDriver driver, SharedDatabases.Servers servers, @TempDir Path folder) throws Exception {
        TestDatabase database = servers.through(driver);
        String table = database.table(
                "i int, price decimal(12,2), d double precision, t %s, z %s, day date, ok boolean, b %s, n %s"
                        .formatted(
                                database.timestampType(),
                                database.instantType(),
                                database.isPostgres() ? "bytea" : "blob",
                                database.isPostgres() ? "numeric" : "decimal(65,30)"));
        database.execute("INSERT INTO " + table
                + " VALUES (1, 0.10, 2, '2024-03-10 02:30:00.123456', '2024-03-10 02:30:00', NULL, true, 'abc', 1)");
        try (TableReader reader = new TableReader(database, "Table Name", table)) {
            assertThat(DuckDb.text(Files.write(folder.resolve("t.parquet"), reader.readAsParquet()))
                            .lines())
                    .containsExactly(
                            "i INTEGER, price DECIMAL(12,2), d DOUBLE, t TIMESTAMP WITH TIME ZONE, z TIMESTAMP WITH TIME ZONE, day DATE, ok BOOLEAN, b BLOB, n DECIMAL(38,18)",
                            "{\"i\":1,\"price\":0.1,\"d\":2.0,\"t\":\"2024-03-10 02:30:00.123456+00\",\"z\":\"2024-03-10 02:30:00+00\","
                                    + "\"day\":null,\"ok\":true,\"b\":\"abc\",\"n\":1.000000000000000000}");
        }
    }

    @Test
    void aSessionThatRoundsFloatsChangesNoDigit(SharedDatabases.Servers servers) throws Exception {
        try (TableReader reader = new TableReader(
                servers.through(JdbcDriver.POSTGRESQL),
                "Custom Query",
                "SELECT 0.30000000000000004::float8 AS d, ARRAY[1234.5677::float4] AS f")) {
            reader.pool.setConnectionInitSqls(List.of("SET extra_float_digits = 0"));
            assertThat(reader.read()).containsExactly("{\"d\":0.30000000000000004,\"f\":[1234.5677]}");
        }
    }

    private static void assertRows(List<String> lines, List<String[]> cases, String when) {
        assertThat(lines).hasSize(2).last().isEqualTo("{\"id\":2," + joined(cases, i -> "\"c" + i + "\":null") + "}");
        String[] cells = lines.get(0).replaceFirst("}$", "").split(",\"c\\d+\":");
        SoftAssertions.assertSoftly(softly -> IntStream.range(0, cases.size())
                .forEach(i -> softly.assertThat(cells[i + 1])
                        .as("%s in %s", cases.get(i)[0], when)
                        .isEqualTo(cases.get(i)[2])));
    }

    private static String joined(List<String[]> cases, IntFunction<String> text) {
        return IntStream.range(0, cases.size()).mapToObj(text).collect(Collectors.joining(","));
    }
}
