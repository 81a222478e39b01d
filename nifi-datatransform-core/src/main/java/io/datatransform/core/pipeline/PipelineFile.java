package io.datatransform.core.pipeline;

import io.datatransform.core.pipeline.text.Definition;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.steps.StepTypes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Tells a pipeline from any other JSON or YAML file of the host. Messages quote a pipeline freely, so a file has to pass
 * this first, and what is said of one that does not holds nothing from it.
 */
final class PipelineFile {
    private static final String SHAPE =
            "A pipeline is a list of steps, a Jolt chain, or a map with 'processors' and perhaps 'on_failure', 'description' and 'tests'.";

    private PipelineFile() {}

    static boolean isPipeline(Definition definition) {
        return !definition.isFromFile() || misfit(definition.root()) == null;
    }

    static void require(Definition definition) {
        Value misfit = definition.isFromFile() ? misfit(definition.root()) : null;
        if (misfit != null) {
            throw new ConfigException("This does not belong in a pipeline, or is misspelled. " + SHAPE)
                    .at(definition.placeOf(misfit));
        }
    }

    /** The first key or value that no pipeline would have. */
    private static @Nullable Value misfit(Value root) {
        if (!(root instanceof JsonObject map)) {
            return misfitInSteps(root);
        }
        Value steps = null;
        for (int i = 0; i < map.size(); i++) {
            if (!PipelineBuilder.KEYS.contains(map.key(i).text())) {
                return map.key(i);
            }
            steps = map.key(i).text().equals(PipelineBuilder.PROCESSORS) ? map.value(i) : steps;
        }
        return steps instanceof JsonArray ? null : Objects.requireNonNullElse(steps, root);
    }

    private static @Nullable Value misfitInSteps(Value steps) {
        if (!(steps instanceof JsonArray list)) {
            return steps;
        }
        return list.size() == 0 || list.elements().stream().anyMatch(PipelineFile::isStep) ? null : list.get(0);
    }

    private static boolean isStep(Value entry) {
        return entry instanceof JsonObject step
                && ((step.size() == 1
                                && StepTypes.isKnown(step.key(0).text())
                                && !(step.value(0) instanceof JsonString))
                        || (step.get(JsonString.of("operation")) != null
                                && step.get(JsonString.of("spec")) instanceof JsonObject)
                        || JsonString.of("sort").equals(step.get(JsonString.of("operation"))));
    }
}
