package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.commons.function.Try;

/** Spark, Trino and PyIceberg share a REST catalog with PutIcebergTable. */
@OnEachNiFi
@EnabledIfSystemProperty(named = "engines", matches = "true", disabledReason = "./engines runs it")
class EnginesIT {
    private static final String LOCAL_FILES = "org.apache.iceberg.hadoop.HadoopFileIO";
    private static final Map<String, String> UPSERT =
            Map.of("Write Mode", "Upsert", "Key Fields", "id", "Delete Condition", "ctx.v == 'gone'");

    private static RestCatalogServer catalog;
    private static Spark spark;
    private static Trino trino;
    private static PyIceberg pyIceberg;
    private static int tables;

    @Parameter
    NiFi nifi;

    private final String table = "shop.t" + ++tables;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        catalog = new RestCatalogServer(folder);
        trino = new Trino(folder.resolve("trino"), catalog.uri());
        pyIceberg = new PyIceberg(PyIceberg.start(), catalog.forPyIceberg());
        spark = new Spark(Spark.start(), "lake", Map.of("type", "rest", "uri", catalog.uri(), "io-impl", LOCAL_FILES));
        spark.run("CREATE NAMESPACE lake.shop");
        trino.awaitStart();
    }

    @AfterAll
    static void stop() throws Exception {
        spark.python().close();
        pyIceberg.python().close();
        trino.close();
        catalog.close();
    }

    @ParameterizedTest
    @MethodSource("io.datatransform.system.TableCase#all")
    void eachEngineGivesTheInput(TableCase loads) throws IOException {
        loads.load(flow(), table, catalog.forProcessor());

        loads.assertReadBy(spark, table);
        loads.assertReadBy(trino, table);
        if (!loads.hasEqualityDeletes()) {
            loads.assertReadBy(pyIceberg, table);
        }
    }

    @Test
    void sparkOpensAFolderCatalog(@TempDir Path warehouse) throws IOException {
        TableCase loads = TableCase.named("upsert");
        loads.load(flow(), table, Map.of("Warehouse", warehouse.toString()));

        Map<String, String> properties = Map.of(
                "type",
                "jdbc",
                "uri",
                "jdbc:sqlite:" + warehouse.resolve(PyIceberg.CATALOG_FILE),
                "warehouse",
                warehouse.toString());
        loads.assertReadBy(new Spark(spark.python(), PyIceberg.CATALOG_NAME, properties), table);
    }

    /** Its field ids are not in the order of its columns, and its partitions have changed. */
    @Test
    void loadsATableThatSparkMade() throws IOException {
        for (String statement : List.of(
                "CREATE TABLE %s (old string, id int NOT NULL, ratio float, price decimal(9,2), seen timestamp,"
                        + " buyer struct<nick: string>) USING iceberg PARTITIONED BY (months(seen))",
                "INSERT INTO %s VALUES ('x', 1, 0.5, 1.25, TIMESTAMP '2024-03-01 10:00:00', named_struct('nick', 'a'))",
                "ALTER TABLE %s DROP COLUMN old",
                "ALTER TABLE %s RENAME COLUMN buyer.nick TO name",
                "ALTER TABLE %s ADD COLUMN shop string FIRST",
                "ALTER TABLE %s ADD PARTITION FIELD shop")) {
            spark.run(statement.formatted("lake." + table));
        }
        String fits = """
                {"id":2,"ratio":0.25,"price":7,"seen":"2024-04-01T10:00:00Z","buyer":{"name":"b"},"shop":"north"}
                """;
        String widens = """
                {"id":3000000000,"price":2.5,"buyer":{"name":"c","age":30},"note":"new"}
                """;

        try (TableLoader loader = new TableLoader(flow(), table, catalog.forProcessor(), Map.of())) {
            loader.load(List.of(fits));
            loader.load(List.of(widens));
        }

        String bySpark = """
                {"id":1,"ratio":0.5,"price":1.25,"seen":"2024-03-01T10:00:00Z","buyer":{"name":"a"}}
                """;
        assertRows(bySpark + fits + widens, spark, trino, pyIceberg);
    }

    @Test
    void goesOnAfterSparksMaintenance() throws IOException {
        goesOnAfter(() -> documented("CALL").forEach(spark::run));
    }

    @Test
    void goesOnAfterTrinosMaintenance() throws IOException {
        goesOnAfter(() -> documented("ALTER TABLE").forEach(trino::run));
    }

    private void goesOnAfter(Runnable maintenance) throws IOException {
        try (TableLoader loader = new TableLoader(flow(), table, catalog.forProcessor(), UPSERT)) {
            // Spark leaves fewer than five files as they are.
            for (int id = 1; id <= 6; id++) {
                loader.load(List.of("{\"id\":0,\"v\":\"a%d\"}{\"id\":%d,\"v\":\"b\"}".formatted(id, id % 3 + 1)));
            }
            maintenance.run();
            assertThat(spark.rows(table + ".data_files")).hasSize(1);
            assertRows("""
                    {"id":0,"v":"a6"}
                    {"id":1,"v":"b"}
                    {"id":2,"v":"b"}
                    {"id":3,"v":"b"}
                    """, spark, trino);

            loader.load(List.of("{\"id\":1,\"v\":\"gone\"}{\"id\":2,\"v\":\"c\",\"added\":true}"));
        }
        assertRows("""
                {"id":0,"v":"a6"}
                {"id":2,"v":"c","added":true}
                {"id":3,"v":"b"}
                """, spark, trino);
    }

    @Test
    void knowsALoadIdAfterItsSnapshotHasExpired() throws IOException {
        try (TableLoader loader =
                new TableLoader(flow(), table, catalog.forProcessor(), Map.of("Load Id", "${fileSize}"))) {
            loader.load(List.of("{\"id\":1}"));
            loader.load(List.of("{\"id\":22}"));
            spark.run("CALL lake.system.rewrite_data_files(table => '%s', options => map('rewrite-all', 'true'))"
                    .formatted(table));
            spark.run("CALL lake.system.expire_snapshots('%s', %s)"
                    .formatted(
                            table,
                            Engine.literal(Rows.JSON.valueToTree(Instant.now().toString()))));
            assertThat(spark.rows(table + ".snapshots")).hasSize(1);

            assertThat(loader.loadWithWarnings(List.of("{\"id\":1}", "{\"id\":333}")))
                    .singleElement()
                    .asString()
                    .contains("not written again");
        }
        assertRows("{\"id\":1}\n{\"id\":22}\n{\"id\":333}", spark, trino, pyIceberg);
    }

    /** The lines of the manual that start so, for this test's table. */
    private List<String> documented(String start) {
        String manual = Try.call(() -> Files.readString(Project.root().resolve("docs/iceberg.md")))
                .getOrThrow(IllegalStateException::new);
        List<String> statements = Pattern.compile("(?m)^" + start + " [^;]*")
                .matcher(manual)
                .results()
                .map(statement -> statement.group().replace("sales.orders", table))
                .toList();
        assertThat(statements).hasSizeGreaterThan(1);
        return statements;
    }

    private FlowBuilder flow() {
        return new FlowBuilder(nifi, table);
    }

    private void assertRows(String jsonLines, Engine... engines) {
        for (Engine engine : engines) {
            assertThat(Rows.comparable(engine.rows(table)))
                    .as("%s", engine)
                    .isEqualTo(Rows.comparable(Rows.parse(jsonLines)));
        }
    }
}
