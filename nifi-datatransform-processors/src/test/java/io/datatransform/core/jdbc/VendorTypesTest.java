package io.datatransform.core.jdbc;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.core.jdbc.column.Column;
import io.datatransform.core.jdbc.column.Dialect;
import io.datatransform.core.record.JsonString;
import java.lang.reflect.Proxy;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No such server runs here. The stand-ins answer as the drivers are documented to. */
class VendorTypesTest {
    @ParameterizedTest
    @CsvSource({
        "Microsoft SQL Server, datetimeoffset, -155",
        "Oracle, TIMESTAMP WITH TIME ZONE, -101",
        "Oracle, TIMESTAMP WITH LOCAL TIME ZONE, -102"
    })
    void aZonedTimeIsAnInstant(String product, String type, int code) throws SQLException {
        Column column = column(product, type, code);
        ResultSet row = answering(ResultSet.class, Map.of("getObject", OffsetDateTime.parse("2024-03-01T09:30+09:00")));
        assertThat(column.kind()).isEqualTo(Column.Kind.INSTANT);
        assertThat(column.reader().read(row, 1).text()).isEqualTo("2024-03-01T00:30:00Z");
    }

    @ParameterizedTest
    @CsvSource({"datetime, CAST(? AS datetime)", "datetime2, ?"})
    void sqlServerComparesInTheColumnsOwnType(String type, String parameter) throws SQLException {
        Column column = column("Microsoft SQL Server", type, Types.TIMESTAMP);
        Sql sql = new Sql(new SelectList(List.of(column), List.of()));
        assertThat(sql.compare(column, ">", JsonString.of("2024-03-01T09:30:00.003")))
                .hasToString("\"at\" > " + parameter);
    }

    private static Column column(String product, String type, int code) throws SQLException {
        DatabaseMetaData database = answering(
                DatabaseMetaData.class, Map.of("getDatabaseProductName", product, "getIdentifierQuoteString", "\""));
        ResultSetMetaData columns = answering(
                ResultSetMetaData.class,
                Map.of(
                        "getColumnLabel",
                        "at",
                        "getColumnTypeName",
                        type,
                        "getColumnType",
                        code,
                        "getColumnDisplaySize",
                        34));
        return Dialect.of(database).column(null, columns, 1);
    }

    private static <T> T answering(Class<T> type, Map<String, Object> answers) {
        return type.cast(Proxy.newProxyInstance(
                VendorTypesTest.class.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) -> answers.get(method.getName())));
    }
}
