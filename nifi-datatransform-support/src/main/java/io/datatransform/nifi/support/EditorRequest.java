package io.datatransform.nifi.support;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.editor.Answer;
import io.datatransform.core.editor.Draft;
import io.datatransform.core.editor.Workbench;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Wording;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.nifi.components.ConfigVerificationResult;
import org.apache.nifi.processor.ProcessContext;

/**
 * A Verify that comes from the editor's page. NiFi verifies only what is valid, and puts parameters only into properties.
 * So the page sends an empty Pipeline, and the typed one in Sample, which takes any text.
 */
final class EditorRequest {
    /** The attribute that holds the separator between the two texts, and the name of the result. */
    private static final String NAME = "datatransform.editor";

    private EditorRequest() {}

    static boolean isMarkedIn(Map<String, String> attributes) {
        return attributes.get(NAME) != null;
    }

    /** It always passes, because a cluster puts the node's address before any other result. */
    static ConfigVerificationResult answer(
            ProcessContext context, Map<String, String> attributes, Wording wording, Supplier<Workbench> workbench) {
        Answer answer;
        try {
            String joined = context.getProperty(PipelineProcessor.SAMPLE).getValue();
            answer = workbench.get().answer(Draft.split(String.valueOf(joined), requireNonNull(attributes.get(NAME))));
        } catch (ConfigException e) {
            answer = Answer.of(e, false, wording);
        }
        return new ConfigVerificationResult.Builder()
                .verificationStepName(NAME)
                .outcome(ConfigVerificationResult.Outcome.SUCCESSFUL)
                .explanation(answer.toJson())
                .build();
    }
}
