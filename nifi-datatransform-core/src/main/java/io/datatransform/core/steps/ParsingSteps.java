package io.datatransform.core.steps;

import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.steps.grok.GrokStep;
import io.datatransform.core.steps.parse.BytesStep;
import io.datatransform.core.steps.parse.CsvStep;
import io.datatransform.core.steps.parse.DissectStep;
import io.datatransform.core.steps.parse.KvStep;
import io.datatransform.core.steps.web.HtmlStripStep;
import io.datatransform.core.steps.web.UriPartsStep;
import io.datatransform.core.steps.web.UrlDecodeStep;
import java.util.List;

/** The steps that parse text: a part of {@link StepTypes#ALL}. */
final class ParsingSteps {
    static final List<StepType> ALL = List.of(
            GrokStep.TYPE,
            DissectStep.TYPE,
            KvStep.TYPE,
            CsvStep.TYPE,
            BytesStep.TYPE,
            UriPartsStep.TYPE,
            UrlDecodeStep.TYPE,
            HtmlStripStep.TYPE);

    private ParsingSteps() {}
}
