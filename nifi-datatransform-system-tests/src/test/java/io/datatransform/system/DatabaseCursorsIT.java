package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.TimeZone;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(JdbcDriver.class)
@ExtendWith(SharedDatabases.class)
class DatabaseCursorsIT {
    private final TimeZone ownZone = TimeZone.getDefault();

    @Parameter
    JdbcDriver driver;

    private TestDatabase database;

    @BeforeEach
    void connect(SharedDatabases.Servers servers) {
        database = servers.through(driver);
        TimeZone.setDefault(TimeZone.getTimeZone("America/New_York"));
    }

    @AfterEach
    void restoreZone() {
        TimeZone.setDefault(ownZone);
    }

    /** Each is a type and three rising values. */
    private List<List<String>> cursors() {
        List<List<String>> cursors = new ArrayList<>(List.of(
                List.of("bigint", "9007199254740992", "9007199254740993", "9007199254740994"),
                List.of(
                        "decimal(30,10)",
                        "0.0000000001",
                        "10000000000000000000.0000000001",
                        "10000000000000000000.0000000002"),
                List.of("varchar(9)", "a", "b\\\"?", "한"),
                List.of("char(4)", "a", "b", "c"),
                List.of("date", "1582-10-05", "1582-10-10", "2024-03-10"),
                List.of(
                        database.timestampType(),
                        "2024-03-10 02:30:00.000001",
                        "2024-03-10 02:30:00.000002",
                        "2024-03-10 03:00:00"),
                List.of(
                        database.instantType(),
                        "2024-11-03 05:30:00",
                        "2024-11-03 06:30:00",
                        "2024-11-03 06:30:00.000001")));
        if (!database.isPostgres()) {
            cursors.add(
                    List.of("bigint unsigned", "18446744073709551613", "18446744073709551614", "18446744073709551615"));
            cursors.add(List.of("year", "1999", "2000", "2024"));
        }
        return cursors;
    }

    @Test
    void followsEachTypeOfCursor() throws Exception {
        List<List<String>> cursors = cursors();
        if (database.isPostgres()) {
            cursors.add(List.of("timestamptz", "-infinity", "0044-03-15 10:00:00 BC", "0001-01-01 00:00:00 BC"));
            cursors.add(List.of("date", "0044-03-15 BC", "0001-01-01 BC", "0001-01-01"));
        } else {
            cursors.add(
                    List.of("datetime NOT NULL", "0000-00-00 00:00:00", "2024-00-00 00:00:00", "2024-01-01 00:00:00"));
            cursors.add(List.of("date", "0000-00-00", "2024-03-00", "2024-03-01"));
            cursors.add(List.of("decimal(6,2) zerofill", "0.5", "9", "10"));
            cursors.add(List.of("timestamp NULL", "0000-00-00 00:00:00", "1970-01-01 00:00:01", "2024-01-01 00:00:00"));
        }
        // Runs in quick succession would each wait for InnoDB to renew its list of transactions.
        String user = database.plainUser();
        for (List<String> cursor : cursors) {
            String table = database.table("id int PRIMARY KEY, c " + cursor.get(0));
            try (TableReader reader = new TableReader(
                    database,
                    "Table Name",
                    table,
                    "Cursor Column",
                    "c",
                    "Columns to Return",
                    "id",
                    "Late Row Window",
                    "0 sec")) {
                reader.pool.setUsername(user);
                for (int i = 1; i <= 3; i++) {
                    // The second ties with the saved cursor, behind the saved key.
                    for (int id : List.of(10 * i + 1, 10 * i, 10 * i + 2)) {
                        database.execute("INSERT INTO %s VALUES (%d, '%s')".formatted(table, id, cursor.get(i)));
                        assertThat(reader.read()).as("%s", cursor).isEqualTo(ids(id));
                    }
                    assertThat(reader.read()).as("%s", cursor).isEmpty();
                }
            }
        }
    }

    @Test
    void startsAtTheInitialValue() throws Exception {
        for (List<String> cursor : cursors()) {
            String table = database.table("id int PRIMARY KEY, c " + cursor.get(0));
            database.execute("INSERT INTO %s VALUES (1, '%s'), (2, '%s'), (3, '%s')"
                    .formatted(table, cursor.get(1), cursor.get(2), cursor.get(3)));
            try (TableReader reader = new TableReader(
                    database,
                    "Table Name",
                    table,
                    "Cursor Column",
                    "c",
                    "Columns to Return",
                    "id",
                    "Initial Cursor Value",
                    cursor.get(2))) {
                assertThat(reader.read()).as("%s", cursor).isEqualTo(ids(2, 3));
                assertThat(reader.read()).as("%s", cursor).isEmpty();
            }
        }
    }

