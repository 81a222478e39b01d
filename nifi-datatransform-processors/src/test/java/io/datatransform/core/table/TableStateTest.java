package io.datatransform.core.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.datatransform.core.format.parquet.Compression;
import io.datatransform.core.io.Spool;
import io.datatransform.core.json.EmbeddedJson;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.schema.ColumnTypes;
import io.datatransform.core.schema.DriftRules;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TableStateTest {
    private final AtomicReference<Map<String, String>> stored = new AtomicReference<>(Map.of());
    private final SharedState shared = new SharedState() {
        @Override
        public Map<String, String> read() {
            return stored.get();
        }

        @Override
        public boolean replace(Map<String, String> read, Map<String, String> changed) {
            Thread.yield();
            return stored.compareAndSet(read, Map.copyOf(changed));
        }
    };

    @Test
    void aStatementComesAgainUntilItsDeliveryIsKnown() {
        SortedMap<String, String> rolledBack = add("t", "{\"a\":1}");
        SortedMap<String, String> retried = add("t", "{\"a\":1}");

        assertThat(retried).hasSize(1).isEqualTo(rolledBack);
        new TableState(shared, "t").delivered(retried.keySet());
        assertThat(add("T", "{\"a\":1}")).isEmpty();
    }

    @Test
    void tablesKeepTheirOwnStatements() {
        add("db.t", "{\"a\":1}");

        assertThat(add("t", "{\"a\":\"x\"}").values())
                .singleElement()
                .asString()
                .contains("`t`", "`a` string");
    }

    @Test
    void aLayoutFromAnOutdatedTableIsRefused() {
        add("t", "{\"a\":1}");

        assertThat(new TableState(shared, "t").update(Table.NEW, layout(Table.NEW, "{\"a\":\"x\"}"), "s3://b/", 0))
                .isNull();
    }

    @Test
    void racingTasksDescribeEachColumnOnce() throws InterruptedException {
        Map<String, String> statements = new ConcurrentHashMap<>();
        ExecutorService tasks = Executors.newFixedThreadPool(8);
        IntStream.range(0, 100)
                .forEach(i -> tasks.execute(() -> {
                    SortedMap<String, String> made = add("t", "{\"c" + i + "\":1}");
                    statements.putAll(made);
                    new TableState(shared, "t").delivered(made.keySet());
                }));
        tasks.shutdown();
        assertThat(tasks.awaitTermination(1, TimeUnit.MINUTES)).isTrue();

        JsonObject columns = new TableState(shared, "t").read().columns();
        assertThat(columns.size()).isEqualTo(100);
        assertThat(new TreeMap<>(statements)
                        .values().stream().map(sql -> sql.replaceFirst("(?s).*`(c\\d+)` bigint.*", "$1")))
                .containsExactlyElementsOf(IntStream.range(0, 100)
                        .mapToObj(i -> columns.key(i).text())
                        .toList());
    }

    @Test
    void aNodeWhoseClockIsBehindStillComesAfterWhatItBuildsOn() {
        TableState.Pending creation = add("t", "{\"a\":1}", "s3://b/", 9_000);
        new TableState(shared, "t").delivered(creation.statements().keySet());
        TableState.Pending onlyPartitions = add("t", "{\"a\":1}", "s3://b/", 1_000);
        TableState.Pending addition = add("t", "{\"b\":1}", "s3://b/", 1_000);

        assertThat(onlyPartitions.time()).isGreaterThan(creation.time());
        assertThat(addition.time()).isGreaterThan(creation.time());
    }

    @Test
    void aRepeatedLocationComesBeforeTheNextOne() {
        add("t", "{\"a\":1}", "s3://b/1/", 1_000);
        add("t", "{\"a\":1}", "s3://b/2/", 2_000);
        TableState.Pending repeat = add("t", "{\"a\":1}", "s3://b/2/", 9_000);
        TableState.Pending next = add("t", "{\"a\":1}", "s3://b/3/", 3_000);

        assertThat(repeat.statements().values()).last().asString().contains("SET LOCATION 's3://b/2/'");
        assertThat(repeat.time()).isEqualTo(2_000);
        assertThat(next.time()).isEqualTo(3_000);
    }

    @Test
    void aLaterFormatIsNotOverwritten() {
        stored.set(Map.of("version", "2"));

        assertThatThrownBy(() -> add("t", "{\"a\":1}")).hasMessageContaining("format 2");
    }

    private SortedMap<String, String> add(String name, String record) {
        return add(name, record, "s3://b/", 0).statements();
    }

    private TableState.Pending add(String name, String record, String location, long now) {
        TableState table = new TableState(shared, name);
        TableState.Pending pending = null;
        while (pending == null) {
            Table basis = table.read();
            pending = table.update(basis, layout(basis, record), location, now);
        }
        return pending;
    }

    private static TableSchema layout(Table basis, String record) {
        try (Spool spool = new Spool()) {
            TableOptions options = new TableOptions(
                    List.of(),
                    new ColumnTypes(""),
                    DriftRules.DEFAULT,
                    Compression.SNAPPY,
                    1,
                    null,
                    null,
                    SqlDialect.ATHENA);
            TableRows survey = new TableRows(basis, options, Limits.DEFAULT, spool);
            survey.add(EmbeddedJson.parse(record, Location.ROOT, Limits.DEFAULT));
            return survey.layout(omitted -> {});
        }
    }
}
