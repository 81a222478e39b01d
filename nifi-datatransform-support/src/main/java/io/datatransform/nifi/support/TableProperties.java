package io.datatransform.nifi.support;

import io.datatransform.core.format.parquet.Compression;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.schema.ColumnTypes;
import io.datatransform.core.schema.DriftRules;
import io.datatransform.core.table.SqlDialect;
import io.datatransform.core.table.TableOptions;
import java.util.List;
import org.apache.nifi.components.PropertyDescriptor;
import org.jspecify.annotations.Nullable;

/** The properties of all processors that write tables. */
public final class TableProperties {
    public static final PropertyDescriptor COLUMN_TYPES = Descriptors.like(CommonProperties.COLUMN_TYPES)
            .description(
                    CommonProperties.COLUMN_TYPES.getDescription()
                            + " An array is array<T>, and an object whose keys are data is map<string,T>, where T is any type, or struct for objects.")
            .build();
    public static final PropertyDescriptor KEY_STYLE = Descriptors.choice(
            "Key Style",
            DriftRules.DEFAULT.keyStyle(),
            "Column Name gives the keys at every depth lower-case letters, digits and underscores, so 'Unit Price ($)' becomes unit_price. Nothing is flattened.");
    public static final PropertyDescriptor ON_TYPE_CONFLICT = Descriptors.choice(
            "On Type Conflict",
            DriftRules.DEFAULT.onTypeConflict(),
            "For a value that its field cannot hold. Fail makes it an error of the record. Add Column puts it in a field beside it, such as price__double, or as JSON text in price__json.");
    public static final PropertyDescriptor DATES_AND_TIMES = Descriptors.choice(
            "Dates and Times",
            DriftRules.DEFAULT.datesAndTimes(),
            "Detect makes a new column a date or a timestamp if all its values in the FlowFile are ISO 8601 text, such as 2024-03-01T09:30:00Z. Text leaves it a string.");
    public static final PropertyDescriptor COMPRESSION =
            Descriptors.choice("Compression", Compression.SNAPPY, "How the files are compressed.");
    public static final PropertyDescriptor MAX_PARTITIONS = Descriptors.integer(
                    "Max Partitions", 1, "The most files that one FlowFile may give; past it the FlowFile fails.")
            .required(true)
            .defaultValue("1000")
            .build();

    /** Those that decide the names and types of the columns. */
    public static final List<PropertyDescriptor> COLUMNS =
            List.of(COLUMN_TYPES, KEY_STYLE, ON_TYPE_CONFLICT, DATES_AND_TIMES);

    private TableProperties() {}

    /** For a processor that has all the properties here, and whose table is kept by a catalog. */
    public static TableOptions options(Settings settings) {
        return options(settings, List.of(), null, null, SqlDialect.ATHENA);
    }

    /** For a processor that has all the properties here. */
    public static TableOptions options(
            Settings settings,
            List<JsonString> partitionFields,
            @Nullable String name,
            @Nullable String location,
            SqlDialect dialect) {
        return new TableOptions(
                partitionFields,
                settings.parsed(COLUMN_TYPES, ColumnTypes::new),
                drift(settings),
                settings.choice(COMPRESSION, Compression.class),
                settings.integer(MAX_PARTITIONS),
                name,
                location,
                dialect);
    }

    public static DriftRules drift(Settings settings) {
        return new DriftRules(
                settings.choice(KEY_STYLE, DriftRules.KeyStyle.class),
                settings.choice(ON_TYPE_CONFLICT, DriftRules.OnTypeConflict.class),
                settings.choice(DATES_AND_TIMES, DriftRules.DatesAndTimes.class));
    }
}
