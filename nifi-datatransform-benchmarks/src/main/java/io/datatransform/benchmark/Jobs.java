package io.datatransform.benchmark;

import io.datatransform.system.JdbcDriver;
import java.util.List;
import java.util.stream.Stream;

/** The jobs by name. */
final class Jobs {
    static final List<String> IN_MEMORY = List.of(
            "keys",
            "base64",
            "explode",
            "rows",
            "logs",
            "access-log",
            "scripts",
            "csv",
            "parquet",
            "parquet-flat",
            "parquet-nested",
            "iceberg");
    static final List<String> SCALING =
            IN_MEMORY.stream().map(job -> Scaling.NAME + "-" + job).toList();
    static final List<String> TIMED = Stream.of(IN_MEMORY, List.of("postgresql", "mariadb"), SCALING)
            .flatMap(List::stream)
            .toList();

    private Jobs() {}

    static Job open(String name, InputSpec spec) throws Exception {
        return switch (name) {
            case "keys" -> new KeysJob();
            case "base64" -> new Base64Job();
            case "explode" -> new ExplodeJob(false);
            case "rows" -> new ExplodeJob(true);
            case "logs" -> new LogsJob();
            case "access-log" -> new AccessLogJob();
            case "scripts" -> new ScriptsJob();
            case "csv" -> new CsvJob();
            case "parquet" -> new ParquetJob(ParquetJob.Input.CSV);
            case "parquet-flat" -> new ParquetJob(ParquetJob.Input.FLAT_JSON);
            case "parquet-nested" -> new ParquetJob(ParquetJob.Input.NESTED_JSON);
            case "iceberg" -> new IcebergJob();
            case "postgresql" -> new TableJob(JdbcDriver.POSTGRESQL, spec);
            case "mariadb" -> new TableJob(JdbcDriver.MARIADB, spec);
            default -> throw new IllegalArgumentException(name);
        };
    }
}
