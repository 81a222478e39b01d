package io.datatransform.system;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/** What {@code ./demo} runs once the NARs are built. */
public final class Demo {
    // The examples hold Hangul, which System.out turns into question marks where no locale is set.
    private static final PrintStream OUT = new PrintStream(System.out, true, StandardCharsets.UTF_8);

    private static volatile boolean interrupted;

    private Demo() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        boolean check = List.of(args).contains("--check");
        Thread onInterrupt = new Thread(() -> {
            interrupted = true;
            OUT.println("\nStopping NiFi");
        });
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        boolean asExpected = false;
        try {
            asExpected = run(check);
        } catch (HarnessException e) {
            // Ctrl-C reaches NiFi too, and its going away is then no error.
            if (!interrupted) {
                System.err.println(e.getMessage());
            }
        }
        if (!interrupted) {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
            System.exit(asExpected ? 0 : 1);
        }
    }

    private static boolean run(boolean check) throws IOException, InterruptedException {
        Distribution distribution = Distribution.of(Distribution.chosen().get(0));
        OUT.printf(
                "Starting NiFi %s on Java %d%n",
                distribution.version(), distribution.jdk().version());
        try (NiFi nifi = NiFi.start(distribution)) {
            int ran = 0;
            int asExpected = 0;
            for (Example example : Example.all()) {
                OUT.printf("%n== examples/%s%n", example.name());
                List<String> missing = example.servicesMissingFrom(nifi);
                if (missing.isEmpty()) {
                    ran++;
                    asExpected += show(example, nifi) ? 1 : 0;
                } else {
                    OUT.printf("Skipped: this %s lacks %s.%n", nifi, String.join(", ", missing));
                }
            }
            OUT.printf("%n%d of the %d examples that ran gave the expected output.%n", asExpected, ran);
            if (!check) {
                OUT.printf("The canvas is at %s%nPress Ctrl-C to stop NiFi.%n", nifi.canvas());
                nifi.awaitExit();
            }
            return asExpected == ran;
        }
    }

    private static boolean show(Example example, NiFi nifi) throws IOException {
        List<Round> rounds = example.rounds();
        List<SortedMap<String, String>> results = example.runIn(nifi);
        boolean asExpected = true;
        for (int i = 0; i < rounds.size(); i++) {
            if (rounds.size() > 1) {
                OUT.printf("-- Round %d%n", i + 1);
            }
            asExpected &= show(rounds.get(i), results.get(i));
        }
        return asExpected;
    }

    private static boolean show(Round round, Map<String, String> actual) throws IOException {
        print("In", round.input());
        print("Out", actual);
        Map<String, String> expected = round.expected();
        if (actual.equals(expected)) {
            OUT.println("As expected.");
            return true;
        }
        OUT.println("NOT as expected.");
        print("Expected", expected);
        return false;
    }

    private static void print(String heading, Map<String, String> texts) {
        texts.forEach((name, text) -> OUT.printf("%s (%s):%n%s", heading, name, text.indent(2)));
    }
}
