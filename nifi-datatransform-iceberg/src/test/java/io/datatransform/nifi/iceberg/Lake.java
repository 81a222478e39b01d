package io.datatransform.nifi.iceberg;

import io.datatransform.iceberg.catalog.CatalogKind;
import io.datatransform.iceberg.catalog.CatalogOptions;
import io.datatransform.iceberg.catalog.Catalogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.iceberg.DeleteFile;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.catalog.Catalog;
import org.apache.iceberg.catalog.TableIdentifier;
import org.apache.nifi.util.TestRunner;
import org.apache.nifi.util.TestRunners;

/** A processor with a Folder catalog, and the library's own view of what it has written. */
final class Lake implements AutoCloseable {
    static final TableIdentifier NAME = TableIdentifier.of("sales", "orders");

    final TestRunner runner = TestRunners.newTestRunner(PutIcebergTable.class);
    final Path folder;
    private final Catalogs catalogs;

    Lake(Path folder) {
        this.folder = folder;
        this.catalogs = new Catalogs(new CatalogOptions(CatalogKind.FOLDER, "default", folder.toString(), "", null));
        set("Warehouse", folder.toString(), "Table Name", NAME.toString());
    }

    Lake set(String... namesAndValues) {
        for (int i = 0; i < namesAndValues.length; i += 2) {
            runner.setProperty(namesAndValues[i], namesAndValues[i + 1]);
        }
        return this;
    }

    /** One trigger for all. Single quotes stand for double ones. */
    Lake put(String... contents) {
        Stream.of(contents).forEach(content -> enqueue(content, Map.of()));
        return run();
    }

    Lake enqueue(String content, Map<String, String> attributes) {
        runner.enqueue(content.replace('\'', '"'), attributes);
        return this;
    }

    Lake run() {
        runner.clearTransferState();
        runner.run();
        return this;
    }

    /** On the caller's thread, which may hold the turn to commit. */
    void runHere() {
        PutIcebergTable processor = (PutIcebergTable) runner.getProcessor();
        processor.readSettings(runner.getProcessContext());
        processor.readCatalog(runner.getProcessContext());
        processor.onTrigger(runner.getProcessContext(), runner.getProcessSessionFactory());
        processor.closeCatalog();
    }

    List<String> attributes(String relationship, String name) {
        return runner.getFlowFilesForRelationship(relationship).stream()
                .map(each -> each.getAttribute(name))
                .toList();
    }

    List<String> errors() {
        return attributes("failure", "error.message");
    }

    Catalog catalog() {
        AtomicReference<Catalog> lent = new AtomicReference<>();
        catalogs.use(lent::set);
        return lent.get();
    }

    Table table() {
        return catalog().loadTable(NAME);
    }

    /** As name:type, without ids. */
    String columns() {
        return table().schema()
                .asStruct()
                .toString()
                .replaceAll("\\d+: |optional | ", "")
                .replaceAll("^struct<|>$", "");
    }

    List<FileScanTask> files() {
        List<FileScanTask> tasks = new ArrayList<>();
        table().newScan().includeColumnStats().planFiles().forEach(tasks::add);
        return tasks;
    }

    long filesOnDisk(String ending) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            return all.filter(path -> path.toString().endsWith(ending)).count();
        }
    }

    /** The library says which files and delete files count, and DuckDB reads them. Sorted, with no nulls at the top. */
    List<String> rows() throws SQLException {
        Schema schema = table().schema();
        List<String> rows = new ArrayList<>();
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:");
                Statement statement = duck.createStatement()) {
            statement.execute("SET TimeZone = 'UTC'");
            for (FileScanTask task : files()) {
                StringBuilder query = new StringBuilder("SELECT json_merge_patch('{}', to_json(whole)) FROM "
                        + read(task.file().location()) + " whole");
                for (DeleteFile deletes : task.deletes()) {
                    query.append(" ANTI JOIN " + read(deletes.location()) + " USING ")
                            .append(deletes.equalityFieldIds().stream()
                                    .map(schema::findColumnName)
                                    .collect(Collectors.joining(",", "(", ")")));
                }
                try (ResultSet result = statement.executeQuery(query.toString())) {
                    while (result.next()) {
                        rows.add(result.getString(1).replace('"', '\''));
                    }
                }
            }
        }
        rows.sort(null);
        return rows;
    }

    @Override
    public void close() {
        catalogs.close();
    }

    private static String read(String location) {
        return "read_parquet('" + location.substring("file://".length()) + "')";
    }
}
