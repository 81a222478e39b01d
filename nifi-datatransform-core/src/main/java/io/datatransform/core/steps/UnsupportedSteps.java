package io.datatransform.core.steps;

import io.datatransform.core.record.Setting;
import org.jspecify.annotations.Nullable;

/** Processors of Elasticsearch and OpenSearch, and filters of Logstash, that have no step here, and what does their job. */
final class UnsupportedSteps {
    private UnsupportedSteps() {}

    /** Null for any other name. */
    static @Nullable String adviceOn(String name) {
        return switch (name) {
            case "enrich", "elasticsearch" ->
                "Use NiFi's LookupRecord with an ElasticSearchLookupService, before or after this processor.";
            case "jdbc_streaming", "jdbc_static" -> "Use NiFi's LookupRecord with a DatabaseRecordLookupService.";
            case "translate" -> "Use a script with the table in its params, or NiFi's LookupRecord.";
            case "inference", "ml_inference", "text_embedding", "sparse_encoding", "http" ->
                "Call the service with NiFi's InvokeHTTP, between ForkEnrichment and JoinEnrichment.";
            case "attachment" -> "Use NiFi's ExtractMediaMetadata, or ExtractDocumentText in NiFi 2.";
            case "redact" -> "Replace the text with a gsub step for each pattern, or with NiFi's ReplaceText.";
            case "circle", "geo_grid" ->
                "Leave it in a pipeline of the cluster, and name that in NiFi's PutElasticsearchJson. For geohashes, use GeohashRecord.";
            case "set_security_user", "recover_failure_document", "normalize_for_stream" ->
                "It needs the cluster. Leave it in a pipeline there, and name that in NiFi's PutElasticsearchJson.";
            case "cef" -> "Use NiFi's ParseCEF, or a CEFReader as the " + Setting.RECORD_READER + ".";
            case "xml" -> "Use NiFi's XMLReader as the " + Setting.RECORD_READER + ".";
            case "dns" -> "Use NiFi's QueryDNS.";
            case "aggregate" -> "A step sees one record. Use NiFi's QueryRecord.";
            case "throttle" -> "Use NiFi's ControlRate.";
            case "mutate" ->
                "Write each of its operations as a step: set, rename, remove, convert, gsub, split, join, trim, lowercase or uppercase.";
            case "remove_by_pattern" -> "Use remove with a wildcard in its field, or a script.";
            default -> null;
        };
    }
}
