package io.datatransform.benchmark;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the jobs runnable. A contest checks a side as it is added, and times nothing until it is run. */
class AgreementTest {
    private static final InputSpec SMALL = new InputSpec(true, true, true, true, 11, 20_000, 0);

    private final Contest contest = new Contest("test", side -> true);

    @ParameterizedTest
    @FieldSource("io.datatransform.benchmark.Jobs#IN_MEMORY")
    void everySideGivesTheExpectedRecords(String name) throws Exception {
        try (Job job = Jobs.open(name, SMALL)) {
            assertThatCode(() -> {
                        contest.add(Contest.OURS, () -> job.ours(Bundle.TODAY, SMALL));
                        contest.add(
                                "2-tasks", () -> job.ours(Bundle.TODAY, SMALL).onTwoThreads());
                        job.addPeers(contest, SMALL);
                    })
                    .doesNotThrowAnyException();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"a\":1}{\"a\":1}", "{\"a\":2}", "{\"a\":\"1\"}", "{\"a\":1,\"b\":null}"})
    void aSideWithOtherRecordsIsRefused(String output) throws Exception {
        Side side = Side.of(
                MemoryFlowFile.of(output.getBytes(StandardCharsets.UTF_8)),
                Side.gives(() -> Stream.of(Json.MAPPER.readTree("{\"a\":1}"))),
                Peers.tokenCopy());

        assertThatThrownBy(() -> contest.add("wrong", () -> side)).hasMessageStartingWith("test, wrong: ");
    }
}
