package io.datatransform.nifi.iceberg;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Test;

class NoSilentLossTest extends LakeTestBase {
    @Test
    void aLoadIdWhoseAttributesAreAllMissingIsRefused() throws Exception {
        lake.set("Load Id", "${bucket}/${etag}").enqueue("{'n':1}", Map.of("etag", "a"));

        assertThat(lake.put("{'n':2}").errors()).singleElement().asString().contains("Load Id uses no value");
        assertThat(lake.rows()).containsExactly("{'n':1}");
    }

    @Test
    void aPartitionValueOfAnotherTypeIsNotFiledUnderNull() throws Exception {
        lake.set("On Type Conflict", "Add Column", "Partition Fields", "d").put("{'d':1,'v':1}");

        assertThat(lake.put("{'d':'x'}", "{'d':2,'v':'x'}").attributes("failure", "error.path"))
                .containsExactly("$.d");
        assertThat(lake.rows()).containsExactly("{'d':1,'v':1}", "{'d':2,'v__string':'x'}");
    }

    @Test
    void aTableThatCannotBeWrittenHoldsUpNoOther() throws Exception {
        lake.put("{'n':0}").set("Table Name", "sales.${table}");
        Files.createFile(lake.folder.resolve("sales/blocked"));
        lake.enqueue("{'n':1}", Map.of("table", "blocked")).runner.run(1, false, true);
        lake.enqueue("{'n':2}", Map.of("table", "orders")).runner.run(1, true, false);

        assertThat(lake.rows()).containsExactly("{'n':0}", "{'n':2}");
        assertThat(lake.runner.getQueueSize().getObjectCount()).isEqualTo(1);
    }

    @Test
    void aLateRowThatReplacesADayIsReportedAndADayRunAgainIsNot() {
        lake.set("Write Mode", "Replace Partitions", "Partition Fields", "d");
        long whole = lake.put("{'d':1} {'d':1}")
                .put("{'d':1} {'d':1}")
                .table()
                .currentSnapshot()
                .snapshotId();
        lake.put("{'d':1} {'d':2} {'d':2} {'d':2}");

        assertThat(lake.runner.getLogger().getWarnMessages())
                .singleElement()
                .satisfies(each -> assertThat(each.getMsg()).contains("had 2 rows", "only 1", "snapshot " + whole));
    }

    @Test
    void aLatePartOfAnOlderRunDoesNotDoubleTheRowsOfANewer() throws Exception {
        lake.set("Write Mode", "Replace Partitions", "Partition Fields", "d");
        lake.enqueue("{'d':1,'v':1}", Map.of("fragment.identifier", "old")).run();
        lake.enqueue("{'d':1,'v':1} {'d':1,'v':2}", Map.of("fragment.identifier", "new"))
                .run();
        lake.enqueue("{'d':1,'v':2}", Map.of("fragment.identifier", "old")).run();

        assertThat(lake.errors()).singleElement().asString().contains("would mix");
        assertThat(lake.rows()).containsExactly("{'d':1,'v':1}", "{'d':1,'v':2}");
    }
}
