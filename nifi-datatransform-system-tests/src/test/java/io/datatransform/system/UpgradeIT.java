package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import io.datatransform.system.FlowBuilder.Processor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Flows are built and run with the NAR of 0.1.0. Then NiFi stops, the NAR is swapped, and they go on from their state. */
@ExtendWith(SharedDatabases.class)
class UpgradeIT {
    private static final Release OLD = Release.V0_1_0;

    private static final NiFi.Options QUICK_START =
            new NiFi.Options(1024, List.of("-XX:TieredStopAtLevel=1"), Map.of());

    @TempDir
    Path folder;

    /** Only on the first chosen NiFi, since it takes two starts of its own. */
    @Test
    void flowsGoOnFromTheirState(SharedDatabases.Servers servers) throws Exception {
        if (!OLD.isAvailable()) {
            System.out.println("Skipped the upgrade test. " + OLD.whyUnavailable());
            abort(OLD.whyUnavailable());
        }
        Distribution distribution = Distribution.of(Distribution.chosen().get(0));
        // The assembled NiFi 1.x has no DBCPConnectionPool.
        TestDatabase database = distribution.isNiFi1() ? null : servers.through(JdbcDriver.POSTGRESQL);
        try (NiFi nifi = NiFi.start(distribution, QUICK_START, List.of(OLD.nar()))) {
            List<Flow> flows = database == null
                    ? List.of(new Orders(nifi))
                    : List.of(new Orders(nifi), new TableCopy(nifi, database));
            assertThat(bundleVersions(nifi)).containsOnly(OLD.version());

            nifi.stop();
            nifi.replaceBundle(Project.nar());
            flows.forEach(Flow::whileNiFiIsDown);
            nifi.startAgain();

            assertThat(bundleVersions(nifi)).containsOnly(Project.version());
            for (Flow flow : flows) {
                flow.assertGoesOn();
            }
        }
    }

    /** Those of the bundle's processors on the canvas. */
    private static List<String> bundleVersions(NiFi nifi) {
        return nifi
                .rest()
                .get("/nifi-api/process-groups/root/processors?includeDescendantGroups=true")
                .findValues("bundle")
                .stream()
                .filter(bundle -> bundle.path("artifact").asText().equals(Project.NAR_ARTIFACT))
                .map(bundle -> bundle.path("version").asText())
                .toList();
    }

    private static void awaitSaved(NiFi nifi, String what, String text) {
        Await.until(what + " to be saved", () -> nifi.savedFlow().toString().contains(text));
    }

    /** It has run once when it has been made. */
    private interface Flow {
        default void whileNiFiIsDown() {}

        void assertGoesOn() throws IOException;
    }

    /** A pipeline and a table. They are stopped during the upgrade, and a FlowFile waits for them. */
    private final class Orders implements Flow {
        private static final String TEXT = "generate-ff-custom-text";
        private static final String PIPELINE = """
                - rename: {field: order_id, target_field: id}
                - convert: {field: total, type: double}
                - lowercase: {field: shop}
                """;

        private final FlowBuilder flow;
        private final Processor transform;
        private final Processor parquet;
        private final Queue raw;
        private final Queue transformed;

        Orders(NiFi nifi) {
            flow = new FlowBuilder(nifi, "orders");
            Processor source = flow.add(
                    "org.apache.nifi.processors.standard.GenerateFlowFile",
                    Map.of(TEXT, "{\"order_id\":1,\"shop\":\"North\",\"total\":\"2.5\",\"gift\":true}"));
            transform = flow.add("io.datatransform.nifi.TransformJson", Map.of("Pipeline", PIPELINE));
            parquet = flow.add(
                    "io.datatransform.nifi.ConvertToParquet",
                    Map.of(
                            "Partition Fields",
                            "shop",
                            "Table Name",
                            "orders",
                            "Table Location",
                            "s3://example-bucket/orders"));
            flow.control(source).setRunSchedule(Duration.ofDays(1));
            raw = flow.connect(source, "success", transform);
            transformed = flow.connect(transform, "success", parquet);
            flow.control(transform).terminate("failure");
            flow.collect(parquet);
            assertThat(flow.group().run().get("success")).hasSize(1);

            flow.control(source)
                    .setProperty(TEXT, "{\"order_id\":2,\"shop\":\"South\",\"total\":\"3\",\"note\":\"new\"}");
            flow.control(source).fill(raw);
            awaitSaved(nifi, "the last change", "South");
        }

        @Override
        public void assertGoesOn() throws IOException {
            flow.control(transform).workOff(raw);
            flow.control(parquet).workOff(transformed);

            Map<String, List<FlowFile>> outputs = flow.group().outputs();
            assertThat(outputs.get("failure")).isEmpty();
            assertThat(outputs.get("ddl"))
                    .map(statement -> statement.text().replaceAll("\\s+", " "))
                    .satisfiesExactlyInAnyOrder(
                            create -> assertThat(create).startsWith("CREATE").doesNotContain("note"),
                            north -> assertThat(north).contains("PARTITION (`shop` = 'north')"),
                            added -> assertThat(added).isEqualTo("ALTER TABLE `orders` ADD COLUMNS ( `note` string )"),
                            south -> assertThat(south).contains("PARTITION (`shop` = 'south')"));
            FlowFile file = outputs.get("success").stream()
                    .filter(each -> each.attributes().get("partition.path").equals("shop=south"))
                    .findFirst()
                    .orElseThrow();
            assertThat(DuckDb.text(Files.write(folder.resolve("south.parquet"), file.content())))
                    .isEqualTo("""
                            id BIGINT, total DOUBLE, gift BOOLEAN, note VARCHAR
                            {"id":2,"total":3.0,"gift":null,"note":"new"}
                            """);
        }
    }

    /** A database source that is running when NiFi stops, and must start again by itself. */
    private static final class TableCopy implements Flow {
        private static final int BEFORE = 10;
        private static final int MEANWHILE = 5;

        private final SourceTable table;
        private final FlowBuilder flow;

        TableCopy(NiFi nifi, TestDatabase database) throws Exception {
            table = new SourceTable(database);
            table.insert(BEFORE);
            flow = new FlowBuilder(nifi, "table copy");
            flow.collect(table.readIn(flow, Map.of()));
            flow.group().start();
            Await.until("the first rows", () -> flow.group().arrived() == 1);
            awaitSaved(nifi, "the running source", "\"scheduledState\":\"RUNNING\"");
        }

        @Override
        public void whileNiFiIsDown() {
            table.insert(MEANWHILE);
        }

        @Override
        public void assertGoesOn() {
            Await.until("the new rows", () -> flow.group().arrived() > 1);
            flow.group().stop();

            assertThat(ids())
                    .containsExactlyInAnyOrderElementsOf(
                            IntStream.rangeClosed(1, BEFORE + MEANWHILE).boxed().toList());
            assertThat(flow.group().bulletins()).isEmpty();
        }

        private List<Integer> ids() {
            return flow.group().outputs().get("success").stream()
                    .flatMap(file -> file.text().lines())
                    .map(row -> Integer.valueOf(row.replaceFirst("\\{\"id\":(\\d+),.*", "$1")))
                    .toList();
        }
    }
}
