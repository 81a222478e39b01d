package io.datatransform.core.pipeline.dryrun;

import io.datatransform.core.pipeline.StepInfo;
import io.datatransform.core.pipeline.Tracer;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.record.DataException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Notes what each step does to one record after another. */
final class Trace implements Tracer {
    private static final int MAX_EVENTS = 200;

    private final List<Event> events = new ArrayList<>();
    private final Map<String, Boolean> matchedByPath = new LinkedHashMap<>();
    private int leftOut;

    /** @param error null unless the step failed */
    private record Event(
            StepInfo step,
            Finding.Outcome outcome,
            String text,
            @Nullable DataException error) {}

    @Override
    public Step around(StepInfo info, Step step) {
        return document -> {
            String unmatched = unmatched(info, document);
            try {
                List<Document> results = step.run(document);
                // The steps of a shared pipeline speak for themselves.
                if (!info.type().equals("pipeline")) {
                    add(new Event(info, Finding.Outcome.PASSED, effect(document, results) + unmatched, null));
                }
                return results;
            } catch (DataException e) {
                if (events.stream().noneMatch(event -> event.error() == e)) {
                    add(new Event(info, Finding.Outcome.FAILED, e.problem(), e));
                }
                throw e;
            }
        };
    }

    @Override
    public void skipped(StepInfo info) {
        add(new Event(info, Finding.Outcome.SKIPPED, "Skipped: its condition is false.", null));
    }

    /**
     * What happened since the last call.
     *
     * @param unhandled the error that ended the record, if one did
     */
    List<Finding> take(String record, @Nullable DataException unhandled) {
        List<Finding> findings = new ArrayList<>();
        for (Event event : events) {
            String subject = record + ": " + event.step().label();
            DataException error = event.error();
            if (error == null) {
                findings.add(new Finding(subject, event.outcome(), event.text()));
            } else {
                String failed = "Failed" + (error.path() == null ? "" : " at " + error.path());
                findings.add(
                        error == unhandled
                                ? new Finding(subject, Finding.Outcome.FAILED, failed + ": " + event.text())
                                : new Finding(
                                        subject,
                                        Finding.Outcome.SKIPPED,
                                        failed + ", which is handled: " + event.text()));
            }
        }
        if (leftOut > 0) {
            findings.add(new Finding(
                    record + ": further steps", Finding.Outcome.SKIPPED, leftOut + " more ran, and are not shown."));
        }
        events.clear();
        leftOut = 0;
        return findings;
    }

    /** The paths that steps looked for and found in no record. */
    List<String> neverMatched() {
        return matchedByPath.entrySet().stream()
                .filter(entry -> !entry.getValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    private void add(Event event) {
        if (events.size() < MAX_EVENTS) {
            events.add(event);
        } else {
            leftOut++;
        }
    }

    private String unmatched(StepInfo info, Document document) {
        StringJoiner paths = new StringJoiner(", ", Finding.BETWEEN_ITEMS + "Matched nothing: ", "").setEmptyValue("");
        for (Field field : info.reads()) {
            boolean matched = matches(field, document);
            matchedByPath.merge(field + " (" + info.label() + ")", matched, Boolean::logicalOr);
            if (!matched) {
                paths.add(field.toString());
            }
        }
        return paths.toString();
    }

    private static boolean matches(Field field, Document document) {
        try {
            return !field.find(document).isEmpty();
        } catch (DataException e) {
            // The step meets the same error, and reports it.
            return true;
        }
    }

    private static String effect(Document before, List<Document> results) {
        if (results.size() != 1) {
            return results.isEmpty() ? "Dropped the record" : "Made " + results.size() + " records";
        }
        List<String> changes = Changes.between(before.record(), results.get(0).record());
        return changes.isEmpty() ? "No change" : String.join(Finding.BETWEEN_ITEMS, changes);
    }
}
