package io.datatransform.benchmark;

import java.io.IOException;
import java.util.Map;

/** One ingest pipeline, as TransformJson runs it and as OpenSearch does. */
abstract class PipelineJob implements Job {
    private final String pipelineResource;

    PipelineJob(String pipelineResource) {
        this.pipelineResource = pipelineResource;
    }

    /** The job's input and expected records, around the given processors. */
    abstract Side side(InputSpec spec, Stage... chain) throws IOException;

    @Override
    public Side ours(Bundle bundle, InputSpec spec) throws Exception {
        return side(spec, bundle.stage("TransformJson", Map.of("Pipeline", Peers.resource(pipelineResource))));
    }

    @Override
    public void addPeers(Contest contest, InputSpec spec) throws Exception {
        contest.addPeer(
                "opensearch",
                () -> side(spec, Peers.rewriting(new OpenSearchPipeline(Peers.resource(pipelineResource)))));
    }
}
