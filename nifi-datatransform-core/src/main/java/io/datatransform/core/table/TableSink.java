package io.datatransform.core.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.format.parquet.ParquetFiles;
import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.io.Flow;
import io.datatransform.core.io.Output;
import io.datatransform.core.io.Route;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.Sink;
import io.datatransform.core.io.Spool;
import io.datatransform.core.record.Value;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes records as Parquet, a file for each partition, and the statements that keep their table current. */
public final class TableSink implements Sink {
    public static final Route STATEMENTS = new Route("ddl");

    private final TableOptions options;
    private final RunContext run;
    private final @Nullable TableState state;
    private final Table basis;
    private final TableRows rows;
    private final List<Output> outputs = new ArrayList<>();

    /** For a table without a name, of which nothing is remembered. */
    public TableSink(TableOptions options, RunContext run) {
        this(
                options,
                () -> {
                    throw new IllegalArgumentException("A table with a name needs a shared state");
                },
                run);
    }

    /** @param shared asked for only if the table has a name */
    public TableSink(TableOptions options, Supplier<SharedState> shared, RunContext run) {
        String name = options.name();
        this.options = options;
        this.run = run;
        this.state = name == null ? null : new TableState(shared.get(), name, options.dialect());
        this.basis = state == null ? Table.NEW : state.read();
        basis.check(options.partitionFields(), options.location());
        this.rows = new TableRows(basis, options, run.limits(), run.spool());
        if (options.location() != null) {
            rows.checkNames(options.dialect());
        }
    }

    @Override
    public void write(Value record) {
        rows.add(record);
    }

    @Override
    public void check(List<Value> records) {
        rows.check(records);
    }

    @Override
    public void finish(Map<String, String> attributes) {
        Map<Partition, Spool.Bucket> partitions = rows.partitions();
        if (partitions.isEmpty()) {
            return;
        }
        List<String> omitted = new ArrayList<>();
        TableSchema schema = rows.layout(omitted::add);
        if (state != null && !state.read().accepts(basis, schema)) {
            throw new Flow.StartOver();
        }
        ParquetFiles files = new ParquetFiles(schema.columns(), rows.encodedType(), options.compression());
        partitions.forEach((partition, records) -> {
            Output output = create(
                    Route.MAIN,
                    UUID.randomUUID() + options.compression().fileExtension(),
                    "application/vnd.apache.parquet",
                    records.count());
            output.putAttributes(Map.of(AttributeNames.PARTITION_PATH, partition.path()));
            files.write(records, output.open());
            output.close();
        });
        // Last, so that files that could not be written leave no trace, and other tasks wait only for the commit.
        if (state != null) {
            describe(state, schema, partitions.keySet());
        }
        rows.warnings().forEach(run::warn);
        rows.reportUnmatched(run.unmatchedPaths());
        if (!omitted.isEmpty()) {
            run.putAttribute(AttributeNames.COLUMNS_OMITTED, String.join(",", omitted));
        }
    }

    @Override
    public boolean passesTypesOn() {
        return false;
    }

    @Override
    public void abort() {
        outputs.forEach(Output::discard);
    }

    private void describe(TableState table, TableSchema schema, Set<Partition> partitions) {
        String location = options.location();
        TableState.Pending pending = table.update(basis, schema, partitions, location, System.currentTimeMillis());
        if (pending == null) {
            throw new Flow.StartOver();
        }
        if (location == null || pending.isEmpty()) {
            return;
        }
        List<String> statements = new ArrayList<>(pending.statements().values());
        statements.addAll(table.ddl().addPartitions(schema, pending.partitions(), pending.outdated(), location));
        for (int i = 0; i < statements.size(); i++) {
            // The names sort in the order in which the statements must run.
            String name = String.format(Locale.ROOT, "%d-%05d-%s.sql", pending.time(), i, UUID.randomUUID());
            Output output = create(STATEMENTS, name, "application/sql", 1);
            try {
                output.open().write(statements.get(i).getBytes(UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            output.close();
        }
        run.outputs().afterDelivery(() -> table.delivered(pending));
    }

    private Output create(Route route, String name, String mimeType, long records) {
        Output output = run.outputs().create(route);
        outputs.add(output);
        output.putAttributes(Map.of(
                AttributeNames.FILENAME,
                name,
                AttributeNames.MIME_TYPE,
                mimeType,
                AttributeNames.RECORD_COUNT,
                Long.toString(records)));
        return output;
    }
}
