package io.datatransform.nifi.iceberg;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.iceberg.expressions.Expressions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AppendTest extends LakeTestBase {
    @Test
    void manyFlowFilesShareOneCommitAndOneFile() throws Exception {
        lake.put("{'id':1,'user':{'name':'a'}}", "{'id':2,'user':{'phone':'5'},'tags':['x']} {'id':3}");

        assertThat(lake.attributes("success", "record.count")).containsExactly("1", "2");
        assertThat(lake.attributes("success", "iceberg.snapshot.id"))
                .containsOnly("" + lake.table().currentSnapshot().snapshotId());
        assertThat(lake.table().snapshots()).hasSize(1);
        assertThat(lake.files()).hasSize(1);
        assertThat(lake.rows())
                .containsExactly(
                        "{'id':1,'user':{'name':'a'}}", "{'id':2,'user':{'phone':'5'},'tags':['x']}", "{'id':3}");
    }

    @Test
    void aBadFlowFileFailsAloneAndLeavesNoColumn() throws Exception {
        lake.put("{'id':1}")
                .put("{'id':2,'a':[{'b':1}]}", "{'id':3,'stray':1} {'id':'x'}", "{'id':4,'a':[{'c':true}]}");

        assertThat(lake.errors()).singleElement().asString().contains("Record 2", "$.id");
        assertThat(lake.columns()).isEqualTo("id:long,a:list<struct<b:long,c:boolean>>");
        assertThat(lake.rows()).hasSize(3);
    }

    @Test
    void aBadOrEmptyFirstFlowFileMakesNoTable() {
        lake.put("{'id':1} {", "");

        assertThat(lake.errors()).hasSize(1);
        assertThat(lake.attributes("success", "record.count")).containsExactly("0");
        assertThat(lake.catalog().tableExists(Lake.NAME)).isFalse();
    }

    @Test
    void aFieldThatWasEmptyMayGetAnyTypeInTheSameFile() throws Exception {
        lake.put("{'id':1,'x':[],'s':{'a':1,'y':{}}}", "{'id':2,'x':'text','s':{'y':[7]}}");

        assertThat(lake.rows()).containsExactly("{'id':1,'s':{'a':1}}", "{'id':2,'s':{'y':[7]},'x':'text'}");
    }

    @Test
    void driftSettingsAndMapsWork() throws Exception {
        lake.set("Key Style", "Column Name", "On Type Conflict", "Add Column", "Column Types", "m: map<string,int>");
        lake.put("{'Unit Price':10,'m':{'a':1}}").put("{'Unit Price':'n/a'}");

        assertThat(lake.columns()).isEqualTo("unit_price:long,m:map<string,int>,unit_price__string:string");
        assertThat(lake.rows()).containsExactly("{'unit_price':10,'m':{'a':1}}", "{'unit_price__string':'n/a'}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            day(v)         | '2024-03-01T23:30:00-02:00' | timestamptz    | v_day=2024-03-02
            months(v)      | '2024-03-01'                | date           | v_month=2024-03
            hour(v)        | '2024-03-01'                | timestamptz    | v_hour=2024-03-01-00
            bucket(16, v)  | 34                          | long           | v_bucket=3
            bucket(v, 16)  | 'iceberg'                   | string         | v_bucket=9
            truncate(3, v) | 'iceberg'                   | string         | v_trunc=ice
            v              | 1.5                         | double         | v=1.5
            v              | true                        | boolean        | v=true
            """)
    void partitionsAreThoseOfTheSpecification(String fields, String value, String type, String path) {
        lake.set("Partition Fields", fields).put("{'v':" + value + "}").put("{'v':" + value + "}", "{'v':null}");

        assertThat(lake.errors()).isEmpty();
        assertThat(lake.columns()).isEqualTo("v:" + type);
        assertThat(lake.files().stream().map(task -> task.spec().partitionToPath(task.partition())))
                .containsExactlyInAnyOrder(path, path, path.replaceFirst("=.*", "=null"));
    }

    @Test
    void aPartitionFollowsTheTypeThatOnlyTheLastRowSettles() {
        lake.set("Partition Fields", "v").put("{'v':1} {'v':1.0} {'v':2.5}");

        assertThat(lake.files().stream().map(task -> task.partition().get(0, Double.class)))
                .containsExactlyInAnyOrder(1.0, 2.5);
    }

    @Test
    void aMistypedPartitionFieldMakesNoTable() {
        lake.set("Partition Fields", "day(creatd)").put("{'created':'2024-03-01'}");

        assertThat(lake.errors()).singleElement().asString().contains("creatd", "created");
        assertThat(lake.catalog().tableExists(Lake.NAME)).isFalse();
    }

    @Test
    void metricsLetAScanSkipFilesButNeverARow() {
        lake.set("Column Types", "d: decimal(9,2)\nx: double");
        lake.put("{'n':1,'s':'aaaaaaaaaaaaaaaaaaaaz','d':-1.5,'x':'NaN'} {'n':2,'x':5}")
                .put("{'n':7,'s':'m','d':3,'x':1}");

        assertThat(Stream.of(
                                Expressions.equal("n", 7),
                                Expressions.equal("s", "aaaaaaaaaaaaaaaaaaaaz"),
                                Expressions.lessThan("d", new BigDecimal("0.00")),
                                Expressions.isNull("s"),
                                Expressions.equal("x", 5.0))
                        .map(filter -> lake.table().newScan().filter(filter).planFiles()))
                .allSatisfy(files -> assertThat(files).hasSize(1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"../x.y", "a./etc", "a..b", "orders", "a.b c"})
    void aNameFromAnAttributeStaysInTheWarehouse(String name) throws Exception {
        lake.set("Table Name", "${table}")
                .enqueue("{'id':1}", Map.of("table", name))
                .run();

        assertThat(lake.errors()).singleElement().asString().contains("namespace.table");
        assertThat(lake.folder.getParent()).isEmptyDirectory();
    }

    @Test
    void eachTableGetsItsOwnCommit() throws Exception {
        lake.set("Table Name", "sales.${t}");
        Stream.of("orders", "other", "orders").forEach(name -> lake.enqueue("{'t':'" + name + "'}", Map.of("t", name)));
        lake.run();

        assertThat(lake.rows()).containsExactly("{'t':'orders'}", "{'t':'orders'}");
        assertThat(lake.runner.getQueueSize().getObjectCount()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "Load Id, fixed",
        "Warehouse, s3://bucket/x",
        "Warehouse, gs://bucket/x",
        "Catalog, REST",
        "Catalog, JDBC",
        "Write Mode, Upsert",
        "Partition Fields, week(at)",
        "mistyped, x"
    })
    void settingsThatCannotWorkAreInvalid(String name, String value) {
        lake.runner.assertValid();
        lake.set(name, value).runner.assertNotValid();
    }
}
