package io.datatransform.core.table;

import io.datatransform.core.format.parquet.RowEncoder;
import io.datatransform.core.io.Spool;
import io.datatransform.core.path.UnmatchedPaths;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Suggestions;
import io.datatransform.core.record.Value;
import io.datatransform.core.schema.CarriedColumn;
import io.datatransform.core.schema.CellLimit;
import io.datatransform.core.schema.ColumnType;
import io.datatransform.core.schema.ColumnTypes;
import io.datatransform.core.schema.InferredType;
import io.datatransform.core.schema.NumberRange;
import io.datatransform.core.schema.RowFitter;
import io.datatransform.core.schema.Schemas;
import io.datatransform.core.schema.Struct;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Learns the schema of one content's records while it sorts them into their partitions. */
public final class TableRows {
    private final RowFitter fitter;
    private final ColumnTypes declared;
    private final List<JsonString> partitionFields;
    private final int maxPartitions;
    private final Spool spool;
    private final CellLimit cellLimit;
    private final PartitionNumbers spelling;
    private final Map<List<String>, Spool.Bucket> buckets = new LinkedHashMap<>();
    private final Set<JsonString> neverPresent;
    private final RowEncoder encoder = new RowEncoder();

    /** Each after an array of its row number and its partition. Later records may give their arrays too many columns. */
    private final Spool.Bucket recordsOfManyValues;

    private Struct shape;
    private RowGrouping grouping = this::partitionValues;

    /**
     * @param table its columns so far, as {@link TableState} holds them
     */
    public TableRows(Table table, TableOptions options, Limits limits, Spool spool) {
        this(table, options, options.partitionFields(), options.partitionFields(), limits, spool);
    }

    private TableRows(
            Table table,
            TableOptions options,
            List<JsonString> partitionFields,
            List<JsonString> unmoved,
            Limits limits,
            Spool spool) {
        this.fitter = new RowFitter(options.declared(), options.drift(), unmoved);
        this.declared = options.declared();
        this.partitionFields = partitionFields;
        this.maxPartitions = options.maxPartitions();
        this.spool = spool;
        this.recordsOfManyValues = spool.newBucket();
        this.cellLimit = new CellLimit(limits);
        this.spelling = table.spelling();
        this.neverPresent = new LinkedHashSet<>(partitionFields);
        List<Struct.Member> known =
                new ArrayList<>(((Struct) Schemas.fromJson(table.columns(), Location.ROOT, declared)).members());
        Struct partitionColumns = (Struct) Schemas.fromJson(table.partitionColumns(), Location.ROOT, declared);
        for (JsonString name : partitionFields) {
            InferredType column = partitionColumns.get(name);
            // A folder's name is text whatever the value was, so a string column there retypes nothing.
            boolean text = column instanceof InferredType.Scalar scalar
                    && scalar.type().equals(ColumnType.STRING);
            known.add(new Struct.Member(
                    name,
                    text
                            ? new InferredType.Scalar(ColumnType.STRING, InferredType.Basis.USER)
                            : column != null ? column : fitter.fresh(name)));
        }
        shape = new Struct(known);
    }

    /**
     * For a table whose columns are kept elsewhere. The values of its {@link #partitions} are the groups.
     *
     * @param columns as {@link Schemas#toJson} gives them
     * @param sources the top-level fields that the groups are made from, whose values must stay in them
     */
    public static TableRows grouped(
            JsonObject columns,
            TableOptions options,
            List<JsonString> sources,
            RowGrouping grouping,
            Limits limits,
            Spool spool) {
        Table table = Table.of(columns);
        TableRows rows = new TableRows(table, options, List.of(), sources, limits, spool);
        rows.grouping = grouping;
        return rows;
    }

    public void check(List<Value> records) {
        Struct wider = shape;
        for (Value record : records) {
            RowFitter.Row row = fitter.fit(wider, record);
            wider = row.columns();
            cellLimit.check(wider, row.values());
            grouping.groupOf(row.values(), wider);
        }
    }

    public void add(Value record) {
        if (encoder.tryToEncode(record, shape)) {
            add((JsonObject) record, shape, true);
        } else {
            RowFitter.Row row = fitter.fit(shape, record);
            add(row.values(), row.columns(), false);
        }
    }

    private void add(JsonObject record, Struct wider, boolean isEncoded) {
        cellLimit.check(wider, record);
        List<String> values = grouping.groupOf(record, wider);
        Spool.Bucket bucket = buckets.get(values);
        if (bucket == null) {
            if (buckets.size() == maxPartitions) {
                throw new FatalDataException(
                        ErrorKind.LIMIT,
                        "The records fall into more than " + maxPartitions + " partitions, which is the limit. Raise "
                                + Setting.MAX_PARTITIONS + ", or choose less detailed " + Setting.PARTITION_FIELDS
                                + ".");
            }
            bucket = spool.newBucket();
            buckets.put(values, bucket);
        }
        shape = wider;
        if (!isEncoded) {
            encoder.encode(record, wider);
        }
        encoder.addTo(bucket);
        if (cellLimit.mayBeExceeded(Struct.MAX_COLUMNS, record)) {
            recordsOfManyValues.write(JsonArray.of(
                    JsonNumber.of(bucket.count()), JsonString.of(new Partition(partitionFields, values).path())));
            recordsOfManyValues.write(record);
        }
    }

    /** The type that the rows are encoded with. */
    public Struct encodedType() {
        return shape;
    }

