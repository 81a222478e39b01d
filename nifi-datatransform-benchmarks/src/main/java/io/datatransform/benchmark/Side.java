package io.datatransform.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/**
 * One way to do a job.
 *
 * @param bytes what one pass counts for
 * @param threads how many a pass runs on
 */
record Side(long bytes, Callable<List<MemoryFlowFile>> pass, Check check, int threads) {
    Side(long bytes, Callable<List<MemoryFlowFile>> pass, Check check) {
        this(bytes, pass, check, 1);
    }

    interface Check {
        /** Throws if the output is wrong. */
        void accept(List<MemoryFlowFile> output) throws Exception;
    }

    static Side of(MemoryFlowFile input, Check check, Stage... chain) {
        return new Side(input.getSize(), () -> run(input, chain), check);
    }

    static Check gives(Callable<Stream<? extends JsonNode>> expected) {
        return output -> Json.requireSame(expected.call().iterator(), Json.read(output));
    }

    /** Both threads trigger the same processor, as concurrent tasks do. */
    Side onTwoThreads() {
        return new Side(
                2 * bytes,
                () -> {
                    FutureTask<List<MemoryFlowFile>> second = new FutureTask<>(pass);
                    new Thread(second).start();
                    List<MemoryFlowFile> both = new ArrayList<>(pass.call());
                    both.addAll(second.get());
                    return both;
                },
                both -> {
                    check.accept(both.subList(0, both.size() / 2));
                    check.accept(both.subList(both.size() / 2, both.size()));
                },
                2);
    }

    static List<MemoryFlowFile> run(MemoryFlowFile input, Stage... chain) {
        List<MemoryFlowFile> flowFiles = List.of(input);
        for (Stage stage : chain) {
            List<MemoryFlowFile> results = new ArrayList<>();
            flowFiles.forEach(flowFile -> stage.trigger(flowFile, results::add));
            flowFiles = results;
        }
        return flowFiles;
    }
}
