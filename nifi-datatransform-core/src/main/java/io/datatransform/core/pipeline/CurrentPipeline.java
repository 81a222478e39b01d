package io.datatransform.core.pipeline;

import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.Stage;
import io.datatransform.core.pipeline.text.Definitions;
import io.datatransform.core.record.ConfigException;
import org.jspecify.annotations.Nullable;

/** The pipeline for one set of parameters, built anew after each good edit of its files. */
public final class CurrentPipeline implements Stage.Factory {
    private final LiveDefinitions live;
    private final Pipeline.Setup setup;
    private volatile @Nullable Built last;

    private record Built(Definitions from, Pipeline pipeline) {}

    public CurrentPipeline(LiveDefinitions live, Pipeline.Setup setup) {
        this.live = live;
        this.setup = setup;
    }

    /** @throws ConfigException if it does not work with these parameters */
    @Override
    public Stage start(RunContext run) {
        Definitions definitions = live.current();
        Built built = last;
        if (built == null || built.from() != definitions) {
            built = new Built(definitions, new Pipeline(definitions, setup, Tracer.NONE));
            last = built;
        }
        return built.pipeline().start(run);
    }
}
