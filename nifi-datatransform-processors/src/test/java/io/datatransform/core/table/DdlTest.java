package io.datatransform.core.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.datatransform.core.record.JsonString;
import io.datatransform.core.schema.ColumnType;
import io.datatransform.core.schema.InferredType;
import io.datatransform.core.schema.Struct;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DdlTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            string       | 007                        | '007'
            string       | true                       | 'true'
            string       | it's \\                    | 'it\\'s \\\\'
            int          | 7                          | 7
            bigint       | 9007199254740993           | 9007199254740993
            bigint       | -7                         | '-7'
            bigint       | __HIVE_DEFAULT_PARTITION__ | '__HIVE_DEFAULT_PARTITION__'
            decimal(4,2) | 1.5                        | 1.5
            boolean      | false                      | false
            date         | 2024-03-01                 | '2024-03-01'
            timestamp    | 2024-03-01 09:00:00        | '2024-03-01 09:00:00'
            """)
    void spellsAPartitionValueByItsType(String type, String value, String spelt) {
        Partition partition = new Partition(List.of(JsonString.of("p")), List.of(value));

        TableSchema layout = new TableSchema(Struct.EMPTY, struct("p", scalar(type)));

        assertThat(new Ddl("t").addPartitions(layout, List.of(partition), List.of(), "s3://b/"))
                .singleElement()
                .asString()
                .startsWith("ALTER TABLE `t` ADD IF NOT EXISTS PARTITION (`p` = " + spelt + ") LOCATION 's3://b/p=");
    }

    @Test
    void quotesNamesAtEveryDepthAndTheLocation() {
        Struct columns = struct("a`b", new InferredType.ListOf(struct("from", scalar("date"))));

        assertThat(new Ddl("my db.order").create(new TableSchema(columns, Struct.EMPTY), "s3://b/it's/"))
                .isEqualTo("""
                CREATE EXTERNAL TABLE IF NOT EXISTS `my db`.`order` (
                  `a``b` array<struct<`from`:date>>
                )
                STORED AS PARQUET
                LOCATION 's3://b/it\\'s/'""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            s3://b/sales/*                | wildcard
            s3://b/a//sales               | empty folder
            s3://b/a/../sales             | empty folder
            s3:/b/sales                   | bucket
            s3:///sales                   | bucket
            s3://my bucket/sales          | bucket
            bucket/sales                  | no scheme
            arn:aws:s3:::b/sales          | ARN
            https://example.com/sales     | web address
            s3://b.s3.amazonaws.com/sales | host
            s3://b/sales/part.parquet     | is a file
            """)
    void refusesALocationThatIsNoFolder(String location, String reason) {
        assertThatThrownBy(() -> Ddl.folder(location)).hasMessageContainingAll(reason, "s3://bucket/sales/");
    }

    @ParameterizedTest
    @ValueSource(strings = {"s3://b", "s3a://b.c/my_sales/v=1", "hdfs://node:8020/t", "file:///data/t", "/data/my t"})
    void takesAFolder(String location) {
        assertThat(Ddl.folder(location)).isEqualTo(location + "/");
    }

    private static Struct struct(String name, InferredType shape) {
        return new Struct(List.of(new Struct.Member(JsonString.of(name), shape)));
    }

    private static InferredType scalar(String type) {
        return new InferredType.Scalar(ColumnType.parse(type), InferredType.Basis.USER);
    }
}
