package io.datatransform.nifi;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.ConfigException;
import io.datatransform.core.Limits;
import io.datatransform.core.json.Spool;
import io.datatransform.core.parquet.Compression;
import io.datatransform.core.parquet.ParquetFiles;
import io.datatransform.core.path.Path;
import io.datatransform.core.run.ErrorHandling;
import io.datatransform.core.run.Preview;
import io.datatransform.core.run.RecordRun;
import io.datatransform.core.table.ColumnTypes;
import io.datatransform.core.table.Ddl;
import io.datatransform.core.table.Layout;
import io.datatransform.core.table.Partition;
import io.datatransform.core.table.SharedState;
import io.datatransform.core.table.Survey;
import io.datatransform.core.table.Table;
import io.datatransform.core.table.TableState;
import io.datatransform.core.value.JsonString;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.nifi.processor.Relationship;
import org.jspecify.annotations.Nullable;

/** Reads a FlowFile's records once, and then writes its partitions one after another. */
final class ParquetJob implements Job {
    private final RecordInput input;
    private final ErrorHandling errorHandling;
    private final List<JsonString> partitionFields;
    private final ColumnTypes declared;
    private final Compression compression;
    private final int maxPartitions;
    private final Limits limits;
    private final @Nullable String tableName;
    private final @Nullable String location;
    private final Supplier<SharedState> state;

    ParquetJob(Settings settings, Supplier<SharedState> state) {
        this.input = new RecordInput(settings);
        this.errorHandling = settings.errorHandling();
        this.partitionFields = settings.parsed(ConvertToParquet.PARTITION_FIELDS, ParquetJob::fields);
        this.declared = settings.parsed(Shared.COLUMN_TYPES, ColumnTypes::new);
        this.compression = settings.choice(ConvertToParquet.COMPRESSION, Compression.class);
        this.maxPartitions = settings.integer(ConvertToParquet.MAX_PARTITIONS);
        this.limits = settings.limits();
        this.tableName = settings.unsetOrFilled(ConvertToParquet.TABLE_NAME);
        String typedLocation = settings.unsetOrFilled(ConvertToParquet.TABLE_LOCATION);
        this.location = typedLocation == null ? null : Ddl.folder(typedLocation);
        this.state = state;
    }

    /** Names as they are, or paths of one key. */
    static List<JsonString> fields(String text) {
        List<JsonString> names = text.contains("[") || text.contains("$.")
                ? Path.parseList(text).stream().map(ParquetJob::topLevelName).toList()
                : Stream.of(text.split("[,\r\n]"))
                        .map(String::strip)
                        .filter(name -> !name.isEmpty())
                        .map(name -> name.contains(".") ? topLevelName(Path.parse(name)) : JsonString.of(name))
                        .toList();
        if (names.stream()
                        .map(name -> name.text().toLowerCase(Locale.ROOT))
                        .distinct()
                        .count()
                < names.size()) {
            throw new ConfigException("It names a field twice.");
        }
        return names;
    }

    @Override
    public Relationship run(Exchange exchange) {
        TableState table = tableName == null ? null : new TableState(state.get(), tableName);
        // Each repeat follows a change that another task has made to the table, so they all get on.
        while (!convert(exchange, table)) {
            exchange.startOver();
        }
        return Shared.ORIGINAL;
    }

    /** @return false if the table changed while the records were read */
    private boolean convert(Exchange exchange, @Nullable TableState table) {
        Table basis = table == null ? Table.NEW : table.read();
        basis.check(partitionFields, location);
        try (Spool spool = new Spool()) {
            Survey survey = new Survey(basis, declared, partitionFields, maxPartitions, limits, spool);
            input.source(exchange, exchange.read())
                    .readAll(new RecordRun(survey, record -> {}, exchange.rejects(errorHandling), new Preview(0)));
            Map<Partition, Spool.Bucket> partitions = survey.partitions();
            if (partitions.isEmpty()) {
                return true;
            }
            List<String> omitted = new ArrayList<>();
            Layout layout = survey.layout(omitted::add);
            if (table != null && !describe(exchange, table, basis, layout, partitions.keySet())) {
                return false;
            }
            survey.warnings().forEach(exchange::warn);
            if (!omitted.isEmpty()) {
                exchange.putAttributesOnAll(Map.of(Attributes.COLUMNS_OMITTED, String.join(",", omitted)));
            }
            ParquetFiles files = new ParquetFiles(layout.columns(), compression);
            partitions.forEach(
                    (partition, records) -> write(exchange.create(Shared.SUCCESS), files, partition, records));
            return true;
        }
    }

    private boolean describe(
            Exchange exchange, TableState table, Table basis, Layout layout, Set<Partition> partitions) {
        TableState.Pending pending = table.update(basis, layout, location, System.currentTimeMillis());
        if (pending == null) {
            return false;
        }
        SortedMap<String, String> undelivered = pending.statements();
        List<String> statements = new ArrayList<>(undelivered.values());
        if (location != null && !partitionFields.isEmpty()) {
            partitions.forEach(
                    partition -> statements.add(table.ddl().addPartition(layout, partition, requireNonNull(location))));
        }
        for (int i = 0; i < statements.size(); i++) {
            Output output = exchange.create(ConvertToParquet.DDL);
            output.write(statements.get(i));
            // The names sort in the order in which the statements must run.
            output.attributes()
                    .put(
                            Attributes.FILENAME,
                            String.format(Locale.ROOT, "%d-%05d-%s.sql", pending.time(), i, UUID.randomUUID()));
            output.attributes().put(Attributes.MIME_TYPE, "application/sql");
            output.attributes().put(Attributes.RECORD_COUNT, "1");
        }
        if (!undelivered.isEmpty()) {
            exchange.afterCommit(() -> table.delivered(undelivered.keySet()));
        }
        return true;
    }

    private void write(Output output, ParquetFiles files, Partition partition, Spool.Bucket records) {
        files.write(records, output.open());
        output.close();
        output.attributes()
                .putAll(Map.of(
                        ConvertToParquet.PARTITION_PATH,
                        partition.path(),
                        Attributes.FILENAME,
                        UUID.randomUUID() + compression.fileExtension(),
                        Attributes.RECORD_COUNT,
                        Long.toString(records.count()),
                        Attributes.MIME_TYPE,
                        "application/vnd.apache.parquet"));
    }

    private static JsonString topLevelName(Path path) {
        JsonString name =
                path.segments().size() == 1 && path.isDefinite() ? path.last().name() : null;
        if (name == null) {
            throw new ConfigException(
                    path
                            + " is not a top-level field. Lift it first with FlattenKeys or the rename step of TransformJson; write a key with a dot as ['a.b'].");
        }
        return name;
    }
}
