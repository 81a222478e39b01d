package io.datatransform.benchmark;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.opensearch.ingest.AbstractProcessor;
import org.opensearch.ingest.ConfigurationUtils;
import org.opensearch.ingest.IngestDocument;

/** OpenSearch has no uri_parts. This stands in for it, and does no more than the access log needs. */
final class OpenSearchUriParts extends AbstractProcessor {
    static final String TYPE = "uri_parts";

    private final String field;

    OpenSearchUriParts(String tag, String description, Map<String, Object> options) {
        super(tag, description);
        field = ConfigurationUtils.readStringProperty(TYPE, tag, options, "field");
    }

    @Override
    public IngestDocument execute(IngestDocument document) throws URISyntaxException {
        String original = document.getFieldValue(field, String.class);
        URI uri = new URI(original);
        String path = uri.getPath();
        Map<String, @Nullable Object> parts = new HashMap<>();
        parts.put("original", original);
        parts.put("scheme", uri.getScheme());
        parts.put("domain", uri.getHost());
        parts.put("path", path);
        int dot = path.lastIndexOf('.');
        if (dot > path.lastIndexOf('/')) {
            parts.put("extension", path.substring(dot + 1));
        }
        if (uri.getQuery() != null) {
            parts.put("query", uri.getQuery());
        }
        document.setFieldValue("url", parts);
        return document;
    }

    @Override
    public String getType() {
        return TYPE;
    }
}
