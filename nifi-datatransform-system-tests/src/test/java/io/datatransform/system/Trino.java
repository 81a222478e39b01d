package io.datatransform.system;

import com.fasterxml.jackson.databind.JsonNode;
import io.trino.jdbc.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Array;
import java.sql.Connection;
import java.sql.Date;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A Trino server on loopback, whose catalog {@code lake} is a REST catalog. */
final class Trino implements Engine, AutoCloseable {
    private static final Path HOME = Path.of("/opt/trino");
    private static final Path SERVER = HOME.resolve("opt/trino-server");

    private final int port = NiFiHome.freePort();
    private final Program server;

    Trino(Path folder, String catalogUri) throws IOException {
        Path plugins = Files.createDirectories(folder.resolve("plugin"));
        Files.createSymbolicLink(plugins.resolve("iceberg"), SERVER.resolve("plugin/iceberg"));
        Path catalogs = Files.createDirectories(folder.resolve("catalog"));
        Files.writeString(catalogs.resolve("lake.properties"), """
                connector.name=iceberg
                iceberg.catalog.type=rest
                iceberg.rest-catalog.uri=%s
                """.formatted(catalogUri));
        Path config = Files.writeString(
                folder.resolve("config.properties"), """
                node.environment=test
                node.bind-ip=%1$s
                node.internal-address=%1$s
                http-server.http.port=%2$d
                discovery.uri=http://%1$s:%2$d
                web-ui.enabled=false
                plugin.dir=%3$s
                catalog.config-dir=%4$s
                """.formatted(NiFiHome.LOOPBACK, port, plugins, catalogs));
        server = Program.server(
                "trino",
                List.of(
                        HOME.resolve("bin/java").toString(),
                        "-Xmx2g",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:ReservedCodeCacheSize=256m",
                        "-Dfile.encoding=UTF-8",
                        "-Dconfig=" + config,
                        "-classpath",
                        SERVER + "/lib/*",
                        "io.trino.server.TrinoServer"));
    }

    void awaitStart() {
        server.awaitPort(port);
        server.await(() -> {
            try {
                return !run("SHOW SCHEMAS").isEmpty();
            } catch (HarnessException notYet) {
                return false;
            }
        });
    }

    List<JsonNode> run(String sql) {
        String url = "jdbc:trino://" + NiFiHome.LOOPBACK + ":" + port + "/lake";
        try (Connection connection = DriverManager.getConnection(url, "tester", null);
                Statement statement = connection.createStatement()) {
            return statement.execute(sql) ? rowsOf(statement.getResultSet()) : List.of();
        } catch (SQLException e) {
            throw new HarnessException("Trino could not run " + sql + ": " + e.getMessage(), e);
        }
    }

    @Override
    public List<JsonNode> rows(String table) {
        return run("SELECT * FROM " + table);
    }

    @Override
    public List<JsonNode> rowsWhere(String table, String column, JsonNode value) {
        return rows(table + " WHERE \"" + column + "\" = " + Engine.literal(value));
    }

    @Override
    public void close() {
        server.close();
    }

    @Override
    public String toString() {
        return "Trino";
    }

    private static List<JsonNode> rowsOf(ResultSet result) throws SQLException {
        List<JsonNode> rows = new ArrayList<>();
        while (result.next()) {
            Map<String, Object> row = new HashMap<>();
            for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                Object value = result.getObject(column);
                row.put(
                        result.getMetaData().getColumnName(column),
                        plain(value instanceof Array array ? Arrays.asList((Object[]) array.getArray()) : value));
            }
            rows.add(Rows.JSON.valueToTree(row));
        }
        return rows;
    }

    private static Object plain(Object value) {
        Map<Object, Object> object = new HashMap<>();
        if (value instanceof Row row) {
            row.getFields().forEach(field -> object.put(field.getName().orElseThrow(), plain(field.getValue())));
            return object;
        }
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, entry) -> object.put(key, plain(entry)));
            return object;
        }
        if (value instanceof List<?> list) {
            return list.stream().map(Trino::plain).toList();
        }
        if (value instanceof byte[] bytes) {
            return Base64.getEncoder().encodeToString(bytes);
        }
        if (value instanceof Timestamp time) {
            return time.toInstant().toString();
        }
        return value instanceof Date ? value.toString() : value;
    }
}
