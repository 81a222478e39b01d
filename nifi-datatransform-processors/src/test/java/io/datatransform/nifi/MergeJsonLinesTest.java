package io.datatransform.nifi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.avro.Schema;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericDatumWriter;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.processor.ProcessSessionFactory;
import org.apache.nifi.processor.exception.FlowFileAccessException;
import org.apache.nifi.provenance.ProvenanceEventType;
import org.apache.nifi.util.MockFlowFile;
import org.apache.nifi.util.MockProcessSession;
import org.apache.nifi.util.SharedSessionState;
import org.apache.nifi.util.TestRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MergeJsonLinesTest {
    @Test
    void avroAndJsonMakeOneSet() throws IOException {
        Schema schema = Schema.create(Schema.Type.STRING);
        ByteArrayOutputStream avro = new ByteArrayOutputStream();
        try (DataFileWriter<Object> writer = new DataFileWriter<>(new GenericDatumWriter<>(schema))) {
            writer.create(schema, avro).append("우유");
        }
        TestRunner runner = runner("Defragment", Map.of());
        Map<String, String> common = Map.of(
                "fragment.identifier", "f", "table", "t", "error.step", "old", "segment.original.filename", "rows");
        runner.enqueue("[1,2]", with(common, Map.of("fragment.index", "1", "fragment.count", "2", "own", "a")));
        runner.enqueue(avro.toByteArray(), with(common, Map.of("fragment.index", "0", "own", "b")));
        runner.run();

        assertThat(Run.text(runner, "merged")).isEqualTo("\"우유\"\n1\n2\n");
        assertThat(Run.only(runner, "merged").getAttributes())
                .containsAllEntriesOf(Map.of(
                        "table",
                        "t",
                        "filename",
                        "rows",
                        "record.count",
                        "3",
                        "merge.count",
                        "2",
                        "mime.type",
                        "application/x-ndjson"))
                .doesNotContainKeys("own", "error.step", "fragment.identifier");
        runner.assertTransferCount("original", 2);
        assertThat(runner.getProvenanceEvents()).anySatisfy(event -> {
            assertThat(event.getEventType()).isEqualTo(ProvenanceEventType.JOIN);
            assertThat(event.getParentUuids()).hasSize(2);
        });
    }

    @Test
    void bareRecordsNameTheRemedy() {
        TestRunner runner = runner("Each FlowFile", Map.of());
        runner.enqueue("2", Map.of("mime.type", "application/avro-binary"));
        runner.enqueue(new byte[] {2, 2, 'a'});
        runner.enqueue("{}", Map.of("mime.type", "application/avro-binary"));
        runner.run();

        assertThat(errors(runner)).hasSize(2).allMatch(message -> message.contains("Output Strategy Datafile"));
        assertThat(merged(runner)).containsExactly("{}\n");
    }

    @Test
    void concurrentTasksJoinManyShuffledSets() {
        List<Integer> numbers = IntStream.range(0, 6000).boxed().collect(Collectors.toList());
        Collections.shuffle(numbers, new Random(4));
        TestRunner runner = runner("Defragment", Map.of());
        numbers.forEach(n -> fragment(runner, "s" + n / 20, n % 20, "20", n.toString()));
        runner.setThreadCount(4);
        runner.run(4);

        runner.assertQueueEmpty();
        runner.assertTransferCount("original", 6000);
        assertThat(merged(runner))
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, 300)
                        .mapToObj(set -> lines(set * 20, set * 20 + 20))
                        .toList());
    }

    @Test
    void oneRunJoinsASetOfSeveralBatches() {
        TestRunner runner = runner("Defragment", Map.of());
        IntStream.range(0, 2500).forEach(n -> fragment(runner, "f", 2500 - n, "2500", Integer.toString(2500 - n)));
        runner.run();

        assertThat(merged(runner)).containsExactly(lines(1, 2501));
    }

    @Test
    void aStopPutsWaitingFragmentsBack() {
        TestRunner runner = runner("Defragment", Map.of());
        fragment(runner, "f", 1, "2", "1");
        runner.run();
        assertThat(runner.getQueueSize().getObjectCount()).isEqualTo(1);

        fragment(runner, "f", 0, "2", "0");
        runner.run();
        assertThat(merged(runner)).containsExactly(lines(0, 2));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 2 6|8|Missing fragment.index: 1, 3-5, 7.",
                "2 4|4|Missing fragment.index: 1, 3.",
                "1 2|3|Missing fragment.index: either 0 or 3.",
                "0 2|''|'none of its fragments has fragment.count, and 2 came. Missing fragment.index: 1.'"
            })
    void anOldSetSaysWhatIsMissing(String indexes, String count, String message) {
        TestRunner runner = runner("Defragment", Map.of("Max Bin Age", "0 sec"));
        Stream.of(indexes.split(" ")).forEach(index -> fragment(runner, "f", Integer.parseInt(index), count, "{}"));
        runner.run();

        assertThat(errors(runner))
                .hasSameSizeAs(indexes.split(" "))
                .allSatisfy(error -> assertThat(error).contains(message, "Max Bin Age"));
    }

    @Test
    void faultyFragmentsAllReachFailure() {
        TestRunner runner = runner("Defragment", Map.of());
        runner.enqueue("{}");
        fragment(runner, "index", -1, "2", "{}");
        fragment(runner, "count", 0, "two", "{}");
        IntStream.range(0, 3).forEach(n -> fragment(runner, "differ", n, n == 1 ? "4" : "3", "{}"));
        IntStream.range(0, 2).forEach(n -> fragment(runner, "bad", n, "2", n == 0 ? "{}" : "{\"a\":"));
        Stream.of(0, 0, 1).forEach(n -> fragment(runner, "twice", n, "2", n.toString()));
        runner.run();

        runner.assertQueueEmpty();
        assertThat(merged(runner)).containsExactly(lines(0, 2));
        assertThat(errors(runner)).hasSize(9);
        Map.of(
                        "no fragment.identifier",
                        1,
                        "fragment.index is '-1'",
                        1,
                        "fragment.count is 'two'",
                        1,
                        "fragment 1 says 4",
                        3,
                        "'bad' fails because of its fragment 1. Record 1",
                        2,
                        "already has a fragment with fragment.index 0",
                        1)
                .forEach((text, times) -> assertThat(errors(runner))
                        .filteredOn(error -> error.contains(text))
                        .as(text)
                        .hasSize(times));
    }

    @Test
    void theOldestSetMakesRoom() {
        TestRunner runner = runner("Defragment", Map.of("Max Held FlowFiles", "2"));
        fragment(runner, "old", 0, "2", "9");
        IntStream.range(0, 3).forEach(n -> fragment(runner, "new", n, "3", Integer.toString(n)));
        runner.run();

        assertThat(Run.error(runner)).contains("'old'", "Max Held FlowFiles");
        assertThat(merged(runner)).containsExactly(lines(0, 3));
    }

    @ParameterizedTest
    @CsvSource({"Maximum Number of Records,3", "Maximum Bin Size,6 B"})
    void binsKeepTheirLimitsAndABadFlowFileFailsAlone(String limit, String value) {
        TestRunner runner = runner("Bin-Packing", Map.of(limit, value));
        Stream.of("[0, 1]", "[2, 3]", "[9, oops]", "4", "[5, 6, 7, 8]", "9").forEach(runner::enqueue);
        runner.run();

        assertThat(merged(runner)).containsExactlyInAnyOrder(lines(0, 2), lines(2, 5), lines(5, 9));
        assertThat(Run.text(runner, "failure")).isEqualTo("[9, oops]");
        assertThat(runner.getQueueSize().getObjectCount()).isEqualTo(1);
    }

    @Test
    void correlatedFlowFilesShareABin() {
        TestRunner runner =
                runner("Bin-Packing", Map.of("Correlation Attribute Name", "table", "Max Bin Age", "0 sec"));
        runner.enqueue("0", Map.of("table", "a"));
        runner.enqueue("5", Map.of("table", "b"));
        runner.enqueue("7");
        runner.enqueue("1", Map.of("table", "a"));
        runner.run();

        assertThat(merged(runner)).containsExactlyInAnyOrder("0\n1\n", "5\n", "7\n");
    }

    @Test
    void anErrorOfTheRepositoryRollsBack() {
        TestRunner runner = runner("Defragment", Map.of());
        runner.run(1, false);
        SharedSessionState state = new SharedSessionState(runner.getProcessor(), new AtomicLong());
        MockFlowFile only = new MockFlowFile(1);
        only.putAttributes(Map.of("fragment.identifier", "f", "fragment.index", "0", "fragment.count", "1"));
        state.getFlowFileQueue().offer(only);
        ProcessSessionFactory broken =
                () -> new MockProcessSession(state, runner.getProcessor(), runner.getStateManager()) {
                    @Override
                    public InputStream read(FlowFile flowFile) {
                        throw new FlowFileAccessException("disk");
                    }
                };

        assertThatThrownBy(() -> runner.getProcessor().onTrigger(runner.getProcessContext(), broken))
                .isInstanceOf(FlowFileAccessException.class);
        assertThat(state.getFlowFileQueue().size().getObjectCount()).isEqualTo(1);
    }

    private static TestRunner runner(String strategy, Map<String, String> properties) {
        return Run.runner("MergeJsonLines", with(properties, Map.of("Merge Strategy", strategy)));
    }

    private static void fragment(TestRunner runner, String set, int index, String count, String content) {
        runner.enqueue(
                content,
                Map.of("fragment.identifier", set, "fragment.index", Integer.toString(index), "fragment.count", count));
    }

    private static Map<String, String> with(Map<String, String> first, Map<String, String> second) {
        Map<String, String> both = new HashMap<>(first);
        both.putAll(second);
        return both;
    }

    private static String lines(int from, int to) {
        return IntStream.range(from, to).mapToObj(n -> n + "\n").collect(Collectors.joining());
    }

    private static List<String> merged(TestRunner runner) {
        return runner.getFlowFilesForRelationship("merged").stream()
                .map(Run::text)
                .toList();
    }

    private static List<String> errors(TestRunner runner) {
        return runner.getFlowFilesForRelationship("failure").stream()
                .map(flowFile -> flowFile.getAttribute("error.message"))
                .toList();
    }
}
