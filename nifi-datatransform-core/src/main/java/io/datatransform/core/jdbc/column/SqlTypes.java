package io.datatransform.core.jdbc.column;

import io.datatransform.core.schema.ColumnType;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The column types of SQL's types. */
final class SqlTypes {
    /** A number without a stated size has twenty digits before the point, as an unsigned bigint needs, and the rest after it. */
    private static final int OPEN_SCALE = 18;

    /** For a number without a stated size, drivers report 0 or the most that the server can store. */
    private static final int MAX_STATED_PRECISION = 1000;

    private SqlTypes() {}

    /** @param code among {@link Types} */
    static @Nullable ColumnType of(int code, ResultSetMetaData columns, int index) throws SQLException {
        String name = columns.getColumnTypeName(index).toLowerCase(Locale.ROOT);
        boolean unsigned = name.contains("unsigned");
        if (name.equals("json") || name.equals("jsonb") || code == Types.ARRAY) {
            return null;
        }
        return name.equals("uuid")
                ? ColumnType.STRING
                : switch (code) {
                    case Types.TINYINT, Types.SMALLINT, Types.INTEGER ->
                        ColumnType.of(unsigned && code == Types.INTEGER ? ColumnType.Kind.BIGINT : ColumnType.Kind.INT);
                    case Types.BIGINT ->
                        unsigned && name.startsWith("bigint")
                                ? ColumnType.decimal(20, 0)
                                : ColumnType.of(ColumnType.Kind.BIGINT);
                    case Types.NUMERIC, Types.DECIMAL -> decimal(columns.getPrecision(index), columns.getScale(index));
                    default -> withoutSize(code);
                };
    }

    private static ColumnType withoutSize(int code) {
        return ColumnType.of(
                switch (code) {
                    case Types.REAL, Types.FLOAT, Types.DOUBLE -> ColumnType.Kind.DOUBLE;
                    case Types.BOOLEAN, Types.BIT -> ColumnType.Kind.BOOLEAN;
                    case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB, Types.JAVA_OBJECT ->
                        ColumnType.Kind.BINARY;
                    case Types.DATE -> ColumnType.Kind.DATE;
                    case Types.TIMESTAMP, Types.TIMESTAMP_WITH_TIMEZONE -> ColumnType.Kind.TIMESTAMP;
                    default -> ColumnType.Kind.STRING;
                });
    }

    private static @Nullable ColumnType decimal(int precision, int scale) {
        ColumnType stated = ColumnType.decimal(precision, scale);
        boolean hasScale = precision > 0 && precision <= MAX_STATED_PRECISION && scale >= 0;
        return stated != null
                ? stated
                : ColumnType.decimal(ColumnType.MAX_PRECISION, hasScale ? Math.min(scale, OPEN_SCALE) : OPEN_SCALE);
    }
}
