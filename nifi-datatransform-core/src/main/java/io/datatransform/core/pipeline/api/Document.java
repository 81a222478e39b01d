package io.datatransform.core.pipeline.api;

import io.datatransform.core.io.Route;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.path.Edits;
import io.datatransform.core.path.Path;
import io.datatransform.core.path.Segment;
import io.datatransform.core.path.UnmatchedPaths;
import io.datatransform.core.record.Budget;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record on its way through a pipeline, with the {@code _ingest} fields that are never written out. */
public final class Document {
    static final JsonString INGEST = JsonString.of("_ingest");
    private static final JsonString TIMESTAMP = JsonString.of("timestamp");

    /** In place of a route, until the document leaves the pipeline that has ended for it. */
    private static final Route TERMINATED = new Route("");

    private final Value record;

    /** As {@code {"_ingest":{…}}}, so that paths lead into it as they are. Null until a step sets one. */
    private final @Nullable Value metadata;

    private final @Nullable Route route;
    private final Origin origin;

    /** What all documents that stem from one input record share. */
    private static final class Origin {
        private final RunContext run;
        private @Nullable Value firstMetadata;

        Origin(RunContext run) {
            this.run = run;
        }

        Value firstMetadata() {
            if (firstMetadata == null) {
                Value now = JsonString.of(Instant.now().toString());
                firstMetadata = JsonObject.EMPTY.plus(INGEST, JsonObject.EMPTY.plus(TIMESTAMP, now));
            }
            return firstMetadata;
        }
    }

    public Document(Value record, RunContext run) {
        this(record, null, null, new Origin(run));
    }

    private Document(Value record, @Nullable Value metadata, @Nullable Route route, Origin origin) {
        this.record = record;
        this.metadata = metadata;
        this.route = route;
        this.origin = origin;
    }

    /** Null until a step has sent it somewhere. */
    public @Nullable Route route() {
        return route == TERMINATED ? null : route;
    }

    /** Whether no more steps of the present pipeline run for it. */
    public boolean hasEnded() {
        return route != null;
    }

    /** No later step of the present pipeline runs for it, but those of a calling one do. */
    public Document terminated() {
        return sentTo(TERMINATED);
    }

    /** As it leaves a pipeline. */
    public Document resumed() {
        return route == TERMINATED ? new Document(record, metadata, null, origin) : this;
    }

    /** No later step runs for it. */
    public Document sentTo(Route destination) {
        return new Document(record, metadata, destination, origin);
    }

    public RunContext run() {
        return origin.run;
    }

    public Value record() {
        return record;
    }

    public Document withRecord(Value changed) {
        return changed == record ? this : new Document(changed, metadata, route, origin);
    }

    public @Nullable Value ingest(JsonString name) {
        if (metadata == null && !name.equals(TIMESTAMP)) {
            return null;
        }
        return new Path("_ingest", wayTo(name)).valueIn(metadata());
    }

    /** @param value null to remove the field */
    public Document withIngest(JsonString name, @Nullable Value value) {
        return withMetadata(Edits.applyOne(metadata(), wayTo(name), (old, at) -> value, budget()));
    }

    /** With its {@code _ingest} fields. */
    public long byteSize() {
        return record.byteSize() + (metadata == null ? 0 : metadata.byteSize());
    }

    /** With its {@code _ingest} fields. Holding the document costs about as much as one more value. */
    public long valueCount() {
        return 1 + Values.count(record) + (metadata == null ? 0 : Values.count(metadata));
    }

    /** Only for a step that could fill the heap before it ends. */
    public Budget budget() {
        return origin.run.budget();
    }

    UnmatchedPaths unmatchedPaths() {
        return origin.run.unmatchedPaths();
    }

    Value metadata() {
        return metadata == null ? origin.firstMetadata() : metadata;
    }

    Document withMetadata(Value changed) {
        return new Document(record, changed, route, origin);
    }

    private static List<Segment> wayTo(JsonString name) {
        return List.of(Segment.member(INGEST), Segment.member(name));
    }
}
