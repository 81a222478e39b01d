package io.datatransform.iceberg.table;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.format.parquet.Compression;
import io.datatransform.core.format.parquet.ParquetFiles;
import io.datatransform.core.io.Spool;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.Setting;
import io.datatransform.core.schema.Struct;
import io.datatransform.core.script.Condition;
import io.datatransform.core.table.TableOptions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.iceberg.DataFile;
import org.apache.iceberg.DeleteFile;
import org.apache.iceberg.HasTableOperations;
import org.apache.iceberg.Schema;
import org.apache.iceberg.Table;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.TableOperations;
import org.apache.iceberg.TableProperties;
import org.apache.iceberg.catalog.Catalog;
import org.apache.iceberg.catalog.Namespace;
import org.apache.iceberg.catalog.SupportsNamespaces;
import org.apache.iceberg.exceptions.AlreadyExistsException;
import org.apache.iceberg.exceptions.NoSuchIcebergTableException;
import org.apache.iceberg.exceptions.NoSuchNamespaceException;
import org.apache.iceberg.exceptions.NoSuchTableException;
import org.jspecify.annotations.Nullable;

/** The contents that go into a table in one commit. It belongs to one thread. */
public final class Batch implements AutoCloseable {
    /** Each commit writes the whole of the table's metadata anew, and would leave the old file for good. */
    private static final Map<String, String> OF_NEW_TABLES =
            Map.of(TableProperties.FORMAT_VERSION, "2", TableProperties.METADATA_DELETE_AFTER_COMMIT_ENABLED, "true");

    private final Catalog catalog;
    private final WriteOptions options;
    private final Target target;
    private final Map<String, Long> landed;
    private final Map<String, Load> loads = new LinkedHashMap<>();
    private final Spool spool = new Spool();
    private @Nullable TableOperations table;
    private Schema schema;

    /** Another writer has changed what the work was based on. Nothing was committed, and it must be done anew. */
    public static final class Outdated extends RuntimeException {
        private static final long serialVersionUID = 1;

        Outdated() {
            super(null, null, false, false);
        }
    }

    public Batch(Catalog catalog, WriteOptions options) {
        TableOperations found;
        try {
            found = ((HasTableOperations) catalog.loadTable(options.table())).operations();
        } catch (NoSuchIcebergTableException e) {
            throw Target.refusal("The catalog's table of this name is not an Iceberg table. Choose another "
                    + Setting.TABLE_NAME + ".");
        } catch (NoSuchTableException | NoSuchNamespaceException e) {
            found = null;
        } catch (ClassCastException e) {
            throw Target.refusal("The name is that of a table's metadata. Choose another " + Setting.TABLE_NAME + ".");
        }
        TableMetadata base = found == null ? null : found.current();
        this.catalog = catalog;
        this.options = options;
        this.table = found;
        this.target = new Target(options, base);
        this.landed = base == null ? new HashMap<>() : LoadIds.of(base);
        this.schema = target.schema();
    }

    /** Whether the table has this content, or will have it with this batch. */
    public boolean has(String loadId) {
        String hash = LoadIds.hash(loadId);
        return landed.containsKey(hash) || loads.containsKey(hash);
    }

    /** For the next content, whose load must be added or dropped before another is begun. */
    public Loader loader(TableOptions rows, @Nullable Condition deleteCondition) {
        return new Loader(target, schema, rows, deleteCondition, spool);
    }

    public void add(String loadId, Load load) {
        if (load.records() > 0) {
            loads.put(LoadIds.hash(loadId), load);
            schema = load.schema();
        }
    }

