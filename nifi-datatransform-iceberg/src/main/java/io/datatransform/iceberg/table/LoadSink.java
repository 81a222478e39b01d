package io.datatransform.iceberg.table;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.format.parquet.ParquetFiles;
import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.Sink;
import io.datatransform.core.io.Spool;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Value;
import io.datatransform.core.schema.InferredType;
import io.datatransform.core.schema.Schemas;
import io.datatransform.core.schema.Struct;
import io.datatransform.core.script.Condition;
import io.datatransform.core.table.TableRows;
import io.datatransform.iceberg.schema.Cells;
import io.datatransform.iceberg.schema.Columns;
import io.datatransform.iceberg.schema.RowRules;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.iceberg.Schema;
import org.apache.iceberg.types.Type;
import org.jspecify.annotations.Nullable;

/** Makes a {@link Load} of one content's records. It changes nothing outside itself, so a bad content leaves no trace. */
final class LoadSink implements Sink {
    private static final List<String> DELETES = List.of("deletes");

    private final Loader loader;
    private final Schema schema;
    private final RunContext run;
    private final TableRows rows;
    private final RowRules rules;
    private final Partitioner partitioner;
    private final Spool.Bucket keys;
    private final Map<Integer, Type> widened = new HashMap<>();
    private final Map<List<String>, Group> groups = new HashMap<>();
    private long records;

    // What is found out about the record under way counts only once the record is taken.
    private final Map<Integer, Type> widenedByRow = new HashMap<>();
    private final Value[] keyEntry;
    private boolean deletes;
    private List<String> group = List.of();
    private List<@Nullable Object> partition = List.of();

    private record Group(int position, List<@Nullable Object> partition) {}

    LoadSink(Loader loader, Schema schema, Spool spool, RunContext run) {
        this.loader = loader;
        this.schema = schema;
        this.run = run;
        this.rules = new RowRules(schema);
        this.partitioner = new Partitioner(loader.target().partitions(), schema);
        this.keys = spool.newBucket();
        this.keyEntry = new Value[1 + keyNames().size()];
        this.rows = TableRows.grouped(
                Columns.basis(schema, loader.options().declared()),
                loader.options(),
                loader.target().partitions().stream()
                        .filter(rule ->
                                rule.path().size() == 1 && !rule.transform().isVoid())
                        .map(rule -> rule.path().get(0))
                        .toList(),
                this::groupOf,
                run.limits(),
                spool);
    }

    @Override
    public void write(Value record) {
        deletes = isDeletion(record);
        widenedByRow.clear();
        rows.add(deletes ? keyOnly(record) : record);
        records++;
        widenedByRow.forEach((id, type) -> widened.merge(id, type, RowRules::wider));
        int position = deletes
                ? -1
                : groups.computeIfAbsent(group, absent -> new Group(groups.size(), partition))
                        .position();
        if (!keyNames().isEmpty()) {
            keyEntry[0] = JsonNumber.of(position);
            keys.write(JsonArray.of(keyEntry));
        }
    }

    @Override
    public void check(List<Value> several) {
        Map<Boolean, List<Value>> byDeletion = several.stream().collect(Collectors.partitioningBy(this::isDeletion));
        List<Value> kept = requireNonNull(byDeletion.get(false));
        deletes = false;
        rows.check(kept);
        // The rules for deletions are a part of those for rows, so only their types can clash with the rows'.
        deletes = true;
        if (kept.size() < several.size()) {
            rows.check(several.stream()
                    .map(record -> isDeletion(record) ? keyOnly(record) : record)
                    .toList());
        }
    }

