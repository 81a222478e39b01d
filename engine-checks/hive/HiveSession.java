import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Types;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Hive within this process, with no port. Each line of input is a statement as a JSON string, and gets a line of reply. */
public final class HiveSession {
    private static final ObjectMapper JSON = new ObjectMapper();

    public static void main(String[] args) throws IOException, SQLException {
        // Hive leaves threads running, so both ways out need an exit.
        Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> {
            error.printStackTrace();
            System.exit(1);
        });
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        try (Connection hive = DriverManager.getConnection("jdbc:hive2://")) {
            for (String line = input.readLine(); line != null; line = input.readLine()) {
                System.out.println("reply " + JSON.writeValueAsString(run(hive, JSON.readValue(line, String.class))));
            }
        }
        System.exit(0);
    }

    private static Map<String, Object> run(Connection hive, String sql) throws IOException {
        try (Statement statement = hive.createStatement()) {
            return Map.of("rows", statement.execute(sql) ? rows(statement.getResultSet()) : List.of());
        } catch (SQLException e) {
            return Map.of("error", e.toString());
        }
    }

    private static List<Map<String, Object>> rows(ResultSet result) throws IOException, SQLException {
        ResultSetMetaData columns = result.getMetaData();
        List<Map<String, Object>> rows = new ArrayList<>();
        while (result.next()) {
            Map<String, Object> row = new LinkedHashMap<>();
            for (int i = 1; i <= columns.getColumnCount(); i++) {
                if (result.getObject(i) != null) {
                    row.put(
                            columns.getColumnName(i),
                            switch (columns.getColumnType(i)) {
                                case Types.STRUCT, Types.ARRAY, Types.JAVA_OBJECT -> JSON.readTree(result.getString(i));
                                case Types.DATE -> result.getString(i);
                                case Types.TIMESTAMP -> result.getTimestamp(i).toInstant().toString();
                                default -> result.getObject(i);
                            });
                }
            }
            rows.add(row);
        }
        return rows;
    }
}
