package io.datatransform.core.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.core.record.Value;
import io.datatransform.nifi.H2Pool;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs with a clock of its own, and with the state going through its saved form each time. */
class IncrementalReadTest implements Delivery {
    private static final Duration WINDOW = Duration.ofMinutes(5);

    private final H2Pool pool = new H2Pool();
    private final List<String> rows = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private Map<String, String> state = Map.of();
    private Instant now = Instant.parse("2025-01-01T00:00:00Z");
    private int batchSize = 10_000;
    private int batchesLeft;
    private String query = "";
    private ZoneId zone;

    @AfterEach
    void dropDatabase() throws SQLException {
        pool.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void everyCommittedVersionComesOnceAmongSlowTransactionsAndStops(int seed) throws SQLException {
        pool.execute("CREATE TABLE t (id INT PRIMARY KEY, c INT)");
        Random random = new Random(seed);
        batchSize = 3;
        TreeMap<Integer, List<int[]>> commitsByMinute = new TreeMap<>();
        List<String> expected = new ArrayList<>();
        List<String> delivered = new ArrayList<>();
        for (int minute = 0; minute < 60; minute++) {
            for (int i = 0; minute < 50 && i < 6; i++) {
                int[] row = {random.nextInt(1000) * 1000 + minute * 10 + i, random.nextInt(20) == 0 ? -1 : minute / 2};
                commitsByMinute
                        .computeIfAbsent(minute + random.nextInt(5), later -> new ArrayList<>())
                        .add(row);
            }
            for (int[] row : commitsByMinute.getOrDefault(minute, List.of())) {
                String cursor = row[1] < 0 ? "null" : "" + row[1];
                pool.execute("INSERT INTO t VALUES (" + row[0] + ", " + cursor + ")");
                expected.add("{\"ID\":" + row[0] + ",\"C\":" + cursor + "}");
            }
            delivered.addAll(run(minute < 55 ? 1 + random.nextInt(3) : 100));
            now = now.plusSeconds(60);
        }
        assertThat(delivered).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(state.get("floor")).isEqualTo("24");
    }

    @Test
    void manyRowsWithOneCursorFitTheStateAndDoNotRepeat() throws SQLException {
        pool.execute("CREATE TABLE t (id INT PRIMARY KEY, c INT) AS SELECT x * 2, 7 FROM SYSTEM_RANGE(1, 70000)");
        assertThat(run(5)).hasSize(50_000);
        assertThat(run(100)).hasSize(20_000);
        assertThat(state.values()).allMatch(value -> value.length() < 65_000);
        assertThat(state.toString().length()).isLessThan(512_000);

        pool.execute(
                "INSERT INTO t VALUES (3, 7), (5, 6); DELETE FROM t WHERE id BETWEEN 1000 AND 30000; UPDATE t SET c = 8 WHERE id = 2");
        assertThat(run(100))
                .containsExactlyInAnyOrder("{\"ID\":3,\"C\":7}", "{\"ID\":5,\"C\":6}", "{\"ID\":2,\"C\":8}");

        now = now.plus(WINDOW).plusSeconds(60);
        assertThat(run(100)).isEmpty();
        assertThat(state.toString().length()).isLessThan(1000);
        assertThat(warnings).isEmpty();
    }

    @Test
    void tooManyDifferencesRepeatOnceAndLoseNothing() throws SQLException {
        pool.execute("CREATE TABLE t (id INT PRIMARY KEY, c INT) AS SELECT x * 2, x * 2 FROM SYSTEM_RANGE(1, 50000)");
        run(100);
        pool.execute("INSERT INTO t SELECT x * 2 - 1, x * 2 - 1 FROM SYSTEM_RANGE(1, 30000)");
        now = now.plus(WINDOW).plusSeconds(60);

        List<String> repeated = new ArrayList<>(run(2));
        repeated.addAll(run(100));
        assertThat(new HashSet<>(repeated)).hasSize(80_000).hasSameSizeAs(repeated);
        assertThat(warnings).singleElement().asString().contains("delivered again");
        assertThat(run(100)).isEmpty();
    }

    @Test
    void aCursorInTheFutureHidesNoLaterRow() throws SQLException {
        pool.execute("CREATE TABLE t (id INT PRIMARY KEY, c DATE) AS SELECT 1, DATE '2205-01-01'");
        run(100);
        now = now.plus(Duration.ofDays(1));
        run(100);
        pool.execute("INSERT INTO t VALUES (2, '2025-01-02')");
        assertThat(run(100)).containsExactly("{\"ID\":2,\"C\":\"2025-01-02\"}");
        assertThat(warnings)
                .singleElement()
                .asString()
                .contains("'C'", "future")
                .doesNotContain("2205");
    }

    @ParameterizedTest
    @ValueSource(ints = {-11, -5, 0, 9})
    void aLocalTimeThatIsHoursAheadHidesNoLaterRow(int offset) throws SQLException {
        pool.execute("CREATE TABLE t (id INT PRIMARY KEY, c TIMESTAMP)");
        ZoneOffset local = ZoneOffset.ofHours(offset);
        insert(0, LocalDateTime.ofInstant(now, local).plusHours(3));
        assertThat(run(100)).hasSize(1);
        for (int id = 1; id <= 60; id++) {
            now = now.plus(Duration.ofMinutes(30));
            assertThat(run(100)).isEmpty();
            insert(id, LocalDateTime.ofInstant(now, local));
            assertThat(run(100)).hasSize(1);
        }
        assertThat(state.get("floor")).startsWith("\"202");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aDeclaredZoneLetsTheFloorFollowAndLosesNoRowInAutumn() throws SQLException {
        pool.execute("CREATE TABLE t (id INT PRIMARY KEY, c TIMESTAMP)");
        zone = ZoneId.of("America/New_York");
        now = Instant.parse("2025-11-02T04:00:00Z");
        for (int id = 0; id < 24; id++) {
            now = now.plus(Duration.ofMinutes(10));
            assertThat(run(100)).isEmpty();
            insert(id, LocalDateTime.ofInstant(now, zone));
            assertThat(run(100)).hasSize(1);
        }
        assertThat(state.get("floor")).isEqualTo("\"2025-11-02T02:50:00\"");
    }

    /** With many rows the state is a sketch. */
    @ParameterizedTest
    @ValueSource(ints = {5, 46_000})
    void theLastVersionComesThoughTheCursorStays(int count) throws SQLException {
        pool.execute(
                "CREATE TABLE t (id INT PRIMARY KEY, c DATE, v INT) AS SELECT x, DATE '2025-01-01', 0 FROM SYSTEM_RANGE(1, "
                        + count + ")");
        assertThat(run(100)).hasSize(count);
        for (int value : List.of(1, 0)) {
            now = now.plus(Duration.ofHours(7));
            pool.execute("UPDATE t SET v = " + value + " WHERE id = 2");
            assertThat(run(100)).containsExactly("{\"ID\":2,\"C\":\"2025-01-01\",\"V\":" + value + "}");
        }
        assertThat(run(100)).isEmpty();
    }

    @Test
    void aRowThatGetsItsValueBackAfterAStopComesAgain() throws SQLException {
        pool.execute("CREATE TABLE t (id INT PRIMARY KEY, c INT, v INT) AS SELECT 1, 7, 0");
        batchSize = 1;
        run(100);
        for (int value : List.of(1, 0)) {
            pool.execute("UPDATE t SET v = " + value);
            assertThat(run(1)).containsExactly("{\"ID\":1,\"C\":7,\"V\":" + value + "}");
        }
    }

    @Test
    void neitherANewColumnNorOneThatChangesByItselfRepeatsRows() throws SQLException {
        pool.execute("CREATE TABLE t (id INT PRIMARY KEY, c INT, v INT) AS SELECT x, 7, 0 FROM SYSTEM_RANGE(1, 3)");
        query = "SELECT t.*, CURRENT_TIMESTAMP(0) AS loaded, RANDOM_UUID() AS batch FROM t";
        assertThat(run(100)).hasSize(3);
        pool.execute("ALTER TABLE t ADD w INT DEFAULT 5");
        assertThat(run(100)).isEmpty();
        pool.execute("UPDATE t SET w = 6 WHERE id = 2");
        assertThat(run(100)).singleElement().asString().startsWith("{\"ID\":2,\"C\":7,\"V\":0,\"W\":6,");
    }

    @Test
    void theFloorRisesThoughTheDatabasesClockIsAhead() throws SQLException {
        pool.execute("CREATE TABLE t (id INT PRIMARY KEY, c TIMESTAMP WITH TIME ZONE)");
        for (int minute = 0; minute < 140; minute++) {
            now = now.plus(Duration.ofMinutes(1));
            pool.execute("INSERT INTO t VALUES (" + minute + ", '" + now.plus(Duration.ofHours(2)) + "')");
            assertThat(run(100)).hasSize(1);
        }
        assertThat(state.get("floor")).contains("Z");
        assertThat(warnings).isEmpty();
    }

    @Test
    void keysThatAreNotUniqueRepeatRatherThanLose() throws SQLException {
        pool.execute("CREATE TABLE t (id INT, c INT, v INT) AS SELECT 1, 1, 1");
        run(100);
        pool.execute("INSERT INTO t VALUES (1, 1, 2)");
        assertThat(run(100)).contains("{\"ID\":1,\"C\":1,\"V\":2}");
        pool.execute("INSERT INTO t VALUES (1, 1, 3)");
        assertThat(run(100)).contains("{\"ID\":1,\"C\":1,\"V\":3}");
        assertThat(run(100)).isEmpty();
    }

    private void insert(int id, LocalDateTime time) {
        pool.execute("INSERT INTO t VALUES (" + id + ", '" + time.format(DateTimeFormatter.ISO_LOCAL_DATE_TIME) + "')");
    }

    private List<String> run(int batches) throws SQLException {
        rows.clear();
        batchesLeft = batches;
        try (Connection connection = pool.getConnection();
                Database database = new Database(connection, 1000)) {
            new Extraction(
                            database,
                            new Request("t", query, "", "", "c", "id", "", WINDOW, zone),
                            state,
                            Clock.fixed(now, ZoneOffset.UTC))
                    .run(this);
        }
        return List.copyOf(rows);
    }

    @Override
    public boolean add(Value row) {
        rows.add(row.toString());
        return rows.size() % batchSize == 0;
    }

    @Override
    public void send(Map<String, String> saved) {
        state = saved;
        batchesLeft--;
    }

    @Override
    public boolean awaitRoom(boolean resumable) {
        return batchesLeft > 0;
    }

    @Override
    public void warn(String message) {
        warnings.add(message);
    }
}
