package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.system.FlowBuilder.Processor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * NiFi is killed, and its catalog fails, while two tasks append files that each bring a new column. This NiFi has only
 * the Iceberg NAR, which shows that it needs no class of the other.
 */
class IcebergFaultsIT {
    private static final String TABLE = "trial.events";
    private static final int KILLS = Integer.getInteger("trials.faults", 1);
    private static final int FILES_PER_LOAD = 8;
    private static final int FILES_PER_COMMIT = 2;
    private static final int FILE_ROWS = 500;

    private enum Moment {
        AFTER_THE_CATALOGS_COMMIT,
        BEFORE_THE_CATALOGS_COMMIT,
        SOON_AFTER_THE_ANSWER
    }

    @TempDir
    Path folder;

    @TempDir
    Path inbox;

    private final Random random = Trial.random();
    private RestCatalogServer catalog;
    private Queue input;
    private int files;

    @Test
    void landsEveryRowOnce() throws Exception {
        try (RestCatalogServer server = new RestCatalogServer(folder);
                NiFi nifi = Trial.startOwnNiFi(List.of(Project.icebergNar()))) {
            catalog = server;
            FlowBuilder flow = new FlowBuilder(nifi, "Iceberg faults");
            Map<String, Queue> outputs = build(flow);
            flow.group().start();
            Trial.awaitSavedAsRunning(nifi);
            deliver();
            awaitLanded(flow);

            for (int kill = 0; kill < KILLS; kill++) {
                Moment moment = Moment.values()[kill % Moment.values().length];
                kill(nifi, moment);
                int landed = catalog.table(TABLE).rows().size();
                System.out.printf("Kill %d, %s: %d of %d rows had landed%n", kill + 1, moment, landed, rows());
                nifi.startAgain();
                awaitLanded(flow);
            }
            loseAnAnswer(flow);
            stopTheCatalog(flow, outputs.get("success"));

            flow.group().stop();
            assertThat(outputs.get("failure").size()).as("failed FlowFiles").isZero();
            assertThat(outputs.get("success").size()).as("FlowFiles on success").isEqualTo(files);
            assertEachRowOnce();
        }
    }

    private Map<String, Queue> build(FlowBuilder flow) {
        Map<String, String> properties = new HashMap<>(catalog.forProcessor());
        properties.putAll(Map.of(
                "Table Name", TABLE,
                "Input Format", "CSV",
                "Pipeline", "- rename: {field: text, target_field: note}",
                "Partition Fields", "bucket(2, id)",
                "Max FlowFiles Per Commit", Integer.toString(FILES_PER_COMMIT)));
        Processor source =
                flow.add("org.apache.nifi.processors.standard.GetFile", Map.of("Input Directory", inbox.toString()));
        Processor put = flow.add(TableLoader.PROCESSOR, properties, 2);
        flow.control(source).setYieldDuration(Duration.ofMillis(20));
        input = flow.connect(source, "success", put);
        return flow.collect(put);
    }

    /** GetFile repeats a file that it had not yet deleted, so the catalog holds every commit until it has. */
    private void kill(NiFi nifi, Moment moment) throws IOException {
        CountDownLatch allQueued = new CountDownLatch(1);
        CountDownLatch reached = new CountDownLatch(1);
        CountDownLatch killed = new CountDownLatch(1);
        AtomicInteger commitsToPass = new AtomicInteger(random.nextInt(FILES_PER_LOAD / FILES_PER_COMMIT - 1));
        catalog.filterCommits(commit -> {
            allQueued.await();
            if (commitsToPass.getAndDecrement() != 0) {
                return RestCatalogServer.NO_FAULT.handle(commit);
            }
            if (moment != Moment.BEFORE_THE_CATALOGS_COMMIT) {
                commit.run();
            }
            reached.countDown();
            if (moment != Moment.SOON_AFTER_THE_ANSWER) {
                killed.await();
            }
            return true;
        });
        deliver();
        allQueued.countDown();
        Duration pause = Duration.ofMillis(1 + random.nextInt(100));
        Await.until("the commit to kill at", Duration.ofMinutes(2), pause, () -> reached.getCount() == 0);
        nifi.kill();
        killed.countDown();
        catalog.filterCommits(RestCatalogServer.NO_FAULT);
    }

    /** One commit is made and another is not, and NiFi hears the same of both. */
    private void loseAnAnswer(FlowBuilder flow) throws IOException {
        AtomicInteger commits = new AtomicInteger();
        catalog.filterCommits(commit -> {
            int number = commits.incrementAndGet();
            if (number != 2) {
                commit.run();
            }
            return number > 2;
        });
        deliver();
        awaitLanded(flow);
        assertThat(commits.get()).isGreaterThan(2);
    }

    private void stopTheCatalog(FlowBuilder flow, Queue success) throws Exception {
        int before = success.size();
        List<String> oldBulletins = flow.group().bulletins();
        catalog.stop();
        deliver();
        Await.until("a bulletin of the outage", () -> !flow.group().bulletins().equals(oldBulletins));
        assertThat(input.size()).as("FlowFiles that wait").isEqualTo(FILES_PER_LOAD);
        assertThat(success.size()).isEqualTo(before);
        catalog.start();
        awaitLanded(flow);
    }

    /** Returns when NiFi has all the files in its queues. */
    private void deliver() throws IOException {
        for (int file = 0; file < FILES_PER_LOAD; file++) {
            StringBuilder text = new StringBuilder("id,text,added_" + files + "\n");
            for (int id = rows(); id < rows() + FILE_ROWS; id++) {
                text.append(id + "," + LandedTable.NOTE + id + ",1\n");
            }
            Files.move(Files.writeString(inbox.resolve(".incoming"), text), inbox.resolve(files++ + ".csv"));
        }
        Await.until("NiFi to take the files", () -> Folders.entries(inbox).isEmpty());
    }

    private void awaitLanded(FlowBuilder flow) {
        try {
            Await.until(
                    "every FlowFile to land",
                    () -> flow.group().arrived() >= files && flow.group().isDrained());
        } catch (HarnessException e) {
            throw new AssertionError("Bulletins: " + flow.group().bulletins(), e);
        }
    }

    private int rows() {
        return files * FILE_ROWS;
    }

    private void assertEachRowOnce() {
        List<Integer> ids = new ArrayList<>();
        catalog.table(TABLE).forEachRow(row -> {
            int id = row.get("id").asInt();
            ids.add(id);
            assertThat(row.get("note").asText()).isEqualTo(LandedTable.NOTE + id);
            assertThat(row.get("added_" + id / FILE_ROWS).asInt()).isOne();
        });
        System.out.printf("Landed %d rows as %d%n", rows(), ids.size());
        assertThat(ids.stream().sorted().toList())
                .isEqualTo(IntStream.range(0, rows()).boxed().toList());
    }
}