    @Test
    void aCursorInTheFutureHidesNoLaterRow() throws Exception {
        String soon = LocalDateTime.now(ZoneOffset.UTC).plusHours(1).withNano(0).toString();
        String tomorrow =
                LocalDateTime.now(ZoneOffset.UTC).plusHours(20).withNano(0).toString();
        List<List<String>> cursors = new ArrayList<>(List.of(
                List.of(database.instantType(), soon, "2024-01-01"),
                List.of(database.timestampType(), soon, "2024-01-01"),
                List.of(database.timestampType(), tomorrow, "2024-01-01")));
        if (database.isPostgres()) {
            cursors.add(List.of("timestamptz", "20244-01-01", "2024-01-01"));
            cursors.add(List.of("date", "infinity", "2024-01-01"));
            cursors.add(List.of("numeric", "NaN", "1"));
        }
        for (List<String> cursor : cursors) {
            String table = database.table("id int PRIMARY KEY, c " + cursor.get(0));
            database.execute("INSERT INTO %s VALUES (1, '%s')".formatted(table, cursor.get(1)));
            try (TableReader reader = new TableReader(
                    database,
                    "Table Name",
                    table,
                    "Cursor Column",
                    "c",
                    "Columns to Return",
                    "id",
                    "Late Row Window",
                    "0 sec")) {
                assertThat(reader.readAnyway()).isEqualTo(ids(1));
                assertThat(reader.complaints())
                        .as("%s", cursor)
                        .hasSize(cursor.contains(soon) ? 0 : 1)
                        .allMatch(warning -> warning.contains("future"));
                assertThat(reader.read()).isEmpty();
                database.execute("INSERT INTO %s VALUES (2, '%s')".formatted(table, cursor.get(2)));
                assertThat(reader.read()).as("%s", cursor).isEqualTo(ids(2));
            }
        }
    }

    @Test
    void deliversTheLastOfSeveralUpdatesWithinOneTick() throws Exception {
        for (String type : List.of("date", "timestamp(0) NULL")) {
            String table = database.table("id int PRIMARY KEY, c " + type + ", v int");
            database.execute("INSERT INTO " + table + " VALUES (1, '2024-01-01', 1), (2, '2024-01-01', 1)");
            try (TableReader reader = new TableReader(
                    database, "Table Name", table, "Cursor Column", "c", "Columns to Return", "id, v")) {
                assertThat(reader.read()).hasSize(2);
                for (int value : List.of(2, 1)) {
                    database.execute("UPDATE " + table + " SET v = " + value + " WHERE id = 1");
                    assertThat(reader.read()).containsExactly("{\"id\":1,\"v\":" + value + "}");
                }
                assertThat(reader.read()).isEmpty();
            }
        }
    }

    @Test
    void takesNamesWithCapitalsSpacesAndHangul() throws Exception {
        String schema = "Sales " + driver;
        String table = "\"" + schema + "\".\"주문 Items_1\"";
        database.execute(
                "CREATE SCHEMA \"" + schema + "\"",
                "CREATE TABLE " + table
                        + " (\"Order No\" int, \"order\" varchar(9), \"수정 일시\" date, \"a\"\"`?b\" int, PRIMARY KEY (\"Order No\", \"order\"))",
                "INSERT INTO " + table + " VALUES (2, 'b', '2024-01-01', 1)");
        try (TableReader reader =
                new TableReader(database, "Table Name", schema + ".주문 Items_1", "Cursor Column", "수정 일시")) {
            assertThat(reader.read())
                    .containsExactly("{\"Order No\":2,\"order\":\"b\",\"수정 일시\":\"2024-01-01\",\"a\\\"`?b\":1}");

            database.execute("INSERT INTO " + table
                    + " VALUES (2, 'a', '2024-01-01', 2), (2, 'c', '2024-01-01', 3), (1, 'z', '2024-01-01', 4)");
            reader.runner.setProperty("Columns to Return", "order no, ORDER");
            assertThat(reader.read())
                    .containsExactlyInAnyOrder(
                            "{\"Order No\":2,\"order\":\"a\"}",
                            "{\"Order No\":2,\"order\":\"c\"}",
                            "{\"Order No\":1,\"order\":\"z\"}");
            assertThat(reader.read()).isEmpty();
        }
    }

