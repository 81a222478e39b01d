package io.datatransform.core.jdbc;

import io.datatransform.core.jdbc.column.Column;
import io.datatransform.core.jdbc.position.RowSet;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.Value;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Makes the id under which one version of a row is remembered. */
final class RowIds {
    private final SelectList list;
    private final Function<Value[], JsonArray> identity;
    private final Function<Value[], JsonArray> withValues;

    RowIds(SelectList list, List<Column> identity, List<Column> compared) {
        this.list = list;
        this.identity = list.picker(identity);
        this.withValues =
                list.picker(Stream.concat(identity.stream(), compared.stream()).toList());
    }

    long of(Value[] cells, ResultSet row) throws SQLException {
        return RowSet.idOf((CursorQueries.isCompared(row, list) ? withValues : identity).apply(cells));
    }
}
