package io.datatransform.benchmark;

import io.datatransform.nifi.QueryDatabaseToJsonLines;
import io.datatransform.system.DatabaseEngine;
import io.datatransform.system.DatabaseServer;
import io.datatransform.system.JdbcDriver;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Shows that a table many times the size of the heap is read whole, with no tuning. */
final class Streaming {
    static final String NAME = "streaming";
    static final String HEAP = "-Xmx256m";

    private static final String LINE_START = "{\"id\":";

    private final BitSet ids = new BitSet();
    private long lines;
    private long bytes;

    private Streaming() {}

    static void run(int rows) throws Exception {
        System.out.printf("Heap: %d MB%n%n", Runtime.getRuntime().maxMemory() >> 20);
        System.out.println("| Server | Driver | Cursor Column | Rows | MB of JSON Lines | Seconds |");
        System.out.println("|---|---|---|--:|--:|--:|");
        for (DatabaseEngine engine : List.of(DatabaseEngine.POSTGRESQL, DatabaseEngine.MARIADB)) {
            List<JdbcDriver> drivers = List.of(JdbcDriver.values()).stream()
                    .filter(driver -> driver.engine() == engine)
                    .toList();
            try (DatabaseServer server = DatabaseServer.start(engine)) {
                CustomersTable.create(server, drivers.get(0), rows, "서울 customer");
                for (JdbcDriver driver : drivers) {
                    new Streaming().read(server, driver, false, rows);
                    new Streaming().read(server, driver, true, rows);
                }
            }
        }
    }

    private void read(DatabaseServer server, JdbcDriver driver, boolean withCursor, int rows) throws Exception {
        Map<String, Object> properties =
                new HashMap<>(Map.of(Pool.PROPERTY, Pool.of(server, driver), "Table Name", CustomersTable.NAME));
        if (withCursor) {
            properties.put("Cursor Column", "id");
        }
        Stage stage = new Stage(new QueryDatabaseToJsonLines(), properties);
        long start = System.nanoTime();
        stage.trigger(null, this::count);
        double seconds = (System.nanoTime() - start) / 1e9;
        if (withCursor) {
            // The next run looks for late rows among all those of the first, and must fit and repeat none.
            stage.trigger(null, this::count);
        }
        System.out.printf(
                "| %s | %s | %s | %,d | %,d | %.0f |%n",
                driver.engine(), driver, withCursor ? "id" : "unset", lines, bytes / 1_000_000, seconds);
        if (lines != rows || ids.nextClearBit(1) != rows + 1) {
            throw new IllegalStateException("The table has %,d rows, but %,d lines came, with %,d different ids"
                    .formatted(rows, lines, ids.cardinality()));
        }
    }

    private void count(MemoryFlowFile flowFile) {
        bytes += flowFile.getSize();
        new BufferedReader(new InputStreamReader(flowFile.read(), StandardCharsets.UTF_8))
                .lines()
                .forEach(line -> {
                    lines++;
                    ids.set(Integer.parseInt(line, LINE_START.length(), line.indexOf(','), 10));
                });
    }
}