    @Test
    void readsACustomQueryWithACondition() throws Exception {
        String table = database.table("id int PRIMARY KEY, doc json, at " + database.instantType());
        database.execute("INSERT INTO " + table
                + " VALUES (1, '{}', '2024-01-01'), (2, '{\"a\":1}', '2024-01-01'), (3, '{\"a\":1}', NULL)");
        String hasA = database.isPostgres() ? "doc::jsonb ?? 'a'" : "JSON_CONTAINS_PATH(doc, 'one', '$.a')";
        try (TableReader reader = new TableReader(
                database,
                "Custom Query",
                "SELECT id AS n, doc, at FROM " + table + " WHERE " + hasA + " -- why?",
                "Additional WHERE Clause",
                "n = 1 OR at IS NOT NULL",
                "Cursor Column",
                "at",
                "Key Columns",
                "n",
                "Columns to Return",
                "n, at")) {
            assertThat(reader.read()).containsExactly("{\"n\":2,\"at\":\"2024-01-01T00:00:00Z\"}");
            assertThat(reader.read()).isEmpty();
        }
    }

    @Test
    void takesACharCursorOfACustomQueryAsTheHelpSays() throws Exception {
        String table = database.table("id int, code char(3)");
        database.execute("INSERT INTO " + table + " VALUES (1, 'abc')");
        String query = "SELECT id, CONCAT(code) AS c FROM " + table;
        try (TableReader reader =
                new TableReader(database, "Custom Query", query, "Cursor Column", "c", "Key Columns", "id")) {
            assertThat(reader.read()).containsExactly("{\"id\":1,\"c\":\"abc\"}");
            assertThat(reader.read()).isEmpty();
        }
    }

    @Test
    void followsATableWhoseColumnsChange() throws Exception {
        String table = database.table("id int PRIMARY KEY");
        try (TableReader reader = new TableReader(database, "Table Name", table, "Cursor Column", "id")) {
            for (int id = 1; id <= 8; id++) {
                database.execute("INSERT INTO " + table + " VALUES (" + id + ")");
                assertThat(reader.read()).isEqualTo(ids(id));
            }
            database.execute("ALTER TABLE " + table + " ADD note text", "INSERT INTO " + table + " VALUES (9, 'new')");
            assertThat(reader.read()).containsExactly("{\"id\":9,\"note\":\"new\"}");
        }
    }

    @Test
    void takesAKeyThatSortsOtherwiseThanItsText() throws Exception {
        if (database.isPostgres()) {
            database.execute("CREATE TYPE size AS ENUM ('small', 'medium', 'large')");
        }
        String table = database.table(
                "c int, k " + (database.isPostgres() ? "size" : "enum('small', 'medium', 'large')") + " PRIMARY KEY");
        database.execute("INSERT INTO " + table + " VALUES (1, 'small'), (1, 'medium'), (1, 'large')");
        try (TableReader reader = new TableReader(database, "Table Name", table, "Cursor Column", "c")) {
            assertThat(reader.read()).hasSize(3);
            assertThat(reader.read()).isEmpty();
        }
    }

    @Test
    void takesKeysThatDifferOnlyPastWhatTheServerSorts() throws Exception {
        String table = database.table("id int, c int, k varchar(2000)");
        database.execute("INSERT INTO %s VALUES (1, 1, '%2$sc'), (2, 1, '%2$sa'), (3, 1, '%2$sb')"
                .formatted(table, "x".repeat(1500)));
        try (TableReader reader = new TableReader(
                database, "Table Name", table, "Cursor Column", "c", "Key Columns", "k", "Columns to Return", "id")) {
            assertThat(reader.read()).containsExactlyInAnyOrderElementsOf(ids(1, 2, 3));
            assertThat(reader.read()).isEmpty();
        }
    }

    @Test
    void verifyFailsOnAnInitialValueIfARunDoes() throws Exception {
        String table = database.table("id int PRIMARY KEY");
        try (TableReader reader =
                new TableReader(database, "Table Name", table, "Cursor Column", "id", "Initial Cursor Value", "0.5")) {
            boolean refused = reader.verify().stream().anyMatch(line -> line.startsWith("FAILED"));
            reader.readAnyway();
            assertThat(refused)
                    .isEqualTo(database.isPostgres())
                    .isEqualTo(!reader.complaints().isEmpty());
        }
    }

    private static List<String> ids(int... ids) {
        return IntStream.of(ids).mapToObj(id -> "{\"id\":" + id + "}").toList();
    }
}
