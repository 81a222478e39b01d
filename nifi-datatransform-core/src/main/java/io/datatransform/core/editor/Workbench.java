package io.datatransform.core.editor;

import io.datatransform.core.config.InputConfig;
import io.datatransform.core.config.PropertyValues;
import io.datatransform.core.pipeline.Pipeline;
import io.datatransform.core.pipeline.dryrun.DryRun;
import io.datatransform.core.pipeline.dryrun.Trace;
import io.datatransform.core.pipeline.tests.PipelineTests;
import io.datatransform.core.pipeline.text.Definitions;
import io.datatransform.core.pipeline.text.Sources;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Wording;
import io.datatransform.core.table.TableOptions;
import io.datatransform.core.table.TablePreview;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Tries drafts with the other properties of a processor.
 *
 * @param sources gives all that a pipeline can use, for its text
 * @param table null unless the records go to one
 */
public record Workbench(
        Function<String, Sources> sources,
        Pipeline.Setup setup,
        PropertyValues properties,
        @Nullable TableOptions table,
        Wording wording) {
    /** They run after each key, and the result of the next key waits for them. */
    private static final Duration TIME_FOR_TESTS = Duration.ofSeconds(3);

    public Answer answer(Draft draft) {
        try {
            Definitions definitions = sources.apply(draft.pipeline()).read();
            List<Answer.Test> tests = PipelineTests.runWithShared(definitions, setup, TIME_FOR_TESTS).stream()
                    .map(test -> new Answer.Test(
                            test.name(), test.place(), test.differences(), test.expected(), test.actual()))
                    .toList();
            return new Answer(List.of(), draft.namesFile(), run(definitions, draft.sample()), tests);
        } catch (ConfigException e) {
            return Answer.of(e, draft.namesFile(), wording);
        }
    }

    private Answer.Sample run(Definitions definitions, String sample) {
        if (sample.length() > Limits.MEGABYTE) {
            return notRun("The sample is larger than 1 MB, which is the editor's limit. Shorten it.");
        }
        var format = InputConfig.source(InputConfig.format(properties), properties);
        Trace trace;
        try {
            trace = DryRun.of(definitions, setup, format, sample);
        } catch (ConfigException e) {
            return notRun("The sample runs with other text in place of sensitive parameters, and the pipeline does not"
                    + " work with that. " + wording.apply(e.problem()));
        }
        DataException failure = trace.failure();
        return new Answer.Sample(
                new TraceView(wording).of(trace.records()),
                trace.unmatched().stream()
                        .map(each -> new Answer.Unmatched(
                                each.path(), each.step().label(), each.step().place()))
                        .toList(),
                failure == null ? null : failure.worded(wording).getMessage(),
                table == null ? null : TablePreview.of(rows(trace), table, setup.limits(), wording),
                KeptTest.of(sample, trace, properties, setup.parameters()));
    }

    private static Answer.Sample notRun(String reason) {
        return new Answer.Sample(List.of(), List.of(), reason, null, List.of());
    }

    private static Map<Long, List<Value>> rows(Trace trace) {
        Map<Long, List<Value>> rows = new LinkedHashMap<>();
        trace.records()
                .forEach(record -> rows.put(
                        record.number(),
                        record.results().stream().map(Trace.Result::record).toList()));
        return rows;
    }
}
