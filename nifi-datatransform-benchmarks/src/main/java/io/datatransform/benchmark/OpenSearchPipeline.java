package io.datatransform.benchmark;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.nifi.processor.exception.ProcessException;
import org.apache.nifi.processor.io.StreamCallback;
import org.opensearch.cluster.service.ClusterService;
import org.opensearch.common.settings.ClusterSettings;
import org.opensearch.common.settings.Settings;
import org.opensearch.env.Environment;
import org.opensearch.ingest.IngestDocument;
import org.opensearch.ingest.IngestService;
import org.opensearch.ingest.Pipeline;
import org.opensearch.ingest.Processor;
import org.opensearch.ingest.common.IngestCommonPlugin;
import org.opensearch.ingest.useragent.IngestUserAgentPlugin;
import org.opensearch.painless.PainlessScriptEngine;
import org.opensearch.painless.spi.Whitelist;
import org.opensearch.script.IngestConditionalScript;
import org.opensearch.script.IngestScript;
import org.opensearch.script.ScriptModule;
import org.opensearch.script.ScriptService;
import org.opensearch.script.mustache.MustacheScriptEngine;
import org.opensearch.threadpool.ThreadPool;

/** OpenSearch's ingest processors with no node around them, between one Jackson parser and one generator. */
final class OpenSearchPipeline implements StreamCallback {
    private final ObjectMapper mapper = new ObjectMapper().disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE);
    private final ObjectReader reader = mapper.readerFor(new TypeReference<Map<String, Object>>() {});
    private final ObjectWriter writer = mapper.writer().withRootValueSeparator("\n");
    private final Pipeline pipeline;

    OpenSearchPipeline(String definition) throws Exception {
        Settings settings = Settings.builder()
                .put("path.home", System.getProperty("java.io.tmpdir"))
                .put("node.name", "benchmark")
                .build();
        // Its threads are daemons. They stay, since grok's watchdog runs on them.
        ThreadPool threads = new ThreadPool(settings);
        PainlessScriptEngine painless = new PainlessScriptEngine(
                settings,
                Map.of(
                        IngestScript.CONTEXT,
                        Whitelist.BASE_WHITELISTS,
                        IngestConditionalScript.CONTEXT,
                        Whitelist.BASE_WHITELISTS));
        ScriptService scripts = new ScriptService(
                settings,
                Map.of("mustache", new MustacheScriptEngine(), "painless", painless),
                ScriptModule.CORE_CONTEXTS);
        IngestService service = new IngestService(
                new ClusterService(
                        settings, new ClusterSettings(settings, ClusterSettings.BUILT_IN_CLUSTER_SETTINGS), threads),
                threads,
                new Environment(settings, null),
                scripts,
                null,
                List.of(new IngestCommonPlugin(), new IngestUserAgentPlugin()),
                null,
                null);
        Map<String, Processor.Factory> processors = new HashMap<>(service.getProcessorFactories());
        processors.put(
                OpenSearchUriParts.TYPE,
                (all, tag, description, options) -> new OpenSearchUriParts(tag, description, options));
        pipeline = Pipeline.create(
                "benchmark", new YAMLMapper().readerFor(Map.class).readValue(definition), processors, scripts);
    }

    @Override
    public void process(InputStream in, OutputStream out) throws IOException {
        try (MappingIterator<Map<String, Object>> sources = reader.readValues(in);
                SequenceWriter lines = writer.writeValues(out)) {
            while (sources.hasNextValue()) {
                IngestDocument document = new IngestDocument(sources.nextValue(), new HashMap<>());
                // None of the steps is asynchronous.
                pipeline.execute(document, (result, error) -> {
                    if (error != null) {
                        throw new ProcessException(error);
                    }
                });
                lines.write(document.getSourceAndMetadata());
            }
        }
    }
}
