package io.datatransform.iceberg.table;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Setting;
import io.datatransform.iceberg.schema.Columns;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.iceberg.PartitionField;
import org.apache.iceberg.Schema;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.TableProperties;
import org.apache.iceberg.transforms.UnknownTransform;
import org.apache.iceberg.types.Type;
import org.jspecify.annotations.Nullable;

/**
 * A table as it was when a batch began, and what keeps the batch from writing to it.
 *
 * @param base null if there is no such table yet
 */
record Target(WriteOptions options, @Nullable TableMetadata base) {
    private static final int LAST_FORMAT_VERSION = 3;

    Schema schema() {
        return base == null ? new Schema() : base.schema();
    }

    List<PartitionRule> partitions() {
        return base == null ? options.partitions() : PartitionRule.of(base.spec(), base.schema());
    }

    List<String> warnings() {
        return hasOtherPartitions() ? List.of(otherPartitions() + " The table's own are used.") : List.of();
    }

    /** @throws FatalDataException if no rows can be written with these options */
    void checkWritable() {
        if (base == null) {
            return;
        }
        if (base.formatVersion() > LAST_FORMAT_VERSION
                || base.properties().containsKey(TableProperties.ENCRYPTION_TABLE_KEY)) {
            throw refusal(
                    "The table is encrypted by Iceberg, or has a format version above 3. Such tables cannot be written.");
        }
        if (partitions().stream().anyMatch(rule -> rule.transform() instanceof UnknownTransform)) {
            throw refusal("The table is partitioned by " + partitions() + ", and one of these transforms is unknown.");
        }
        if (options.mode() == WriteMode.UPSERT && base.formatVersion() == 1) {
            throw refusal(
                    "The table has format version 1, which cannot delete rows. Set its property format-version to 2, or Write Mode to Append.");
        }
        if (options.mode() == WriteMode.REPLACE_PARTITIONS && hasOtherPartitions()) {
            throw refusal(otherPartitions() + " The wrong rows would be replaced. Make them the same.");
        }
    }

    /** @throws FatalDataException if the table cannot have this schema */
    void check(Schema evolved) {
        for (JsonString key : options.keys()) {
            Type type = evolved.asStruct().fieldType(key.text());
            if (type.isNestedType() || Columns.widest(type).typeId() == Type.TypeID.DOUBLE) {
                throw refusal("The key " + Excerpts.quoted(key.text()) + " is of type " + type
                        + ", which Iceberg does not compare. Choose other Key Fields, or declare it a decimal or a string in "
                        + Setting.COLUMN_TYPES + ".");
            }
        }
        if (base == null) {
            PartitionRule.specOf(options.partitions(), evolved);
            return;
        }
        for (PartitionField field : base.spec().fields()) {
            if (evolved.findField(field.name()) != null && base.schema().findField(field.name()) == null) {
                throw new FatalDataException(
                        ErrorKind.COLLISION,
                        "The new field " + Excerpts.quoted(field.name())
                                + " has the name of one of the table's partition fields. Rename it in a pipeline.");
            }
        }
    }

    static FatalDataException refusal(String problem) {
        return new FatalDataException(ErrorKind.SETTINGS, problem);
    }

    private boolean hasOtherPartitions() {
        return !options.partitions().isEmpty()
                && !Set.copyOf(options.partitions())
                        .equals(partitions().stream()
                                .filter(rule -> !rule.transform().isVoid())
                                .collect(Collectors.toSet()));
    }

    private String otherPartitions() {
        return "The table is partitioned by " + partitions() + ", but " + Setting.PARTITION_FIELDS + " is "
                + options.partitions() + ".";
    }
}
