package io.datatransform.nifi.iceberg;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import org.apache.nifi.util.MockFlowFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WriteModesTest extends LakeTestBase {
    private Lake upsert(String keys) {
        return lake.set("Write Mode", "Upsert", "Key Fields", keys, "Delete Condition", "ctx.gone == true");
    }

    @Test
    void upsertsGiveWhatAMapWould() throws Exception {
        upsert("id").set("Partition Fields", "p");
        Random random = new Random(1);
        Map<Integer, String> model = new HashMap<>();
        for (int commit = 0; commit < 4; commit++) {
            for (int flowFile = 0; flowFile < 3; flowFile++) {
                StringBuilder content = new StringBuilder();
                for (int row = 0; row < 25; row++) {
                    int id = random.nextInt(60);
                    boolean gone = row > 0 && random.nextInt(5) == 0;
                    String record = "{'id':" + id
                            + (gone ? ",'gone':true}" : ",'p':" + random.nextInt(3) + ",'v':" + random.nextInt() + "}");
                    model.compute(id, (key, old) -> gone ? null : record);
                    content.append(record);
                }
                lake.enqueue(content.toString(), Map.of());
            }
            assertThat(lake.run().errors()).isEmpty();
        }

        assertThat(lake.rows()).containsExactlyInAnyOrderElementsOf(model.values());
        assertThat(lake.columns()).isEqualTo("id:long,p:long,v:long");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "100"})
    void theFlowFileQueuedLastWinsWhereverItStandsInTheQueue(String perCommit) throws Exception {
        upsert("id").set("Max FlowFiles Per Commit", perCommit);
        for (int queued : new int[] {2, 3, 1}) {
            MockFlowFile flowFile = lake.runner.enqueue("{\"id\":1,\"v\":" + queued + "}");
            flowFile.setLastEnqueuedDate(queued / 2);
            flowFile.setEnqueuedIndex(queued % 2);
        }

        lake.runner.run(3);

        lake.runner.assertAllFlowFilesTransferred("success", 3);
        assertThat(lake.rows()).containsExactly("{'id':1,'v':3}");
    }

    @Test
    void keysAreComparedByValue() throws Exception {
        upsert("n, t").set("Column Types", "t: timestamp");
        lake.put("{'n':1,'t':'2024-03-01T10:00:00Z','v':1}", "{'n':1.0,'t':'2024-03-01T12:00:00+02:00','v':2}");

        assertThat(lake.rows()).singleElement().asString().contains("'v':2");
        assertThat(lake.filesOnDisk("-deletes.snappy.parquet")).isZero();
    }

    @Test
    void aRecordWithoutItsKeyIsRejectedAndReplacesNothing() throws Exception {
        upsert("Id").set("Error Handling", "Reject Record", "Key Style", "Column Name");
        lake.put("{'Id':1,'v':1} {'v':2} {'Id':1,'v':'x'} {'Id':2,'v':3} {'Id':3}")
                .runner
                .assertTransferCount("rejected", 1);
        lake.put("{'Id':3,'gone':true}");

        assertThat(lake.rows()).containsExactly("{'id':1,'v':1}", "{'id':2,'v':3}");
    }

    @Test
    void aDoubleIsNoKey() {
        assertThat(upsert("id").put("{'id':1.5}").errors())
                .singleElement()
                .asString()
                .contains("double", "Key Fields");
    }

    @Test
    void theLastFlowFileOfAPartitionReplacesItWhateverTheBatches() throws Exception {
        lake.set("Write Mode", "Replace Partitions", "Partition Fields", "d");
        lake.put("{'d':1,'v':1} {'d':2,'v':1} {'d':3,'v':1}").put("{'d':1,'v':2} {'d':2,'v':2}", "{'d':2,'v':3}");

        assertThat(lake.rows()).containsExactly("{'d':1,'v':2}", "{'d':2,'v':3}", "{'d':3,'v':1}");
        assertThat(lake.runner.getLogger().getWarnMessages())
                .singleElement()
                .matches(each -> each.getMsg().contains("fragment.identifier"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"year(at)", "month(d)", "day(at)", "days(d)", "hour(at)", "bucket(4, at)", "truncate(1, k)"})
    void aTransformIsKnownAgainInTheTableThatItMade(String transform) throws Exception {
        String row = "{'at':'2024-03-01T10:00:00Z','d':'2024-03-01','k':'a','v':%d}";
        lake.set("Write Mode", "Replace Partitions", "Partition Fields", transform, "Dates and Times", "Detect");

        lake.put(row.formatted(1)).put(row.formatted(2));

        assertThat(lake.rows()).singleElement().asString().endsWith("'v':2}");
        assertThat(lake.runner.getLogger().getWarnMessages()).isEmpty();
    }

    @Test
    void thePartsOfOneWholeDoNotReplaceEachOther() throws Exception {
        Map<String, String> set = Map.of("fragment.identifier", "a");
        lake.set("Write Mode", "Replace Partitions", "Partition Fields", "d").put("{'d':1,'v':0} {'d':2,'v':0}");
        lake.enqueue("{'d':1,'v':1}", set).enqueue("{'d':1,'v':2}", set).run();
        lake.enqueue("{'d':1,'v':3} {'d':2,'v':4}", set).run();
        assertThat(lake.rows()).containsExactly("{'d':1,'v':1}", "{'d':1,'v':2}", "{'d':1,'v':3}", "{'d':2,'v':4}");

        lake.enqueue("{'d':1,'v':5}", Map.of("fragment.identifier", "b")).run();
        assertThat(lake.rows()).containsExactly("{'d':1,'v':5}", "{'d':2,'v':4}");
    }

    @Test
    void replacingIsRefusedWhereOtherRowsThanMeantWouldGoOrStay() throws Exception {
        lake.put("{'d':1}").set("Write Mode", "Replace Partitions", "Partition Fields", "d");
        assertThat(lake.put("{'d':2}").errors()).singleElement().asString().contains("partitioned by []");

        lake.table().updateSpec().addField("d").commit();
        assertThat(lake.put("{'d':1}").errors()).singleElement().asString().contains("rewrite_data_files");
        assertThat(lake.filesOnDisk(".parquet")).isEqualTo(1);
    }
}