    @Override
    public void finish(Map<String, String> attributes) {
        if (records == 0) {
            loader.finished(new Load(schema, List.of(), keys, 0));
            return;
        }
        List<String> omitted = new ArrayList<>();
        Struct layout = partitioner.settle(
                rows.layout(omitted::add).columns(), loader.options().declared());
        Schema evolved = Columns.evolve(schema, layout, widened);
        loader.target().check(evolved);
        List<Struct.Member> mistaken = partitioner.mistaken(layout);
        if (!mistaken.isEmpty()) {
            throw loader.startOver(Columns.evolve(schema, new Struct(mistaken), Map.of()));
        }
        rows.warnings().forEach(run::warn);
        if (!omitted.isEmpty()) {
            run.putAttribute(AttributeNames.COLUMNS_OMITTED, String.join(",", omitted));
        }
        Struct encoded = (Struct) withoutOmitted(rows.encodedType(), layout);
        Load.Part[] parts = new Load.Part[groups.size()];
        rows.partitions().forEach((name, bucket) -> {
            Group known = groups.get(name.values());
            if (known != null) {
                parts[known.position()] =
                        new Load.Part(known.partition(), new ParquetFiles.Rows(bucket, encoded, new BitSet()));
            }
        });
        loader.finished(new Load(evolved, List.of(parts), keys, records));
    }

    @Override
    public boolean passesTypesOn() {
        return false;
    }

    @Override
    public void abort() {}

    private List<JsonString> keyNames() {
        return loader.target().options().keys();
    }

    private boolean isDeletion(Value record) {
        Condition condition = loader.deleteCondition();
        return condition != null && record instanceof JsonObject && condition.test(new Document(record, run));
    }

    /** The other fields of a record that deletes, such as its marker, are stored nowhere, and so make no columns. */
    private JsonObject keyOnly(Value record) {
        JsonObject object = (JsonObject) record;
        ObjectBuilder key = new ObjectBuilder(keyNames().size());
        for (int i = 0; i < object.size(); i++) {
            if (keyNames()
                    .contains(WriteOptions.spelt(object.key(i), loader.options().drift()))) {
                key.add(object.key(i), object.value(i));
            }
        }
        return key.build();
    }

    private List<String> groupOf(JsonObject row, Struct columns) {
        for (int i = 1; i < keyEntry.length; i++) {
            keyEntry[i] = keyValue(row, keyNames().get(i - 1), columns);
        }
        if (deletes) {
            rules.checkOnly(keyNames(), row, widenedByRow);
            return DELETES;
        }
        rules.check(row, widenedByRow);
        partition = partitioner.valuesOf(row, columns);
        group = new ArrayList<>(partition.size());
        for (Object value : partition) {
            group.add(Cells.text(value));
        }
        return group;
    }

    private static Value keyValue(JsonObject row, JsonString name, Struct columns) {
        Value value = row.get(name);
        if (value == null || value.isNull()) {
            throw new DataException(
                            ErrorKind.MISSING,
                            "The key has no value of its column's type, so the row could never be updated. Fix the record, or check Key Fields.")
                    .at(Location.ROOT.member(name));
        }
        return columns.get(name) instanceof InferredType.Scalar scalar
                ? scalar.type().convert(value)
                : value;
    }

    /**
     * A field that held only [] or {} has no column, but a later content of the same file may make one of any type. Under
     * another name, what was encoded of it is passed over.
     */
    private static InferredType withoutOmitted(InferredType encoded, InferredType layout) {
        if (encoded instanceof Struct struct && layout instanceof Struct kept) {
            return new Struct(struct.members().stream()
                    .map(member -> {
                        InferredType column = kept.get(member.name());
                        return column == null
                                ? new Struct.Member(
                                        JsonString.of(UUID.randomUUID().toString()), member.shape())
                                : new Struct.Member(member.name(), withoutOmitted(member.shape(), column));
                    })
                    .toList());
        }
        InferredType element = Schemas.elementOf(encoded);
        InferredType column = Schemas.elementOf(layout);
        if (element == null || column == null) {
            return encoded;
        }
        InferredType inner = withoutOmitted(element, column);
        return encoded instanceof InferredType.MapOf ? new InferredType.MapOf(inner) : new InferredType.ListOf(inner);
    }
}
