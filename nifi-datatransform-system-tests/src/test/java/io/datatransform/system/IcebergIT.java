package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** PyIceberg and Iceberg's generic reader read what PutIcebergTable writes, through each kind of catalog. */
@OnEachNiFi
@ExtendWith(SharedDatabases.class)
class IcebergIT {
    private static final String TABLE = "shop.events";

    private static Program python;

    @Parameter
    NiFi nifi;

    @TempDir
    Path folder;

    @BeforeAll
    static void startPyIceberg() throws IOException {
        assumeTrue(
                Files.isDirectory(Program.LAKE_READERS) || SharedDatabases.areRequired(),
                "PyIceberg is missing. Install it with: engine-checks/install lake-readers");
        python = PyIceberg.start();
    }

    @AfterAll
    static void stopPyIceberg() {
        if (python != null) {
            python.close();
        }
    }

    @ParameterizedTest
    @MethodSource("io.datatransform.system.TableCase#all")
    void inAFolder(TableCase loads) throws IOException {
        IcebergTable table = loads.load(flow(), TABLE, Map.of("Warehouse", folder.toString()));

        assertThat(Rows.comparable(table.rows())).isEqualTo(Rows.comparable(loads.rows()));
        // PyIceberg refuses to read equality deletes.
        if (!loads.hasEqualityDeletes()) {
            loads.assertReadBy(new PyIceberg(python, PyIceberg.folderCatalog(folder)), TABLE);
        }
    }

    @Test
    void inARestCatalog() throws Exception {
        try (RestCatalogServer catalog = new RestCatalogServer(folder)) {
            assertLands(flow(), catalog.forProcessor(), catalog.forPyIceberg());
        }
    }

    @Test
    void inGlueAndS3() throws Exception {
        try (Moto aws = new Moto()) {
            assertLands(flow(), aws.forProcessor(), aws.forPyIceberg());
        }
    }

    @Test
    void inAJdbcCatalog(SharedDatabases.Servers servers) throws Exception {
        DatabaseServer server = servers.through(JdbcDriver.POSTGRESQL).server();
        FlowBuilder flow = flow();
        // The server is shared, so each NiFi has a catalog of its own in it.
        String name = nifi.distribution().version();
        Map<String, String> properties =
                new HashMap<>(Map.of("Catalog", "JDBC", "Catalog Name", name, "Warehouse", folder.toString()));
        if (nifi.distribution().isNiFi1()) {
            // The assembled NiFi 1.x has no DBCPConnectionPool, so it tries the other way.
            properties.putAll(Map.of(
                    "Catalog URI", JdbcDriver.POSTGRESQL.url(server),
                    "catalog.jdbc.user", DatabaseServer.USER,
                    "catalog.jdbc.password", server.password()));
        } else {
            Map<String, String> pool = JdbcDriver.POSTGRESQL.poolProperties(server);
            properties.put("Catalog Connection Pool", flow.addService("org.apache.nifi.dbcp.DBCPConnectionPool", pool));
        }
        String uri = "postgresql+psycopg2://%s:%s@%s:%d/postgres"
                .formatted(DatabaseServer.USER, server.password(), NiFiHome.LOOPBACK, server.port());

        assertLands(flow, properties, Map.of("name", name, "type", "sql", "uri", uri));
    }

    private FlowBuilder flow() {
        return new FlowBuilder(nifi, "Iceberg");
    }

    private static void assertLands(
            FlowBuilder flow, Map<String, String> forProcessor, Map<String, String> forPyIceberg) throws IOException {
        TableCase loads = TableCase.named("drift");
        loads.load(flow, TABLE, forProcessor);
        loads.assertReadBy(new PyIceberg(python, forPyIceberg), TABLE);
    }
}
