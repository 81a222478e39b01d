package io.datatransform.core.pipeline.dryrun;

import io.datatransform.core.io.Route;
import io.datatransform.core.pipeline.StepInfo;
import io.datatransform.core.pipeline.Tracer;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Notes what each step does to one record after another. */
final class StepRecorder implements Tracer {
    private static final int MAX_STEPS = 200;

    private final List<Trace.OfStep> steps = new ArrayList<>();
    private final Map<Trace.Unmatched, Boolean> matchedByPath = new LinkedHashMap<>();
    private int leftOut;
    private @Nullable Value input;

    @Override
    public Step around(StepInfo info, Step step) {
        return document -> {
            List<String> unmatched = unmatched(info, document);
            try {
                List<Document> results = step.run(document);
                // The steps of a shared pipeline speak for themselves.
                if (!info.type().equals("pipeline")) {
                    List<Trace.Result> after = results.stream()
                            .map(result -> new Trace.Result(
                                    Objects.requireNonNullElse(result.route(), Route.MAIN), result.record()))
                            .toList();
                    add(new Trace.OfStep(info, false, document.record(), after, unmatched, null));
                }
                return results;
            } catch (DataException e) {
                if (steps.stream().noneMatch(earlier -> earlier.error() == e)) {
                    add(new Trace.OfStep(info, false, document.record(), List.of(), unmatched, e));
                }
                throw e;
            }
        };
    }

    @Override
    public void skipped(StepInfo info) {
        add(new Trace.OfStep(info, true, JsonLiteral.NULL, List.of(), List.of(), null));
    }

    void begin(Value record) {
        input = record;
    }

    /** What has happened since the last call. */
    Trace.OfRecord take(long number, List<Trace.Result> results, @Nullable DataException error) {
        Trace.OfRecord record = new Trace.OfRecord(number, input, List.copyOf(steps), leftOut, results, error);
        steps.clear();
        leftOut = 0;
        input = null;
        return record;
    }

    boolean isInsideARecord() {
        return !steps.isEmpty();
    }

    List<Trace.Unmatched> neverMatched() {
        return matchedByPath.entrySet().stream()
                .filter(entry -> !entry.getValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    private void add(Trace.OfStep step) {
        if (steps.size() < MAX_STEPS) {
            steps.add(step);
        } else {
            leftOut++;
        }
    }

    private List<String> unmatched(StepInfo info, Document document) {
        List<String> paths = new ArrayList<>();
        for (Field field : info.reads()) {
            boolean matched = matches(field, document);
            matchedByPath.merge(new Trace.Unmatched(field.toString(), info), matched, Boolean::logicalOr);
            if (!matched) {
                paths.add(field.toString());
            }
        }
        return paths;
    }

    private static boolean matches(Field field, Document document) {
        try {
            return !field.find(document).isEmpty();
        } catch (DataException e) {
            // The step meets the same error, and reports it.
            return true;
        }
    }
}
