package io.datatransform.core.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.datatransform.core.format.parquet.Compression;
import io.datatransform.core.io.Spool;
import io.datatransform.core.json.EmbeddedJson;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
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
        TableState.Pending rolledBack = add("t", "{\"a\":1}", "s3://b/", 0);
        TableState.Pending retried = add("t", "{\"a\":1}", "s3://b/", TableState.MAX_TURN.toMillis());

        assertThat(retried.statements()).hasSize(1).isEqualTo(rolledBack.statements());
        table("t").delivered(retried);
        assertThat(add("T", "{\"a\":1}")).isEmpty();
    }

    @Test
    void aPartitionIsKnownOnlyOnceItsStatementIsDelivered() {
        List<Partition> day = days(0, 1);
        addPartitions("t", day, 0);
        TableState.Pending retried = addPartitions("t", day, 9_000);

        assertThat(retried.partitions()).isEqualTo(day);
        table("t").delivered(retried);
        assertThat(addPartitions("t", days(0, 2), 9_000).partitions()).isEqualTo(days(1, 2));
    }

    @Test
    void knownPartitionsStayWithinTheLimitsOfTheState() {
        int count = KnownPartitions.MAX_COUNT + 1;
        table("t").delivered(addPartitions("t", days(0, count), 0));
        Map<String, String> crowded = new TreeMap<>(stored.get());
        IntStream.range(0, 20).forEach(i -> crowded.put("partitions.table.u" + i, crowded.get("partitions.table.t")));
        stored.set(crowded);

        assertThat(addPartitions("t", days(0, count), 0).partitions()).isEqualTo(days(0, 1));
        assertThat(String.join("", stored.get().values()).length()).isBetween(800_000, 900_000);
    }

    @Test
    void aStructThatGrewWithoutALocationIsDescribedLater() {
        table("t").delivered(add("t", "{\"s\":{\"a\":1}}", "s3://b/", 0));
        add("t", "{\"s\":{\"b\":1}}", null, 0);

        assertThat(add("t", "{\"s\":{\"a\":1}}").values())
                .containsExactly("ALTER TABLE `t` CHANGE COLUMN `s` `s` struct<`a`:bigint,`b`:bigint>");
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

        assertThat(table("t").update(Table.NEW, layout(Table.NEW, "{\"a\":\"x\"}"), List.of(), "s3://b/", 0))
                .isNull();
    }

    @Test
    void racingTasksDescribeEachColumnOnce() throws InterruptedException {
        Map<String, String> statements = new ConcurrentHashMap<>();
        ExecutorService tasks = Executors.newFixedThreadPool(8);
        IntStream.range(0, 40)
                .forEach(i -> tasks.execute(() -> {
                    TableState.Pending made = add("t", "{\"c" + i + "\":1}", "s3://b/", 0);
                    statements.putAll(made.statements());
                    table("t").delivered(made);
                }));
        tasks.shutdown();
        assertThat(tasks.awaitTermination(1, TimeUnit.MINUTES)).isTrue();

        JsonObject columns = table("t").read().columns();
        assertThat(columns.size()).isEqualTo(40);
        assertThat(new TreeMap<>(statements)
                        .values().stream().map(sql -> sql.replaceFirst("(?s).*`(c\\d+)` bigint.*", "$1")))
                .containsExactlyElementsOf(IntStream.range(0, 40)
                        .mapToObj(i -> columns.key(i).text())
                        .toList());
    }

    @Test
    void aNodeWhoseClockIsBehindStillComesAfterWhatItBuildsOn() {
        TableState.Pending creation = add("t", "{\"a\":1}", "s3://b/", 9_000);
        table("t").delivered(creation);
        TableState.Pending onlyPartitions = add("t", "{\"a\":1}", "s3://b/", 1_000);
        TableState.Pending addition = add("t", "{\"b\":1}", "s3://b/", 1_000);

        assertThat(onlyPartitions.time()).isGreaterThan(creation.time());
        assertThat(addition.time()).isGreaterThan(creation.time());
    }

    @Test
    void aRepeatedLocationComesBeforeTheNextOne() {
        add("t", "{\"a\":1}", "s3://b/1/", 1_000);
        add("t", "{\"a\":1}", "s3://b/2/", 4_000);
        TableState.Pending repeat = add("t", "{\"a\":1}", "s3://b/2/", 9_000);
        TableState.Pending next = add("t", "{\"a\":1}", "s3://b/3/", 5_000);

        assertThat(repeat.statements().values()).last().asString().contains("SET LOCATION 's3://b/2/'");
        assertThat(repeat.time()).isEqualTo(4_000);
        assertThat(next.time()).isEqualTo(5_000);
    }

    @Test
    void aLaterFormatIsNotOverwritten() {
        stored.set(Map.of("version", "3"));

        assertThatThrownBy(() -> add("t", "{\"a\":1}")).hasMessageContaining("format 3");
    }

    private TableState table(String name) {
        return new TableState(shared, name, SqlDialect.ATHENA);
    }

    private static List<Partition> days(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(i -> new Partition(List.of(JsonString.of("day")), List.of("d" + i)))
                .toList();
    }

    private TableState.Pending addPartitions(String name, List<Partition> partitions, long now) {
        Table basis = table(name).read();
        return table(name).update(basis, layout(basis, "{\"a\":1}"), partitions, "s3://b/", now);
    }

    private SortedMap<String, String> add(String name, String record) {
        return add(name, record, "s3://b/", 0).statements();
    }

    private TableState.Pending add(String name, String record, String location, long now) {
        TableState table = table(name);
        TableState.Pending pending = null;
        while (pending == null) {
            Table basis = table.read();
            pending = table.update(basis, layout(basis, record), List.of(), location, now);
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
