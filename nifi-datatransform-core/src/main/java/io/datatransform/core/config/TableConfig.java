package io.datatransform.core.config;

import io.datatransform.core.format.parquet.Compression;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.schema.ColumnTypes;
import io.datatransform.core.schema.DriftRules;
import io.datatransform.core.table.SqlDialect;
import io.datatransform.core.table.TableOptions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The properties that say how records become a table, and the options that they give. */
public final class TableConfig {
    static final String COLUMN_TYPES_SYNTAX =
            "A column on each line, as 'name: type'. The types are string, boolean, int, bigint, double, decimal(p,s), date, timestamp and binary (from Base64). Other columns get their type from all their values.";

    public static final Property PARTITION_FIELDS = Property.text(
            "Partition Fields",
            TableOptions::partitionFields,
            "Top-level fields, separated by commas. Each combination of their values gives a file, and they are not in the files.");
    public static final Property COLUMN_TYPES = Property.text(
            "Column Types",
            ColumnTypes::new,
            "The types of the table's columns, by their names after any pipeline. " + COLUMN_TYPES_SYNTAX
                    + " An array is array<T>, and an object whose keys are data is map<string,T>, where T is any type, or struct for objects.");
    private static final Property KEY_STYLE = Property.choice(
            "Key Style",
            DriftRules.DEFAULT.keyStyle(),
            "Column Name gives the keys at every depth lower-case letters, digits and underscores, so 'Unit Price ($)' becomes unit_price. Nothing is flattened.");
    private static final Property ON_TYPE_CONFLICT = Property.choice(
            "On Type Conflict",
            DriftRules.DEFAULT.onTypeConflict(),
            "For a value that its field cannot hold. Fail makes it an error of the record. Add Column puts it in a field beside it, such as price__double, or as JSON text in price__json.");
    private static final Property DATES_AND_TIMES = Property.choice(
            "Dates and Times",
            DriftRules.DEFAULT.datesAndTimes(),
            "Detect makes a new column a date or a timestamp if all its values in the FlowFile are ISO 8601 text, such as 2024-03-01T09:30:00Z. Text leaves it a string.");
    public static final Property COMPRESSION =
            Property.choice("Compression", Compression.SNAPPY, "How the files are compressed.");
    public static final Property MAX_PARTITIONS = Property.of(
                    "Max Partitions",
                    new Property.WholeNumber(1),
                    "The most files that one FlowFile may give; past it the FlowFile fails.")
            .withDefault("1000");

    /** Those that decide the names and types of the columns. */
    public static final List<Property> COLUMNS = List.of(COLUMN_TYPES, KEY_STYLE, ON_TYPE_CONFLICT, DATES_AND_TIMES);

    private TableConfig() {}

    /** For a table that is not remembered here, and gets no statements. */
    public static TableOptions options(PropertyValues values, List<JsonString> partitionFields) {
        return options(values, partitionFields, null, null, SqlDialect.ATHENA);
    }

    public static TableOptions options(
            PropertyValues values,
            List<JsonString> partitionFields,
            @Nullable String name,
            @Nullable String location,
            SqlDialect dialect) {
        return new TableOptions(
                partitionFields,
                values.parsed(COLUMN_TYPES, ColumnTypes::new),
                drift(values),
                values.choice(COMPRESSION, Compression.class),
                values.integer(MAX_PARTITIONS),
                name,
                location,
                dialect);
    }

    public static List<JsonString> partitionFields(PropertyValues values) {
        return values.parsed(PARTITION_FIELDS, TableOptions::partitionFields);
    }

    public static DriftRules drift(PropertyValues values) {
        return new DriftRules(
                values.choice(KEY_STYLE, DriftRules.KeyStyle.class),
                values.choice(ON_TYPE_CONFLICT, DriftRules.OnTypeConflict.class),
                values.choice(DATES_AND_TIMES, DriftRules.DatesAndTimes.class));
    }
}
