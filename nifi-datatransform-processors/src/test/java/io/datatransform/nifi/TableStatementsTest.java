package io.datatransform.nifi;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.nifi.components.state.Scope;
import org.apache.nifi.util.TestRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableStatementsTest {
    private static final String FIRST = "{'p':'a','s':[{'x':1}]}";
    private static final String GROWN = "{'p':'a','s':[{'y':true}],'n':1} {'p':null,'n':2}";

    @Test
    void hiveCascadesAndFindsTheNullPartitionByItsFolder() {
        TestRunner runner = table(Map.of("SQL Dialect", "Hive", "Partition Fields", "p"));
        send(runner, FIRST);

        assertThat(send(runner, GROWN))
                .containsExactly(
                        "ALTER TABLE `t` CHANGE COLUMN `s` `s` array<struct<`x`:bigint,`y`:boolean>> CASCADE",
                        "ALTER TABLE `t` ADD COLUMNS ( `n` bigint ) CASCADE",
                        "MSCK REPAIR TABLE `t`");
        assertThat(send(runner, GROWN)).isEmpty();
    }

    @Test
    void athenaAddsAnOldPartitionAnewForAGrownStruct() {
        TestRunner runner = table(Map.of("Partition Fields", "p"));
        send(runner, FIRST);

        assertThat(send(runner, GROWN))
                .containsExactly(
                        "ALTER TABLE `t` CHANGE COLUMN `s` `s` array<struct<`x`:bigint,`y`:boolean>>",
                        "ALTER TABLE `t` ADD COLUMNS ( `n` bigint )",
                        "ALTER TABLE `t` DROP IF EXISTS PARTITION (`p` = 'a')",
                        "ALTER TABLE `t` ADD IF NOT EXISTS PARTITION (`p` = 'a') LOCATION 's3://b/t/p=a/'"
                                + " PARTITION (`p` = '__HIVE_DEFAULT_PARTITION__') LOCATION 's3://b/t/p=__HIVE_DEFAULT_PARTITION__/'");
        assertThat(send(runner, GROWN)).isEmpty();
    }

    @Test
    void manyPartitionsShareAStatement() {
        String days =
                IntStream.range(0, 101).mapToObj(i -> "{'p':" + i + ",'n':1}").collect(joining());

        assertThat(send(table(Map.of("Partition Fields", "p")), days))
                .map(statement -> statement.split("PARTITION \\(").length - 1)
                .containsExactly(0, 100, 1);
    }

    @Test
    void racingTasksGrowAStructAndRepeatNoStatement() {
        TestRunner runner = table(Map.of("SQL Dialect", "Hive", "Partition Fields", "p"));
        IntStream.range(0, 24).forEach(i -> runner.enqueue("{\"p\":" + i / 4 + ",\"s\":{\"f" + i / 2 + "\":1}}"));
        runner.setThreadCount(4);

        runner.run(24);

        runner.assertTransferCount("success", 24);
        assertThat(statements(runner))
                .doesNotHaveDuplicates()
                .hasSize(12 + 6)
                .anyMatch(statement -> statement.split("`f\\d+`:bigint").length == 13);
    }

    @ParameterizedTest
    @ValueSource(strings = {"+1", "@type", "dc:title", "content-type", "a.b", "a,b", "a b"})
    void aNameThatTheCatalogWouldRefuseFailsAndLeavesNoTrace(String name) throws IOException {
        TestRunner runner = table(Map.of());

        assertThat(send(runner, "{'id':1} {'s':[{'" + name + "':1}]}")).isEmpty();
        assertThat(Run.error(runner)).contains(name, "Key Style to Column Name");
        Run.only(runner, "failure").assertAttributeEquals("error.record", "2");
        assertThat(runner.getStateManager().getState(Scope.CLUSTER).toMap()).containsOnlyKeys("version");
    }

    @Test
    void onlyTheRecordWithTheNameIsRejected() {
        TestRunner runner = table(Map.of("Error Handling", "Reject Record", "Column Types", "m: map<string,binary>"));

        assertThat(send(runner, "{'+1':1} {'m':{'+1':'aGk='},'@unused':null}"))
                .singleElement()
                .asString()
                .contains("( `m` map<string,binary> )");
        Run.only(runner, "success").assertAttributeEquals("record.count", "1");
    }

    @Test
    void aDeclaredNameIsCheckedToo() {
        TestRunner runner = table(Map.of("Column Types", "a-b: int"));

        assertThat(send(runner, "{'id':1}")).isEmpty();
        assertThat(Run.error(runner)).contains("'a-b'");
    }

    @Test
    void aTablesNameIsCheckedOnlyWhereStatementsAreMade() {
        TestRunner runner = table(Map.of("Table Name", "my-table"));

        runner.assertNotValid();
        runner.removeProperty(ConvertToParquet.TABLE_LOCATION);
        runner.assertValid();
    }

    private static TestRunner table(Map<String, String> more) {
        Map<String, String> properties = new HashMap<>(Map.of("Table Name", "t", "Table Location", "s3://b/t"));
        properties.putAll(more);
        return Run.runner("ConvertToParquet", properties);
    }

    private static List<String> send(TestRunner runner, String records) {
        runner.clearTransferState();
        runner.enqueue(records.replace('\'', '"'));
        runner.run();
        return statements(runner);
    }

    private static List<String> statements(TestRunner runner) {
        return runner.getFlowFilesForRelationship("ddl").stream()
                .map(file -> Run.text(file).replaceAll("\\s+", " "))
                .toList();
    }
}
