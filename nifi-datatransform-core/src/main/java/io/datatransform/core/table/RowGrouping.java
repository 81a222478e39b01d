package io.datatransform.core.table;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.schema.Struct;
import java.util.List;

/** Sorts rows for a table that has rules of its own for partitions, and keeps all columns in its files. */
public interface RowGrouping {
    /**
     * May be asked about a row that is not added after all.
     *
     * @param row as it will be stored, with each value under the name of its column
     * @param columns widened to hold the row
     * @return what the rows that belong together have in common
     * @throws DataException if the table cannot take the row
     */
    List<String> groupOf(JsonObject row, Struct columns);
}
