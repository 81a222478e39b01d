package io.datatransform.core.table;

import io.datatransform.core.io.Spool;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Wording;
import io.datatransform.core.schema.Struct;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The new table that some records would give. Nothing is written, and no state is read.
 *
 * @param omitted the fields that have no type yet
 * @param errors why a record, or all of them, would not be written
 */
public record TablePreview(
        List<Column> columns,
        List<String> partitions,
        List<String> omitted,
        List<String> warnings,
        List<String> errors) {

    /** @param type as in a statement */
    public record Column(String name, String type, boolean partition) {}

    /** @param rows by the number of the record that they are made from */
    public static TablePreview of(Map<Long, List<Value>> rows, TableOptions options, Limits limits, Wording wording) {
        List<Column> columns = new ArrayList<>();
        List<String> omitted = new ArrayList<>();
        List<String> errors = new ArrayList<>();
        try (Spool spool = new Spool()) {
            TableRows table = new TableRows(Table.NEW, options, limits, spool);
            if (options.location() != null) {
                table.checkNames(options.dialect());
            }
            rows.forEach((number, ofRecord) -> {
                try {
                    table.check(ofRecord);
                    ofRecord.forEach(table::add);
                } catch (DataException e) {
                    errors.add(e.inRecord(number).worded(wording).getMessage());
                }
            });
            List<String> partitions =
                    table.partitions().keySet().stream().map(Partition::path).toList();
            try {
                if (!partitions.isEmpty()) {
                    TableSchema schema = table.layout(omitted::add);
                    columns.addAll(columnsOf(schema.columns(), false));
                    columns.addAll(columnsOf(schema.partitionColumns(), true));
                }
            } catch (DataException e) {
                errors.add(e.worded(wording).getMessage());
            }
            return new TablePreview(
                    columns,
                    options.partitionFields().isEmpty() ? List.of() : partitions,
                    omitted,
                    table.warnings().stream().map(wording::apply).toList(),
                    errors);
        }
    }

    private static List<Column> columnsOf(Struct struct, boolean partition) {
        return struct.members().stream()
                .map(member -> new Column(member.name().text(), Ddl.type(member.shape()), partition))
                .toList();
    }
}
