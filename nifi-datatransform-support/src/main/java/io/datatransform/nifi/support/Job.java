package io.datatransform.nifi.support;

import io.datatransform.core.io.Flow;
import io.datatransform.core.io.Sink;
import io.datatransform.core.io.Source;
import io.datatransform.core.io.Stage;
import org.apache.nifi.processor.Relationship;
import org.jspecify.annotations.Nullable;

/**
 * A processor's work, prepared from its settings. Concurrent tasks share it.
 *
 * @param results where the main route leads if the input goes on as the original; null if the result takes the input's place
 */
public record Job(Flow flow, @Nullable Relationship results) {
    /** The result takes the place of the FlowFile's content. */
    public static Job rewriting(Settings settings, Source.Factory source, Stage.Factory stage, Sink.Factory sinks) {
        return new Job(flow(settings, source, stage, sinks), null);
    }

    /** The results are new FlowFiles. */
    public static Job forking(
            Settings settings, Source.Factory source, Stage.Factory stage, Sink.Factory sinks, Relationship results) {
        return new Job(flow(settings, source, stage, sinks), results);
    }

    private static Flow flow(Settings settings, Source.Factory source, Stage.Factory stage, Sink.Factory sinks) {
        int previewLength =
                settings.isSet(CommonProperties.PREVIEW_LENGTH) ? settings.integer(CommonProperties.PREVIEW_LENGTH) : 0;
        return new Flow(source, stage, sinks, settings.errorHandling(), settings.limits(), previewLength);
    }
}
