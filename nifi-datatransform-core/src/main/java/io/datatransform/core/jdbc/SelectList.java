package io.datatransform.core.jdbc;

import io.datatransform.core.jdbc.column.Column;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;

/** The columns of one query: those that are returned, then any others that identify a row. */
final class SelectList {
    private final List<Column> columns;
    private final JsonString[] returnedNames;

    SelectList(List<Column> returned, List<Column> others) {
        columns = Stream.concat(
                        returned.stream(), others.stream().distinct().filter(column -> !returned.contains(column)))
                .toList();
        returnedNames =
                returned.stream().map(column -> JsonString.of(column.name())).toArray(JsonString[]::new);
    }

    /** An expression gets another name than its column, or ORDER BY would sort by the expression. */
    Sql select() {
        StringJoiner list = new StringJoiner(", ", "SELECT ", "");
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i);
            list.add(
                    column.expression().equals(column.quoted())
                            ? column.quoted()
                            : column.expression() + " AS datatransform_" + (i + 1));
        }
        return new Sql(this).add(list.toString());
    }

    int size() {
        return columns.size();
    }

    /** The most bytes that a row can have by its columns' types. */
    long maxRowBytes() {
        return columns.stream().mapToLong(Column::maxBytes).sum();
    }

    Value[] read(ResultSet row) throws SQLException {
        Value[] cells = new Value[columns.size()];
        for (int i = 0; i < cells.length; i++) {
            try {
                cells[i] = columns.get(i).reader().read(row, i + 1);
            } catch (SQLException | RuntimeException e) {
                throw DatabaseErrors.withoutData(
                        "A value of the column "
                                + Excerpts.quoted(columns.get(i).name()) + " could not be read",
                        e);
            }
        }
        return cells;
    }

    Value record(Value[] cells) {
        return JsonObject.of(
                returnedNames,
                cells.length == returnedNames.length ? cells : Arrays.copyOf(cells, returnedNames.length));
    }

    /** Takes the cells of some of the columns from a row. */
    Function<Value[], JsonArray> picker(List<Column> picked) {
        int[] places = picked.stream().mapToInt(columns::indexOf).toArray();
        return cells -> {
            Value[] values = new Value[places.length];
            Arrays.setAll(values, i -> cells[places[i]]);
            return JsonArray.of(values);
        };
    }
}
