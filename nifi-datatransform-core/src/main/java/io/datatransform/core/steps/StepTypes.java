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
import io.datatransform.core.steps.dates.DateIndexNameStep;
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
import io.datatransform.core.steps.fields.SortStep;
import io.datatransform.core.steps.fingerprint.FingerprintStep;
import io.datatransform.core.steps.flatten.FlattenStep;
import io.datatransform.core.steps.geoip.GeoIpStep;
import io.datatransform.core.steps.grok.GrokStep;
import io.datatransform.core.steps.network.CommunityIdStep;
import io.datatransform.core.steps.network.NetworkDirectionStep;
import io.datatransform.core.steps.network.RegisteredDomainStep;
import io.datatransform.core.steps.parse.BytesStep;
import io.datatransform.core.steps.parse.CsvStep;
import io.datatransform.core.steps.parse.DissectStep;
import io.datatransform.core.steps.parse.KvStep;
import io.datatransform.core.steps.script.ScriptStep;
import io.datatransform.core.steps.text.GsubStep;
import io.datatransform.core.steps.text.JoinStep;
import io.datatransform.core.steps.text.LowercaseStep;
import io.datatransform.core.steps.text.SplitStep;
import io.datatransform.core.steps.text.TrimStep;
import io.datatransform.core.steps.text.UppercaseStep;
import io.datatransform.core.steps.useragent.UserAgentStep;
import io.datatransform.core.steps.web.HtmlStripStep;
import io.datatransform.core.steps.web.UriPartsStep;
import io.datatransform.core.steps.web.UrlDecodeStep;
import java.util.List;

/** Every kind of step. */
public final class StepTypes {
    public static final List<StepType> ALL = List.of(
            AppendStep.TYPE,
            Base64DecodeStep.TYPE,
            BytesStep.TYPE,
            CardinalityStep.TYPE,
            CommunityIdStep.TYPE,
            ConvertStep.TYPE,
            CsvStep.TYPE,
            DateStep.TYPE,
            DateIndexNameStep.TYPE,
            DatePartsStep.TYPE,
            DissectStep.TYPE,
            DotExpanderStep.TYPE,
            DropStep.TYPE,
            DropDuplicatesStep.TYPE,
            ExplodeStep.TYPE,
            FailStep.TYPE,
            FingerprintStep.TYPE,
            FlattenStep.TYPE,
            ForeachStep.TYPE,
            GeoIpStep.TYPE,
            GrokStep.TYPE,
            GsubStep.TYPE,
            HtmlStripStep.TYPE,
            GeoIpStep.IP_LOCATION,
            JoinStep.TYPE,
            JoltStep.TYPE,
            JsonStep.TYPE,
            KvStep.TYPE,
            LowercaseStep.TYPE,
            NetworkDirectionStep.TYPE,
            NullIfStep.TYPE,
            PipelineStep.TYPE,
            RegisteredDomainStep.TYPE,
            RemoveStep.TYPE,
            RemoveEmptyStep.TYPE,
            RenameStep.TYPE,
            RerouteStep.TYPE,
            RouteStep.TYPE,
            ScriptStep.TYPE,
            SelectStep.TYPE,
            SetStep.TYPE,
            SortStep.TYPE,
            SortKeysStep.TYPE,
            SplitStep.TYPE,
            TerminateStep.TYPE,
            TrimStep.TYPE,
            UppercaseStep.TYPE,
            UriPartsStep.TYPE,
            UrlDecodeStep.TYPE,
            UserAgentStep.TYPE);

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
