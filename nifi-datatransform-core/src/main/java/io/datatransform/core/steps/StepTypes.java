package io.datatransform.core.steps;

import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.pipeline.api.UsualNames;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.steps.base64.Base64DecodeStep;
import io.datatransform.core.steps.control.DropStep;
import io.datatransform.core.steps.control.FailStep;
import io.datatransform.core.steps.control.ForeachStep;
import io.datatransform.core.steps.control.PipelineStep;
import io.datatransform.core.steps.control.RerouteStep;
import io.datatransform.core.steps.control.RouteStep;
import io.datatransform.core.steps.control.TerminateStep;
import io.datatransform.core.steps.convert.ConvertStep;
import io.datatransform.core.steps.convert.JsonStep;
import io.datatransform.core.steps.dates.DatePartsStep;
import io.datatransform.core.steps.dates.DateStep;
import io.datatransform.core.steps.duplicates.DropDuplicatesStep;
import io.datatransform.core.steps.explode.ExplodeStep;
import io.datatransform.core.steps.fields.AppendStep;
import io.datatransform.core.steps.fields.CardinalityStep;
import io.datatransform.core.steps.fields.DotExpanderStep;
import io.datatransform.core.steps.fields.JoltStep;
import io.datatransform.core.steps.fields.NullIfStep;
import io.datatransform.core.steps.fields.RemoveEmptyStep;
import io.datatransform.core.steps.fields.RemoveStep;
import io.datatransform.core.steps.fields.RenameStep;
import io.datatransform.core.steps.fields.SelectStep;
import io.datatransform.core.steps.fields.SetStep;
import io.datatransform.core.steps.fields.SortKeysStep;
import io.datatransform.core.steps.flatten.FlattenStep;
import io.datatransform.core.steps.text.GsubStep;
import io.datatransform.core.steps.text.JoinStep;
import io.datatransform.core.steps.text.LowercaseStep;
import io.datatransform.core.steps.text.SplitStep;
import io.datatransform.core.steps.text.TrimStep;
import io.datatransform.core.steps.text.UppercaseStep;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Every kind of step. */
public final class StepTypes {
    private static final List<StepType> BASIC = List.of(
            AppendStep.TYPE,
            Base64DecodeStep.TYPE,
            CardinalityStep.TYPE,
            ConvertStep.TYPE,
            DateStep.TYPE,
            DatePartsStep.TYPE,
            DotExpanderStep.TYPE,
            DropStep.TYPE,
            DropDuplicatesStep.TYPE,
            ExplodeStep.TYPE,
            FailStep.TYPE,
            FlattenStep.TYPE,
            ForeachStep.TYPE,
            GsubStep.TYPE,
            JoinStep.TYPE,
            JoltStep.TYPE,
            JsonStep.TYPE,
            LowercaseStep.TYPE,
            NullIfStep.TYPE,
            PipelineStep.TYPE,
            RemoveStep.TYPE,
            RemoveEmptyStep.TYPE,
            RenameStep.TYPE,
            RerouteStep.TYPE,
            RouteStep.TYPE,
            SelectStep.TYPE,
            SetStep.TYPE,
            SortKeysStep.TYPE,
            SplitStep.TYPE,
            TerminateStep.TYPE,
            TrimStep.TYPE,
            UppercaseStep.TYPE);

    public static final List<StepType> ALL = Stream.of(BASIC, ScriptSteps.ALL, ParsingSteps.ALL, LookupSteps.ALL)
            .flatMap(List::stream)
            .sorted(Comparator.comparing(StepType::name))
            .toList();

    private StepTypes() {}

    /** Whether it names a step, here or in Elasticsearch. */
    public static boolean isKnown(String name) {
        return UnsupportedSteps.adviceOn(name) != null
                || ALL.stream().anyMatch(type -> type.name().equals(name));
    }

    public static StepType named(String name) {
        return ALL.stream().filter(type -> type.name().equals(name)).findFirst().orElseThrow(() -> unknown(name));
    }

    private static ConfigException unknown(String name) {
        String advice = UnsupportedSteps.adviceOn(name);
        return new ConfigException(
                advice != null
                        ? "The step " + Excerpts.quoted(name) + " is not supported. " + advice
                        : "There is no step " + Excerpts.quoted(name) + ". "
                                + UsualNames.advice(
                                        name, ALL.stream().map(StepType::name).toList()));
    }

    /** The step that a bare Jolt chain stands for, as a user would have written it. */
    public static Value joltStep(JsonArray chain) {
        return JsonObject.EMPTY.plus(
                JsonString.of(JoltStep.TYPE.name()), JsonObject.EMPTY.plus(JsonString.of("spec"), chain));
    }
}
