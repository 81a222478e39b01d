package io.datatransform.nifi.iceberg;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.apache.iceberg.FileScanTask;
import org.apache.iceberg.PartitionField;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.types.Conversions;
import org.apache.iceberg.types.Types;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tables as Spark or Trino make them. */
class ForeignTablesTest extends LakeTestBase {
    private static Schema column(String type) {
        return new Schema(Types.NestedField.optional(1, "v", Types.fromTypeName(type)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            int          | 7                     | int           | 7
            int          | 3000000000            | long          | 3000000000
            float        | 0.5                   | float         | 0.5
            float        | 0.1                   | float         | 0.10000000149011612
            float        | 16777217              | double        | 16777217.0
            decimal(4,2) | 12.5                  | decimal(4,2)  | 12.5
            decimal(4,2) | 12345.67              | decimal(7,2)  | 12345.67
            timestamp    | '2024-03-01T09:30:00' | timestamp     | '2024-03-01 09:30:00'
            time         | '09:30:00.25'         | time          | '09:30:00.25'
            fixed[2]     | 'aGk='                | fixed[2]      | 'hi'
            uuid         | 'f79c3e09-677c-4bbd-a479-3f349cb785e7' | uuid | 'f79c3e09-677c-4bbd-a479-3f349cb785e7'
            """)
    void aTypeIsKeptOrWidened(String type, String value, String after, String read) throws Exception {
        Schema schema = column(type);
        lake.catalog()
                .createTable(
                        Lake.NAME,
                        schema,
                        PartitionSpec.builderFor(schema).identity("v").build());

        assertThat(lake.put("{'v':" + value + "}").rows()).containsExactly("{'v':" + read + "}");
        assertThat(lake.columns()).isEqualTo("v:" + after);
        FileScanTask task = lake.files().get(0);
        assertThat((Object) Conversions.fromByteBuffer(
                        Types.fromTypeName(after), task.file().lowerBounds().get(1)))
                .isEqualTo(task.partition().get(0, Object.class));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            decimal(4,2) | 1.234
            time         | '25:00'
            uuid         | '1-1-1-1-1'
            fixed[3]     | 'aGk='
            timestamp_ns | '2024-03-01T09:30:00'
            """)
    void aValueThatCannotBeWrittenIsRefused(String type, String value) {
        lake.catalog()
                .createTable(Lake.NAME, column(type), PartitionSpec.unpartitioned(), Map.of("format-version", "3"));

        assertThat(lake.put("{'v':" + value + "}", "{'other':1}").errors())
                .singleElement()
                .asString()
                .contains("Record 1", "$.v");
        lake.runner.assertTransferCount("success", 1);
    }

    @Test
    void requiredFieldsAndRenamedColumnsAreRespected() throws Exception {
        Types.StructType item = Types.StructType.of(Types.NestedField.required(4, "sku", Types.StringType.get()));
        lake.catalog()
                .createTable(
                        Lake.NAME,
                        new Schema(
                                Types.NestedField.required(1, "old", Types.LongType.get()),
                                Types.NestedField.optional(2, "items", Types.ListType.ofRequired(3, item))))
                .updateSchema()
                .renameColumn("old", "id")
                .commit();

        lake.put(
                "{'id':1,'items':[{'sku':'a','n':2}]}",
                "{'old':2}",
                "{'id':3,'items':[{'sku':'a'},{}]}",
                "{'id':4,'items':[null]}");

        assertThat(lake.attributes("failure", "error.path")).containsExactly("$.id", "$.items[1].sku", "$.items[0]");
        assertThat(lake.columns()).isEqualTo("id:requiredlong,items:list<struct<sku:requiredstring,n:long>>");
        assertThat(lake.files().get(0).file().lowerBounds()).containsOnlyKeys(1);
    }

    @Test
    void formatVersion1TakesAppendsButNoUpserts() throws Exception {
        lake.catalog()
                .createTable(Lake.NAME, column("long"), PartitionSpec.unpartitioned(), Map.of("format-version", "1"));

        assertThat(lake.put("{'v':1}").rows()).hasSize(1);
        assertThat(lake.set("Write Mode", "Upsert", "Key Fields", "v")
                        .put("{'v':1}")
                        .errors())
                .singleElement()
                .asString()
                .contains("format-version");
    }

    @Test
    void anUpsertReachesTheRowsOfAnEarlierSpec() throws Exception {
        lake.set("Write Mode", "Upsert", "Key Fields", "id", "Partition Fields", "a")
                .put("{'id':1,'a':1,'b':1} {'id':2,'a':1,'b':1}");
        lake.table().updateSpec().removeField("a").addField("b").commit();

        assertThat(lake.put("{'id':1,'a':2,'b':2}").rows())
                .containsExactly("{'id':1,'a':2,'b':2}", "{'id':2,'a':1,'b':1}");
        assertThat(lake.table().spec().fields())
                .extracting(PartitionField::name)
                .containsExactly("b");
    }
}
