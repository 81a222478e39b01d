package io.datatransform.system;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sqlite.JDBC;

/** @param properties Iceberg's, for the catalog of that name */
record Spark(Program python, String catalog, Map<String, String> properties) implements Engine {
    static Program start() throws IOException {
        // ./engines puts it there.
        Path runtime = Project.systemTests().resolve("target/engines/iceberg-spark-runtime-4.1_2.13.jar");
        String sqlite =
                JDBC.class.getProtectionDomain().getCodeSource().getLocation().getPath();
        return Program.script(Path.of("/opt/spark"), "with_spark", runtime + File.pathSeparator + sqlite);
    }

    List<JsonNode> run(String sql) {
        String prefix = "spark.sql.catalog." + catalog;
        Map<String, String> settings = new HashMap<>(Map.of(
                prefix,
                "org.apache.iceberg.spark.SparkCatalog",
                prefix + ".cache-enabled",
                "false",
                "spark.sql.defaultCatalog",
                catalog));
        properties.forEach((name, value) -> settings.put(prefix + "." + name, value));
        return python.ask(Map.of("settings", settings, "sql", sql));
    }

    @Override
    public List<JsonNode> rows(String table) {
        return run("SELECT * FROM " + catalog + "." + table);
    }

    @Override
    public List<JsonNode> rowsWhere(String table, String column, JsonNode value) {
        return rows(table + " WHERE `" + column + "` = " + Engine.literal(value));
    }

    @Override
    public String toString() {
        return "Spark";
    }
}
