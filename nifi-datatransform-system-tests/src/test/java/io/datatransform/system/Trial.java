package io.datatransform.system;

import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** What the fault trials share. The defaults are the short form; {@code ./trials} sets the long one. */
final class Trial {
    /** How often a trial repeats its fault. */
    static final int FAULTS = Integer.getInteger("trials.faults", 2);

    private static final long SEED = Long.getLong("trials.seed", 1);

    private Trial() {}

    static Random random() {
        return new Random(SEED);
    }

    /** So that a NiFi that is killed now goes on by itself. */
    static void awaitSavedAsRunning(NiFi nifi) {
        Await.until(
                "the running flow to be saved",
                () -> nifi.savedFlow().findValues("processors").stream()
                        .flatMap(processors -> processors.findValuesAsText("scheduledState").stream())
                        .distinct()
                        .toList()
                        .equals(List.of("RUNNING")));
    }

    /** For a fault that the shared NiFi must be spared. Skips the test if no 2.x is chosen. */
    static NiFi startOwnNiFi() throws IOException, InterruptedException {
        return startOwnNiFi(List.of(Project.nar()));
    }

    static NiFi startOwnNiFi(List<Path> nars) throws IOException, InterruptedException {
        for (String name : Distribution.chosen()) {
            Distribution distribution = Distribution.of(name);
            if (!distribution.isNiFi1()) {
                // Its lives are too short for the optimizing compiler to pay.
                List<String> jvm = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
                jvm.addAll(Moto.JVM_OPTIONS);
                return NiFi.start(distribution, new NiFi.Options(1024, jvm, Map.of()), nars);
            }
        }
        return abort("The assembled NiFi 1.x has no DBCPConnectionPool");
    }
}
