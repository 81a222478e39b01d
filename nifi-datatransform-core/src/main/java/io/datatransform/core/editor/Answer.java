package io.datatransform.core.editor;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Mistake;
import io.datatransform.core.record.Place;
import io.datatransform.core.record.Wording;
import io.datatransform.core.table.TablePreview;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the editor's page shows; its {@code answer.js} has the same types. Data is JSON text inside strings, because a
 * browser would round its numbers.
 *
 * @param fromFile whether the text names a file. Its text is never sent, since anyone may name any file here
 * @param sample null if there are mistakes
 */
public record Answer(
        List<Problem> mistakes, boolean fromFile, @Nullable Sample sample, List<Test> tests) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** @param calledAt the step that calls the shared pipeline with the mistake */
    public record Problem(
            String text, @Nullable Place place, @Nullable Place calledAt) {}

    /**
     * @param failure null unless the sample as a whole failed
     * @param table null unless the records go to one
     * @param asTest the keys of a test that expects this very result; empty if there is none, or it is too large
     */
    public record Sample(
            List<OfRecord> records,
            List<Unmatched> unmatched,
            @Nullable String failure,
            @Nullable TablePreview table,
            List<TestKey> asTest) {}

    /** @param input null if it could not be read */
    public record OfRecord(
            long number,
            @Nullable String input,
            List<OfStep> steps,
            int stepsLeftOut,
            List<Output> outputs,
            @Nullable String error) {}

    /** @param changes the first of them; {@code changeCount} counts all */
    public record OfStep(
            String label,
            String type,
            Place place,
            Outcome outcome,
            List<Difference> changes,
            int changeCount,
            List<Output> outputs,
            List<String> unmatched,
            @Nullable String error) {}

    /** A handled step has failed, but the record has gone on. */
    public enum Outcome {
        RAN,
        SKIPPED,
        HANDLED,
        FAILED
    }

    /** As a {@link io.datatransform.core.pipeline.dryrun.Change}. */
    public record Difference(
            String path,
            @Nullable String before,
            @Nullable String after,
            @Nullable String movedFrom) {}

    /** @param route null for the main one */
    public record Output(@Nullable String route, String json) {}

    public record Unmatched(String path, String step, Place place) {}

    /** @param differences empty if it passed */
    public record Test(String name, Place place, List<String> differences, String expected, String actual) {}

    /** @param values JSON texts: one, or the items of a list */
    public record TestKey(String name, List<String> values, boolean list) {}

    public static Answer of(ConfigException error, boolean fromFile, Wording wording) {
        return new Answer(
                error.mistakes().stream()
                        .map(mistake -> problem(mistake, wording))
                        .toList(),
                fromFile,
                null,
                List.of());
    }

    public String toJson() {
        return JSON.valueToTree(this).toString();
    }

    private static Problem problem(Mistake mistake, Wording wording) {
        return new Problem(wording.apply(mistake.problem()), mistake.place(), mistake.calledAt());
    }
}
