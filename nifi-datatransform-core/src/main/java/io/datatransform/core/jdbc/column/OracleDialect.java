package io.datatransform.core.jdbc.column;

import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.sql.Types;

/** Oracle Database, as its driver is documented. */
final class OracleDialect extends Dialect {
    private static final int WITH_TIME_ZONE = -101;
    private static final int WITH_LOCAL_TIME_ZONE = -102;
    private static final int BINARY_FLOAT = 100;
    private static final int BINARY_DOUBLE = 101;

    OracleDialect(DatabaseMetaData database) throws SQLException {
        super(database);
    }

    @Override
    int standardType(int code) {
        return switch (code) {
            case WITH_TIME_ZONE, WITH_LOCAL_TIME_ZONE -> Types.TIMESTAMP_WITH_TIMEZONE;
            case BINARY_FLOAT, BINARY_DOUBLE -> Types.DOUBLE;
            // A DATE has a time of day, also where the driver is set to report it as a date.
            case Types.DATE -> Types.TIMESTAMP;
            default -> code;
        };
    }
}
