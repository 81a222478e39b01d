package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatabaseSqliteIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            datetime | '2024-03-10 02:30:15' | "2024-03-10T02:30:15"
            datetime | '2024-03-10 02:30:15.123456' | "2024-03-10T02:30:15.123456"
            timestamp | '2024-03-10 02:30:15.10+09:00' | "2024-03-10T02:30:15.10+09:00"
            datetime | 1710037815 | 1710037815
            datetime | 'not yet' | "not yet"
            date | '2024-03-10' | "2024-03-10"
            date | '2024-03-10 02:30' | "2024-03-10T02:30"
            time | '02:30' | "02:30"
            integer | 9223372036854775807 | 9223372036854775807
            integer | 'n/a' | "n/a"
            real | 0.30000000000000004 | 0.30000000000000004
            boolean | 1 | true
            boolean | 'yes' | "yes"
            text | '007' | "007"
            text | X'00ff10' | "AP8Q"
            blob | 'text' | "text"
            json | '{"a":1.10}' | {"a":1.10}
            `` | 7 | 7
            """)
    void aValueIsReadAsItIsStored(String type, String value, String json) throws Exception {
        execute("CREATE TABLE t (v " + type + ")", "INSERT INTO t VALUES (" + value + "), (NULL)");
        try (TableReader reader = new TableReader(url(), "Table Name", "t")) {
            assertThat(reader.read()).containsExactly("{\"v\":" + json + "}", "{\"v\":null}");
        }
    }

    /** Each line is a type, Initial Cursor Value, a value below that, and three that rise from it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            datetime | 2024-03-10 02:00:00 | '2024-03-10 01:00:00' | '2024-03-10 02:00:00' | '2024-03-10T03:00:00' | '2024-03-10 04:00:00.5'
            datetime | 2024-03-10 | 1700000000 | 1710037815 | 1710037816000 | 2460400.5
            date | 2024-03-10 | '2024-03-09' | '2024-03-10' | '2024-03-11' | '2024-03-12'
            integer | 9007199254740992 | 9 | 9007199254740992 | 9007199254740993 | 9007199254740994
            real | 0.1 | 0 | 0.1 | 0.30000000000000004 | 1e30
            text | 10 | '1' | '10' | '2' | 'a'
            """)
    void followsACursor(String type, String initial, String below, String first, String second, String third)
            throws Exception {
        execute("CREATE TABLE t (id integer PRIMARY KEY, c " + type + ")", "INSERT INTO t VALUES (0, " + below + ")");
        try (TableReader reader = new TableReader(
                url(),
                "Table Name",
                "t",
                "Cursor Column",
                "c",
                "Initial Cursor Value",
                initial,
                "Late Row Window",
                "0 sec")) {
            int id = 100;
            for (String value : new String[] {first, first, second, second, third}) {
                execute("INSERT INTO t VALUES (" + --id + ", " + value + ")");
                assertThat(reader.read()).singleElement().asString().startsWith("{\"id\":" + id + ",");
                assertThat(reader.read()).isEmpty();
            }
        }
    }

    @Test
    void seesAnUpdateWithinASecond() throws Exception {
        execute(
                "CREATE TABLE t (id integer PRIMARY KEY, c datetime, v int)",
                "INSERT INTO t VALUES (1, '2024-03-10 02:30:15', 1)");
        try (TableReader reader = new TableReader(url(), "Table Name", "t", "Cursor Column", "c")) {
            assertThat(reader.verify()).allMatch(line -> line.startsWith("SUCCESSFUL"));
            assertThat(reader.read()).hasSize(1);
            execute("UPDATE t SET v = 2");
            assertThat(reader.read()).containsExactly("{\"id\":1,\"c\":\"2024-03-10T02:30:15\",\"v\":2}");
        }
    }

    private String url() {
        return "jdbc:sqlite:" + folder.resolve("test.db");
    }

    private void execute(String... statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url())) {
            TestDatabase.execute(connection, statements);
        }
    }
}