    /**
     * @param warnings told of rows that a later content replaces, where that may not be meant
     * @throws Outdated if it has to be done anew
     * @throws FatalDataException if the table cannot take any of the loads
     */
    public void commit(Compression compression, Consumer<String> warnings) {
        if (loads.isEmpty()) {
            return;
        }
        TableOperations real = table != null ? table : create();
        table = real;
        TableMetadata base = target.base() != null ? target.base() : real.current();
        boolean deletes = options.mode() == WriteMode.UPSERT && base.currentSnapshot() != null;
        Staging staged = new Staging(real, base).prepared(schema, deletes);
        NewFiles files = new NewFiles(real.io());
        try {
            FileWriter writer = new FileWriter(staged, files, compression);
            ParquetFiles.Rows keys = options.mode() == WriteMode.UPSERT ? skipReplacedRows() : null;
            List<DataFile> data = new ArrayList<>();
            partitions(warnings).forEach((partition, rows) -> data.add(writer.data(partition, rows)));
            DeleteFile hidden = deletes ? writer.deletes(requireNonNull(keys)) : null;
            long snapshot = new Commit(real, base, schema, files)
                    .make(new Change(options, data, hidden, loads.keySet()), warnings);
            loads.keySet().forEach(hash -> landed.put(hash, snapshot));
        } finally {
            files.remove();
        }
    }

    /** After the commit, the snapshot that brought this content; null if it had no records. */
    public @Nullable Long snapshotOf(String loadId) {
        return landed.get(LoadIds.hash(loadId));
    }

    /** Null if there is no table. */
    public @Nullable String metadataLocation() {
        return table == null ? null : table.current().metadataFileLocation();
    }

    @Override
    public void close() {
        spool.close();
    }

    private TableOperations create() {
        Namespace namespace = options.table().namespace();
        for (int depth = 1; depth <= namespace.length(); depth++) {
            create(Namespace.of(Arrays.copyOf(namespace.levels(), depth)));
        }
        Catalog.TableBuilder builder;
        try {
            builder = catalog.buildTable(options.table(), schema);
        } catch (IllegalArgumentException e) {
            throw Target.refusal(
                    "The catalog allows no table of this name. Glue takes lower-case letters, digits and _. Choose another "
                            + Setting.TABLE_NAME + ".");
        }
        try {
            Table created = builder.withPartitionSpec(PartitionRule.specOf(options.partitions(), schema))
                    .withProperties(OF_NEW_TABLES)
                    .create();
            // The catalog has given the fields ids of its own.
            schema = created.schema();
            return ((HasTableOperations) created).operations();
        } catch (AlreadyExistsException e) {
            if (catalog.tableExists(options.table())) {
                throw new Outdated();
            }
            throw Target.refusal("The catalog has a view or something else of this name. Choose another "
                    + Setting.TABLE_NAME + ".");
        }
    }

    private void create(Namespace namespace) {
        SupportsNamespaces namespaces = (SupportsNamespaces) catalog;
        try {
            if (!namespaces.namespaceExists(namespace)) {
                namespaces.createNamespace(namespace);
            }
        } catch (RuntimeException e) {
            // Each catalog has its own way to say that another writer was faster.
            if (!namespaces.namespaceExists(namespace)) {
                throw e;
            }
        }
    }

    private ParquetFiles.Rows skipReplacedRows() {
        LastRows last = new LastRows(options.keys(), schema, spool);
        loads.values().forEach(last::add);
        return last.finish(new Struct(FileWriter.columnsOf(schema).members().stream()
                .filter(member -> options.keys().contains(member.name()))
                .toList()));
    }

    /** One file for each. Under Replace Partitions the result is that of a commit for each content. */
    private Map<List<@Nullable Object>, List<ParquetFiles.Rows>> partitions(Consumer<String> warnings) {
        Map<List<@Nullable Object>, List<ParquetFiles.Rows>> all = new LinkedHashMap<>();
        boolean replaces = options.mode() == WriteMode.REPLACE_PARTITIONS && options.set() == null;
        boolean replaced = false;
        for (Load load : loads.values()) {
            for (Load.Part part : load.parts()) {
                replaced |= replaces && all.remove(part.partition()) != null;
            }
            load.parts().stream()
                    .filter(part -> part.rows().skipped().cardinality()
                            < part.rows().bucket().count())
                    .forEach(part -> all.computeIfAbsent(part.partition(), absent -> new ArrayList<>())
                            .add(part.rows()));
        }
        if (replaced) {
            warnings.accept(
                    "Several inputs of one commit have rows for the same partition, and the last replaces the others. If they are parts of one load, give them the same fragment.identifier.");
        }
        return all;
    }
}