    /** Refuses each record that brings a name which the dialect's catalog would not take. */
    void checkNames(SqlDialect dialect) {
        RowGrouping unchecked = grouping;
        grouping = (row, wider) -> {
            CatalogNames.checkGrowth(shape, wider, Location.ROOT, dialect);
            return unchecked.groupOf(row, wider);
        };
    }

    /** In the order of their first records. */
    public Map<Partition, Spool.Bucket> partitions() {
        Map<Partition, Spool.Bucket> partitions = new LinkedHashMap<>();
        buckets.forEach((values, bucket) -> partitions.put(new Partition(partitionFields, values), bucket));
        return partitions;
    }

    /** @param omitted is told the name of each field that has no type yet */
    public TableSchema layout(Consumer<String> omitted) {
        List<Struct.Member> all = fitter.withDeclared(shape).members();
        Map<Boolean, List<Struct.Member>> byPlace =
                all.stream().collect(Collectors.groupingBy(member -> partitionFields.contains(member.name())));
        Struct columns = Schemas.resolve(new Struct(byPlace.getOrDefault(false, List.of())), Location.ROOT, omitted);
        if (columns.members().isEmpty()) {
            throw new FatalDataException(
                    ErrorKind.MISSING,
                    "Only the partition fields have a type, and a Parquet file needs a column. Give one its type in "
                            + Setting.COLUMN_TYPES + ".");
        }
        List<Struct.Member> inFolders = byPlace.getOrDefault(true, List.of()).stream()
                .map(member -> new Struct.Member(member.name(), inFolders(member.shape())))
                .toList();
        checkCells(columns);
        return new TableSchema(columns, Schemas.resolve(new Struct(inFolders), Location.ROOT, omitted));
    }

    /** Names in the settings that look mistyped, and keys that got no column. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(mistypedNames());
        if (fitter.hasRunOutOfRoom()) {
            warnings.add("Some keys got no column, as there are too many. They are JSON text in the field "
                    + RowFitter.OTHERS.text() + " of their struct. If an object's keys are data, declare it a map in "
                    + Setting.COLUMN_TYPES + " of a new table.");
        }
        return warnings;
    }

    /** The partition fields that no record has, with a sentence that offers a near spelling. */
    void reportUnmatched(UnmatchedPaths unmatched) {
        List<String> names = shape.members().stream()
                .map(Struct.Member::name)
                .filter(name -> !neverPresent.contains(name))
                .map(JsonString::text)
                .toList();
        neverPresent.forEach(name -> unmatched.add(
                name.text(),
                ("All records are in its default partition. "
                                + Suggestions.nearest(name.text(), names).orElse(""))
                        .strip()));
    }

    /** Numbers with a fraction are text in a folder's name: as a double, 2005.10 would be the partition 2005.1. */
    private static InferredType inFolders(InferredType column) {
        if (column instanceof CarriedColumn carried && !isSpelledAlike(carried)) {
            return inFolders(carried.inferred());
        }
        boolean keepsItsType = column instanceof NumberRange numbers ? numbers.allLong() : Schemas.hasType(column);
        return keepsItsType ? column : new InferredType.Scalar(ColumnType.STRING, InferredType.Basis.RECORDS);
    }

    /** Whether the folders, which were named without the type, are those that a table's column of it would have. */
    private static boolean isSpelledAlike(CarriedColumn column) {
        return switch (column.type().kind()) {
            case STRING, BOOLEAN, DATE -> true;
            case INT, BIGINT -> column.numbers().allLong();
            case DOUBLE, DECIMAL, TIMESTAMP, BINARY -> false;
        };
    }

    /** A record was within the limit when it came, but later ones may have given its arrays more columns. */
    private void checkCells(Struct columns) {
        JsonArray[] place = {JsonArray.of()};
        recordsOfManyValues.forEach(entry -> {
            if (entry instanceof JsonArray next) {
                place[0] = next;
            } else {
                checkCells(columns, entry, place[0]);
            }
        });
    }

    private void checkCells(Struct columns, Value record, JsonArray place) {
        try {
            cellLimit.check(columns, record);
        } catch (DataException e) {
            throw e.adding("That was row " + place.get(0)
                    + (partitionFields.isEmpty()
                            ? ""
                            : " of the partition "
                                    + Excerpts.quoted(place.get(1).text())) + ".");
        }
    }

    /** A feed may lack a declared field, so only a name that is nearly another's gets a warning. */
    private List<String> mistypedNames() {
        if (declared.names().isEmpty()) {
            return List.of();
        }
        List<String> names = Schemas.names(shape, Location.ROOT).toList();
        Set<String> present =
                names.stream().map(name -> name.toLowerCase(Locale.ROOT)).collect(Collectors.toSet());
        List<String> undeclared =
                names.stream().filter(name -> declared.of(name) == null).toList();
        return declared.names().stream()
                .filter(name -> !present.contains(name.toLowerCase(Locale.ROOT)))
                .flatMap(name -> Suggestions.nearest(name, undeclared)
                        .map(nearest -> Setting.COLUMN_TYPES + " names " + Excerpts.quoted(name)
                                + ", which no record has. " + nearest)
                        .stream())
                .toList();
    }

    private List<String> partitionValues(JsonObject record, Struct columns) {
        List<String> values = new ArrayList<>(partitionFields.size());
        for (JsonString name : partitionFields) {
            Value value = record.get(name);
            try {
                values.add(Partition.text(value, columns.get(name), spelling));
            } catch (DataException e) {
                throw e.at(Location.ROOT.member(name));
            }
            if (value != null && !neverPresent.isEmpty()) {
                neverPresent.remove(name);
            }
        }
        return values;
    }
}
