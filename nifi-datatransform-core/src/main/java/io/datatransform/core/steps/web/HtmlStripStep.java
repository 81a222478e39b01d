package io.datatransform.core.steps.web;

import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.StepType;

public final class HtmlStripStep {
    public static final StepType TYPE = new StepType(
                    "html_strip",
                    "Removes tags, comments, scripts and styles from a string, or from each string of an array, and"
                            + " decodes entities. A tag that is not inline, such as `<p>`, leaves a line break. A string"
                            + " without both `<` and `>` stays as it is. The result is not safe to put into a page.",
                    FieldChange.optionsWith(),
                    options -> FieldChange.ofText(options, HtmlText::of))
            .example("{field: body}", "{'body':'<b>Fish</b> &amp; chips<br>1 < 2'}", "{'body':'Fish & chips\\n1 < 2'}");

    private HtmlStripStep() {}
}
