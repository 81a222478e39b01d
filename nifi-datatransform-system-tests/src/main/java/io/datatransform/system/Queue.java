package io.datatransform.system;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.InputStream;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The queue of one connection. */
public record Queue(RestClient rest, String connectionId) {
    /** A FlowFile counts until the session that took it commits. */
    public int size() {
        return rest.get("/nifi-api/flow/connections/" + connectionId + "/status")
                .at("/connectionStatus/aggregateSnapshot/flowFilesQueued")
                .asInt();
    }

    /** The content of the FlowFile that would leave next, whatever its size. */
    public InputStream readFirst() {
        String uuid = listing().at("/flowFileSummaries/0/uuid").asText();
        return rest.open(path("flowfiles/" + uuid + "/content"));
    }

    /** Of that same FlowFile. */
    public String firstAttribute(String name) {
        String uuid = listing().at("/flowFileSummaries/0/uuid").asText();
        return rest.get(path("flowfiles/" + uuid))
                .at("/flowFile/attributes")
                .path(name)
                .asText();
    }

    public void dropAll() {
        complete("drop-requests", "dropRequest");
    }

    /** In the order in which they would leave. They stay in the queue. */
    List<FlowFile> flowFiles() {
        JsonNode listing = listing();
        JsonNode summaries = listing.path("flowFileSummaries");
        int queued = listing.at("/queueSize/objectCount").asInt();
        if (summaries.size() != queued) {
            throw new HarnessException(
                    "NiFi lists only " + summaries.size() + " of a queue's " + queued + " FlowFiles");
        }
        return summaries
                .valueStream()
                .sorted(Comparator.comparingInt(
                        summary -> summary.path("position").asInt()))
                .map(summary -> flowFile(summary.path("uuid").asText()))
                .toList();
    }

    private JsonNode listing() {
        return complete("listing-requests", "listingRequest");
    }

    /** Makes a request that NiFi works on in the background, and returns its last state. */
    private JsonNode complete(String kind, String field) {
        String id = rest.post(path(kind), Map.of()).path(field).path("id").asText();
        String request = path(kind + "/" + id);
        Await.until(
                request, () -> rest.get(request).path(field).path("finished").asBoolean());
        JsonNode finished = rest.get(request).path(field);
        rest.delete(request);
        return finished;
    }

    private FlowFile flowFile(String uuid) {
        String flowFile = path("flowfiles/" + uuid);
        Map<String, String> attributes = rest.get(flowFile)
                .at("/flowFile/attributes")
                .propertyStream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, attribute -> attribute.getValue().asText()));
        return new FlowFile(attributes, rest.download(flowFile + "/content"));
    }

    private String path(String part) {
        return "/nifi-api/flowfile-queues/" + connectionId + "/" + part;
    }
}
