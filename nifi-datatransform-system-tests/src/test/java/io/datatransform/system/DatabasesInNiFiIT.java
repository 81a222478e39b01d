package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import io.datatransform.system.FlowBuilder.Processor;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Both servers through NiFi's own DBCPConnectionPool. */
@OnEachNiFi
@ExtendWith(SharedDatabases.class)
class DatabasesInNiFiIT {
    private static final String QUERY = "io.datatransform.nifi.QueryDatabaseToJsonLines";
    private static final String POOL = "Database Connection Pooling Service";

    @Parameter
    NiFi nifi;

    private SharedDatabases.Servers servers;

    @BeforeEach
    void needsAPool(SharedDatabases.Servers shared) {
        assumeFalse(nifi.distribution().isNiFi1(), "The assembled NiFi 1.x has no DBCPConnectionPool");
        servers = shared;
    }

    @ParameterizedTest
    @EnumSource(names = "MYSQL_ON_MARIADB", mode = EnumSource.Mode.EXCLUDE)
    void verifiesAndLandsATableAndThenItsNewRows(JdbcDriver driver) throws Exception {
        TestDatabase database = servers.through(driver);
        String table = database.table("id int PRIMARY KEY, name text, doc json, at " + database.instantType());
        database.execute("INSERT INTO " + table + " VALUES (2, '한글', '[1.5]', '2024-03-10 02:30:00.5')");
        FlowBuilder flow = new FlowBuilder(nifi, "query through " + driver);
        Map<String, String> properties = Map.of(POOL, pool(flow, database), "Table Name", table, "Cursor Column", "at");
        Processor query = flow.add(QUERY, properties);

        flow.collect(query);

        assertThat(VerifyResult.of(nifi, query, properties, Map.of()))
                .allMatch(result -> result.outcome().equals("SUCCESSFUL"))
                .anyMatch(result ->
                        result.subject().equals("SQL") && result.explanation().contains(table));
        assertThat(VerifyResult.of(
                        nifi,
                        query,
                        Map.of(POOL, properties.get(POOL), "Table Name", table, "Cursor Column", "nam"),
                        Map.of()))
                .anyMatch(result -> result.outcome().equals("FAILED")
                        && result.explanation().contains("Did you mean 'name'?"));

        String first = "{\"id\":2,\"name\":\"한글\",\"doc\":[1.5],\"at\":\"2024-03-10T02:30:00.5Z\"}\n";
        assertThat(flow.group().run().get("success")).map(FlowFile::text).containsExactly(first);

        database.execute("INSERT INTO " + table + " VALUES (1, NULL, NULL, '2024-03-10 02:30:00.5')");
        flow.group().start();
        Await.until("the new row", () -> flow.group().arrived() == 2);
        flow.group().stop();
        assertThat(flow.group().outputs().get("success"))
                .map(FlowFile::text)
                .containsExactlyInAnyOrder(
                        first, "{\"id\":1,\"name\":null,\"doc\":null,\"at\":\"2024-03-10T02:30:00.5Z\"}\n");
        assertThat(flow.group().bulletins()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = "MYSQL_ON_MARIADB", mode = EnumSource.Mode.EXCLUDE)
    void stopsInTheMiddleOfAResultAndStartsAgain(JdbcDriver driver) throws Exception {
        TestDatabase database = servers.through(driver);
        FlowBuilder flow = new FlowBuilder(nifi, "stop through " + driver);
        flow.collect(flow.add(QUERY, Map.of(POOL, pool(flow, database), "Custom Query", database.endlessQuery())));
        for (int run = 0; run < 2; run++) {
            int earlier = flow.group().arrived();
            flow.group().start();
            Await.until("a FlowFile", () -> flow.group().arrived() > earlier);
            flow.group().stop();
        }
        assertThat(flow.group().bulletins()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = "MYSQL_ON_MARIADB", mode = EnumSource.Mode.EXCLUDE)
    void mergesTheAvroOfQueryDatabaseTableWithTheValuesThatItHolds(JdbcDriver driver) throws Exception {
        TestDatabase database = servers.through(driver);
        String table = database.table(
                "id int, big bigint, price decimal(30,10), ratio float8, small float4, flag boolean, name text, day date, clock time(3), local "
                        + database.timestampType() + ", at " + database.instantType() + ", doc json, "
                        + (database.isPostgres() ? "data bytea, own uuid" : "data blob, own bigint unsigned"));
        database.execute(
                "INSERT INTO " + table
                        + " VALUES (1, 9223372036854775807, -12345678901234567890.1234567890, 0.30000000000000004, 0.1, true, '한글 😀', '1969-12-31', '02:30:00.12', '1960-03-10 02:30:00.123', '2024-03-10 02:30:00.5', '[1.10]', "
                        + (database.isPostgres()
                                ? "'\\x00ff10', gen_random_uuid())"
                                : "X'00ff10', 18446744073709551615)"),
                "INSERT INTO " + table + " (id) VALUES (2)");

        for (String logicalTypes : List.of("true", "false")) {
            FlowBuilder flow = new FlowBuilder(nifi, "Avro through " + driver);
            Processor query = flow.add(
                    "org.apache.nifi.processors.standard.QueryDatabaseTable",
                    Map.of(
                            POOL,
                            pool(flow, database),
                            "Table Name",
                            table,
                            "Maximum-value Columns",
                            "id",
                            "dbf-user-logical-types",
                            logicalTypes));
            Processor merge = flow.add("io.datatransform.nifi.MergeJsonLines", Map.of());
            flow.connect(query, "success", merge);
            flow.collect(merge);

            Map<String, List<FlowFile>> outputs = flow.group().run();

            assertThat(outputs.get("failure")).isEmpty();
            String lines = outputs.get("merged").get(0).text();

            assertThat(lines)
                    .hasLineCount(2)
                    .contains(
                            logicalTypes.equals("true")
                                    ? "\"price\":-12345678901234567890.1234567890,"
                                    : "\"price\":\"-12345678901234567890.1234567890\",");
            AvroCells.assertSame(outputs.get("original").get(0).content(), lines);
        }
    }

    @Test
    void pausesAtNiFisDefaultBackPressure() throws Exception {
        int queueLimit = 10_000;
        TestDatabase database = servers.through(JdbcDriver.POSTGRESQL);
        FlowBuilder flow = new FlowBuilder(nifi, "back pressure");
        flow.collect(flow.add(
                QUERY,
                Map.of(
                        POOL,
                        pool(flow, database),
                        "Custom Query",
                        database.endlessQuery(),
                        "Max Rows Per FlowFile",
                        "1")));
        flow.group().start();
        Await.until("a full queue", () -> flow.group().arrived() >= queueLimit);
        Thread.sleep(500);
        flow.group().stop();
        assertThat(flow.group().arrived()).isEqualTo(queueLimit);
    }

    private String pool(FlowBuilder flow, TestDatabase database) throws Exception {
        String id = flow.group()
                .add(
                        "controller-services",
                        Map.of(
                                "type",
                                "org.apache.nifi.dbcp.DBCPConnectionPool",
                                "properties",
                                database.driver().poolProperties(database.server())))
                .path("id")
                .asText();
        String path = "/nifi-api/controller-services/" + id;
        RestClient rest = nifi.rest();
        rest.put(path + "/run-status", Map.of("revision", rest.get(path).path("revision"), "state", "ENABLED"));
        Await.until(
                "the pool to be enabled",
                () -> rest.get(path).at("/component/state").asText().equals("ENABLED"));
        return id;
    }
}
