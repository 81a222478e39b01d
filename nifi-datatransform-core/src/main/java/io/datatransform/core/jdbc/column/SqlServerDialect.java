package io.datatransform.core.jdbc.column;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;

/** Microsoft SQL Server, as its driver is documented. */
final class SqlServerDialect extends Dialect {
    private static final int DATETIMEOFFSET = -155;

    SqlServerDialect(DatabaseMetaData database) throws SQLException {
        super(database);
    }

    @Override
    int standardType(int code) {
        return code == DATETIMEOFFSET ? Types.TIMESTAMP_WITH_TIMEZONE : code;
    }

    /** A datetime counts in 300ths of a second. The driver binds a datetime2, whose .003 is below the stored .00333. */
    @Override
    public Column column(Connection connection, ResultSetMetaData columns, int index) throws SQLException {
        Column column = standard(columns, index);
        return columns.getColumnTypeName(index).equalsIgnoreCase("datetime")
                ? column.comparedWith("CAST(? AS datetime)")
                : column;
    }
}
