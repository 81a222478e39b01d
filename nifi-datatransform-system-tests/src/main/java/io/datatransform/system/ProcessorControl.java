package io.datatransform.system;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs one processor while the rest of its flow stands still. */
public record ProcessorControl(ProcessGroup group, String id) {
    private static final Duration WORK_LIMIT = Duration.ofMinutes(30);

    /** Short, because it is the error of the time that is measured. */
    private static final Duration PAUSE = Duration.ofMillis(25);

    private static final int POLLS_PER_BULLETIN_CHECK = 40;

    public void setRunDuration(Duration duration) {
        configure(Map.of("runDurationMillis", duration.toMillis()));
    }

    void setYieldDuration(Duration duration) {
        configure(Map.of("yieldDuration", duration.toMillis() + " millis"));
    }

    void setProperty(String name, String value) {
        configure(Map.of("properties", Map.of(name, value)));
    }

    void terminate(String relationship) {
        configure(Map.of("autoTerminatedRelationships", List.of(relationship)));
    }

    void setRunSchedule(Duration period) {
        configure(Map.of("schedulingPeriod", period.toMillis() + " millis"));
    }

    /** What View State shows. */
    List<String> stateValues() {
        return group.rest().get(path() + "/state").findValuesAsText("value");
    }

    void start() {
        requireValid();
        setState("RUNNING");
    }

    /** Triggers a source once, and returns when its output has come. */
    public void fill(Queue output) {
        requireValid();
        setState("RUN_ONCE");
        Await.until("a source's output", WORK_LIMIT, () -> {
            requireNoBulletins();
            return output.size() > 0;
        });
        awaitStop();
    }

    /** Runs the processor until its input is empty, and returns how long that took. A warning or an error is thrown. */
    public Duration workOff(Queue input) {
        start();
        long start = System.nanoTime();
        int[] polls = {0};
        Await.until("a processor to work off its input", WORK_LIMIT, PAUSE, () -> {
            if (++polls[0] % POLLS_PER_BULLETIN_CHECK == 0) {
                requireNoBulletins();
            }
            return input.size() == 0;
        });
        Duration taken = Duration.ofNanos(System.nanoTime() - start);
        setState("STOPPED");
        awaitStop();
        requireNoBulletins();
        return taken;
    }

    private void configure(Map<String, ?> config) {
        Map<String, ?> component = Map.of("id", id, "config", config);
        group.rest().put(path(), Map.of("revision", entity().path("revision"), "component", component));
    }

    private void requireValid() {
        ProcessGroup.requireValid(() -> Stream.of(entity().path("component")));
    }

    private void requireNoBulletins() {
        List<String> bulletins = group.bulletins();
        if (!bulletins.isEmpty()) {
            throw new HarnessException("NiFi reports: " + bulletins);
        }
    }

    private void setState(String state) {
        group.rest().put(path() + "/run-status", Map.of("revision", entity().path("revision"), "state", state));
    }

    private void awaitStop() {
        Await.until("a processor to stop", () -> {
            JsonNode status = entity().at("/status/aggregateSnapshot");
            return status.path("activeThreadCount").asInt() == 0
                    && !status.path("runStatus").asText().equals("Running");
        });
    }

    private JsonNode entity() {
        return group.rest().get(path());
    }

    private String path() {
        return "/nifi-api/processors/" + id;
    }
}
