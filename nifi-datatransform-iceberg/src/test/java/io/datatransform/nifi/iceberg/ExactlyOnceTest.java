package io.datatransform.nifi.iceberg;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Map;
import org.apache.iceberg.types.Conversions;
import org.apache.iceberg.types.Types;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExactlyOnceTest extends LakeTestBase {
    private FaultyDatabase database;

    @BeforeEach
    void startWithOneRow() throws Exception {
        lake.set("Load Id", "${id}");
        load("first", "{'n':0}");
        database = new FaultyDatabase(lake);
        lake.runner.addControllerService("database", database);
        lake.runner.enableControllerService(database);
        lake.set("Catalog", "JDBC", "Catalog Connection Pool", "database", "catalog.jdbc.password", "hunter2");
    }

    private Lake load(String id, String content) {
        return lake.enqueue(content, Map.of("id", id)).run();
    }

    /** Another node commits just before this one. */
    private void raceWith(String id, String content) {
        database.next.set(commit -> {
            try (Lake other = new Lake(lake.folder)) {
                other.set("Load Id", "${id}").enqueue(content, Map.of("id", id)).runHere();
            }
            return commit.call();
        });
    }

    @Test
    void aKnownIdIsPassedOnEvenFromTheSameBatch() throws Exception {
        lake.enqueue("{'n':0}", Map.of("id", "first")).enqueue("{'n':1}", Map.of("id", "a"));

        assertThat(load("a", "{'n':1}").attributes("success", "iceberg.already.loaded"))
                .containsExactly("true", "false", "true");
        assertThat(lake.rows()).containsExactly("{'n':0}", "{'n':1}");
    }

    @Test
    void rejectedRecordsAreDeliveredAgainAfterAKill() throws Exception {
        lake.set("Error Handling", "Reject Record");
        load("a", "{'n':1} {'n':'x'}");

        load("a", "{'n':1} {'n':'x'}").runner.assertTransferCount("rejected", 1);
        assertThat(lake.rows()).hasSize(2);
    }

    @Test
    void idsOutlastExpiryButNotARollback() throws Exception {
        load("a", "{'n':1}");
        long kept = lake.table().currentSnapshot().snapshotId();
        lake.table().expireSnapshots().expireOlderThan(Long.MAX_VALUE).commit();
        load("b", "{'n':2}");
        lake.table().manageSnapshots().rollbackTo(kept).commit();

        assertThat(load("first", "{'n':0}").attributes("success", "record.count"))
                .containsExactly("0");
        assertThat(load("b", "{'n':2}").rows()).containsExactly("{'n':0}", "{'n':1}", "{'n':2}");
    }

    @Test
    void flowFilesWaitWhileTheCatalogIsDownAndNoSecretIsLogged() throws Exception {
        database.down = true;
        load("a", "{'n':1}").runner.assertQueueNotEmpty();
        assertThat(lake.runner.getLogger().getErrorMessages())
                .singleElement()
                .satisfies(each -> assertThat(each.getMsg() + Arrays.toString(each.getArgs()))
                        .contains("No way in with ***")
                        .doesNotContain("hunter2"));

        database.down = false;
        assertThat(lake.run().rows()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anUnknownOutcomeKeepsItsFilesAndLandsOnce(boolean arrives) throws Exception {
        database.next.set(commit -> {
            if (arrives) {
                commit.call();
            }
            database.down = true;
            throw new SQLException("The line is dead");
        });
        load("a", "{'n':1,'more':1}").runner.assertQueueNotEmpty();
        assertThat(lake.filesOnDisk(".parquet")).isEqualTo(2);

        database.down = false;
        assertThat(lake.run().attributes("success", "iceberg.already.loaded")).containsExactly("" + arrives);
        assertThat(lake.rows()).containsExactly("{'n':0}", "{'n':1,'more':1}");
    }

    @Test
    void aRefusalOfACommitThatArrivedIsSeenThrough() throws Exception {
        database.next.set(commit -> {
            commit.call();
            return commit.call();
        });

        assertThat(load("a", "{'n':1}").attributes("success", "record.count")).containsExactly("1");
        assertThat(lake.rows()).hasSize(2);
    }

    @Test
    void aLostRaceIsMadeUpWithTheSameFiles() throws Exception {
        raceWith("b", "{'n':2}");

        load("a", "{'n':1,'more':1}").runner.assertAllFlowFilesTransferred("success", 1);
        assertThat(lake.rows()).containsExactly("{'n':0}", "{'n':1,'more':1}", "{'n':2}");
    }

    @Test
    void aRaceForTheSameIdWritesItOnceAndLeavesNoFile() throws Exception {
        raceWith("a", "{'n':1}");

        assertThat(load("a", "{'n':1}").run().rows()).containsExactly("{'n':0}", "{'n':1}");
        assertThat(lake.filesOnDisk(".parquet")).isEqualTo(2);
        assertThat(lake.filesOnDisk(".avro")).isEqualTo(4);
    }

    @Test
    void aRaceForTheNextFieldIdGivesEachColumnItsOwn() throws Exception {
        raceWith("b", "{'theirs':2}");

        assertThat(load("a", "{'ours':1}").run().columns()).isEqualTo("n:long,theirs:long,ours:long");
        assertThat(lake.files().stream()
                        .flatMap(task -> task.file().lowerBounds().entrySet().stream())
                        .map(bound -> bound.getKey() + "="
                                + Conversions.fromByteBuffer(Types.LongType.get(), bound.getValue())))
                .containsExactlyInAnyOrder("1=0", "2=2", "3=1");
    }

    @Test
    void aStoreThatFailsLeavesTheTableAsItWas() throws Exception {
        Path blocked = Files.createFile(lake.folder.resolve("blocked"));

        lake.table()
                .updateProperties()
                .set("write.data.path", blocked.toString())
                .commit();

        load("a", "{'n':1,'more':1}").runner.assertQueueNotEmpty();
        assertThat(lake.columns()).isEqualTo("n:long");

        Files.delete(blocked);
        lake.run().runner.assertAllFlowFilesTransferred("success", 1);
    }
}
