package io.datatransform.core.pipeline.tests;

import static java.util.Objects.requireNonNullElse;

import io.datatransform.core.io.Route;
import io.datatransform.core.pipeline.Pipeline;
import io.datatransform.core.pipeline.api.Parameters;
import io.datatransform.core.pipeline.tests.syntax.TestCase;
import io.datatransform.core.pipeline.tests.syntax.TestReader;
import io.datatransform.core.pipeline.text.Definitions;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Tool;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs the tests that stand in a pipeline's file. They see only their own parameters, so never a sensitive one. */
public final class PipelineTests {
    public static final Duration MAX_TIME = Duration.ofSeconds(30);

    /** Of one test. */
    public static final int MAX_RESULTS = 1000;

    private final Definitions definitions;
    private final Limits limits;
    private final Allowance allowance;
    private @Nullable Built last;

    private record Built(Pipeline.Setup setup, Pipeline pipeline) {}

    private PipelineTests(Definitions definitions, Limits limits, Allowance allowance) {
        this.definitions = definitions;
        this.limits = limits;
        this.allowance = allowance;
    }

    /**
     * The tests of the main pipeline. It needs no check beforehand, and no parameters or routes.
     *
     * @throws ConfigException with every mistake of the pipeline and its tests; a parameter that a test lacks only fails it
     */
    public static List<TestResult> run(Definitions definitions, Limits limits) {
        return run(definitions, limits, MAX_TIME);
    }

    /** As {@link #run(Definitions, Limits)}, in a time of the caller's choice. */
    public static List<TestResult> run(Definitions definitions, Limits limits, Duration time) {
        try {
            checkWithoutParameters(definitions, limits, false);
        } catch (ConfigException e) {
            // A first [*] means something else to the tests that have top_level_array.
            checkWithoutParameters(definitions, limits, true);
        }
        return new PipelineTests(definitions, limits, new Allowance(time)).all();
    }

    /**
     * Those of the main pipeline, and then those of the shared pipelines that it calls in this set-up.
     *
     * @throws ConfigException with the mistakes that {@link Pipeline#check} finds
     */
    public static List<TestResult> runWithShared(Definitions definitions, Pipeline.Setup setup, Duration time) {
        Allowance allowance = new Allowance(time);
        Set<String> called = Pipeline.check(definitions, setup);
        List<TestResult> results = new ArrayList<>(new PipelineTests(definitions, setup.limits(), allowance).all());
        for (String name : called) {
            Definitions shared = definitions.withMain(definitions.shared(name, any -> true));
            results.addAll(new PipelineTests(shared, setup.limits(), allowance).all());
        }
        return results;
    }

    private static void checkWithoutParameters(Definitions definitions, Limits limits, boolean arrayIsOneRecord) {
        try {
            Pipeline.check(
                    definitions,
                    new Pipeline.Setup(
                            new Parameters(Map.of(), Set.of(), Set.of()),
                            limits,
                            arrayIsOneRecord,
                            Set.of(Route.ANY_NAME)));
        } catch (ConfigException e) {
            e.throwThose(mistake -> !mistake.problem().contains(Tool.PARAMETER.toString()));
        }
    }

    private List<TestResult> all() {
        return TestReader.read(definitions.main()).stream().map(this::run).toList();
    }

    private TestResult run(TestCase test) {
        String actual = "";
        List<String> differences = new ArrayList<>();
        try {
            allowance.checkTime();
            Outcome outcome = TestRun.of(test, pipelineFor(test), limits, allowance);
            actual = outcome.text();
            differences.addAll(Differences.of(test, outcome));
        } catch (ConfigException e) {
            e.mistakes().forEach(mistake -> differences.add(TestWording.KEYS.apply(mistake.text())));
        } catch (Allowance.Spent e) {
            differences.add(String.valueOf(e.getMessage()));
        }
        return new TestResult(test.name(), test.place(), expectedText(test), actual, List.copyOf(differences));
    }

    /** Most tests have the set-up of the one before, and a large pipeline takes long to build. */
    private Pipeline pipelineFor(TestCase test) {
        // Whether reroute finds a route of its name is up to the front end, and here to the test.
        Set<String> routes = new HashSet<>(Set.of(
                Route.ANY_NAME, requireNonNullElse(test.route(), Route.MAIN).name()));
        if (test.records() != null) {
            test.records().keySet().forEach(route -> routes.add(route.name()));
        }
        Pipeline.Setup setup = new Pipeline.Setup(
                new Parameters(test.params(), Set.of(), Set.of()),
                limits,
                test.options().arrayIsOneRecord(),
                routes);
        if (last == null || !last.setup().equals(setup)) {
            last = new Built(setup, new Pipeline(definitions, setup, allowance));
        }
        return last.pipeline();
    }

    private static String expectedText(TestCase test) {
        String text = new Outcome(
                        requireNonNullElse(test.records(), Map.of()),
                        test.error() == null ? List.of() : List.of("…" + test.error() + "…"),
                        List.of(),
                        true)
                .text();
        return test.records() == null && test.route() != null
                ? ("To " + test.route().name() + ": …\n" + text).strip()
                : text;
    }
}
