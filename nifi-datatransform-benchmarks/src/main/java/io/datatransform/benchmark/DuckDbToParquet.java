package io.datatransform.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.processor.AbstractProcessor;
import org.apache.nifi.processor.ProcessContext;
import org.apache.nifi.processor.ProcessSession;
import org.apache.nifi.processor.exception.ProcessException;

/** The whole of {@link ParquetJob} as one DuckDB statement. DuckDB takes and gives files, so they pass through a folder. */
final class DuckDbToParquet extends AbstractProcessor {
    static final String PARTITION = "partition.path";

    private static final String COPY = """
            COPY (
              SELECT * REPLACE (epoch_ms(event_time) AS event_time), epoch_ms(event_time)::DATE AS day
              FROM (SELECT DISTINCT %s FROM %s(%s, sample_size = -1))
            ) TO %s (FORMAT parquet, COMPRESSION snappy, PARTITION_BY (day))
            """;

    private final Connection connection;
    private final String reader;
    private final String columns;

    /** @param reader the table function, which takes its types from the whole file, as ours does */
    DuckDbToParquet(String reader, String columns) throws SQLException {
        this.reader = reader;
        this.columns = columns;
        connection = connect();
    }

    static Connection connect() throws SQLException {
        Properties settings = new Properties();
        settings.putAll(
                Map.of("threads", "1", "preserve_insertion_order", "false", "autoinstall_known_extensions", "false"));
        return DriverManager.getConnection("jdbc:duckdb:", settings);
    }

    @Override
    public void onTrigger(ProcessContext context, ProcessSession session) {
        try {
            Path folder = Files.createTempDirectory("duckdb-");
            try {
                convert(session, folder.resolve("input.gz"), folder.resolve("table"));
            } finally {
                PathUtils.deleteDirectory(folder);
            }
        } catch (IOException | SQLException e) {
            throw new ProcessException(e);
        }
    }

    private void convert(ProcessSession session, Path gzip, Path table) throws IOException, SQLException {
        FlowFile input = session.get();
        session.read(input, in -> Files.copy(in, gzip));
        try (Statement statement = connection.createStatement()) {
            statement.execute(COPY.formatted(
                    columns,
                    reader,
                    statement.enquoteLiteral(gzip.toString()),
                    statement.enquoteLiteral(table.toString())));
        }
        try (Stream<Path> files = Files.walk(table)) {
            files.filter(Files::isRegularFile).forEach(file -> {
                FlowFile output = session.write(session.create(input), out -> Files.copy(file, out));
                String partition = table.relativize(file.getParent()).toString();
                session.transfer(session.putAttribute(output, PARTITION, partition), Peers.SUCCESS);
            });
        }
        session.remove(input);
    }
}
