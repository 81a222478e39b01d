package io.datatransform.core.jdbc;

import io.datatransform.core.jdbc.column.Column;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.List;

/** A query that is being put together. Values only ever enter it as parameters. */
final class Sql {
    private final SelectList selected;
    private final StringBuilder text = new StringBuilder();
    private final List<Parameter> parameters = new ArrayList<>();
    private int maxRows;

    record Parameter(Column.Kind kind, Value value) {}

    Sql(SelectList selected) {
        this.selected = selected;
    }

    Sql add(String sql) {
        text.append(sql);
        return this;
    }

    Sql compare(Column column, String operator, Value value) {
        parameters.add(new Parameter(column.kind(), value));
        return add(column.quoted() + " " + operator + " " + column.placeholder());
    }

    Sql limit(int rows) {
        maxRows = rows;
        return this;
    }

    /** 0 if there is no limit. */
    int maxRows() {
        return maxRows;
    }

    SelectList selected() {
        return selected;
    }

    List<Parameter> parameters() {
        return parameters;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
