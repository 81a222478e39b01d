package io.datatransform.system;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.hsqldb.jdbc.JDBCDriver;

/** What one run of an example has outside NiFi: an input folder, an output folder and an embedded database. That is HSQLDB, because NiFi's connection pool refuses H2. */
record WorkFolder(Path folder) {
    private static final String USER = "sample";
    private static final String PASSWORD = "sample";

    /** Beside the logs, so that the files can be read after NiFi has gone. */
    static WorkFolder create(String example) throws IOException {
        Path parent = Files.createDirectories(Project.systemTests().resolve("target/work"));
        WorkFolder work = new WorkFolder(Files.createTempDirectory(parent, example + "-"));
        // ListFile is invalid while its folder is missing.
        Files.createDirectory(work.input());
        return work;
    }

    /** The flow definition, with those of its parameters set that depend on this machine. */
    String withParameters(JsonNode flow) {
        Map<String, String> values = Map.of(
                "input folder", input().toString(),
                "output folder", output().toString(),
                "warehouse", warehouse().toString(),
                "database url", databaseUrl(),
                "database user", USER,
                "database password", PASSWORD,
                "driver jar", driverJar().toString());
        JsonNode copy = flow.deepCopy();
        for (JsonNode context : copy.path("parameterContexts")) {
            for (JsonNode parameter : context.path("parameters")) {
                String value = values.get(parameter.path("name").asText());
                if (value != null) {
                    ((ObjectNode) parameter).put("value", value);
                }
            }
        }
        return copy.toString();
    }

    /** Runs the round's SQL, and adds its other files to the input folder, where those of earlier rounds stay. */
    void deliver(Round round) throws IOException {
        // ListFile holds back files that are very new, and would spread files of different times over two listings.
        FileTime modified = FileTime.from(Instant.now().minus(Duration.ofMinutes(1)));
        for (Map.Entry<String, String> file : round.input().entrySet()) {
            if (file.getKey().endsWith(".sql")) {
                runSql(file.getKey(), file.getValue());
            } else {
                Files.setLastModifiedTime(write(file.getKey(), file.getValue()), modified);
            }
        }
    }

    /** But for those in the warehouse. */
    List<Path> outputFiles() {
        return Folders.visibleFiles(output()).stream()
                .filter(file -> !file.startsWith(warehouse()))
                .toList();
    }

    /** Each metadata file of the Iceberg tables. Those of one table are in the order of their commits. */
    List<Path> tableVersions() {
        return Folders.visibleFiles(warehouse()).stream()
                .filter(file -> file.toString().endsWith(".metadata.json"))
                .toList();
    }

    private Path write(String name, String text) throws IOException {
        boolean gzip = name.endsWith(".gz.txt");
        Path file = input().resolve(gzip ? name.replaceFirst("\\.txt$", "") : name);
        Files.createDirectories(file.getParent());
        try (OutputStream plain = Files.newOutputStream(file);
                OutputStream out = gzip ? new GZIPOutputStream(plain) : plain) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return file;
    }

    private void runSql(String name, String script) {
        try (Connection connection = DriverManager.getConnection(databaseUrl(), USER, PASSWORD);
                Statement statement = connection.createStatement()) {
            for (String sql : script.strip().split("(?m);$")) {
                statement.execute(sql);
            }
        } catch (SQLException e) {
            throw new HarnessException("Could not run " + name + ": " + e.getMessage(), e);
        }
    }

    private Path input() {
        return folder.resolve("input");
    }

    private Path output() {
        return folder.resolve("output");
    }

    private Path warehouse() {
        return output().resolve("warehouse");
    }

    /** The database closes with its last connection, so that the harness and NiFi can take turns. */
    private String databaseUrl() {
        return "jdbc:hsqldb:file:" + folder.resolve("shop") + ";shutdown=true";
    }

    private static Path driverJar() {
        return Path.of(URI.create(JDBCDriver.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
    }
}
