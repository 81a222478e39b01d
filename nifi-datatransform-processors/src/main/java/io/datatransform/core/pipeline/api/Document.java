package io.datatransform.core.pipeline.api;

import io.datatransform.core.Growth;
import io.datatransform.core.Limits;
import io.datatransform.core.path.Edits;
import io.datatransform.core.path.Path;
import io.datatransform.core.path.Segment;
import io.datatransform.core.path.UnmatchedPaths;
import io.datatransform.core.value.JsonObject;
import io.datatransform.core.value.JsonString;
import io.datatransform.core.value.Location;
import io.datatransform.core.value.Value;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A record on its way through a pipeline, with the {@code _ingest} fields that are never written out. */
public final class Document {
    static final JsonString INGEST = JsonString.of("_ingest");

    private final Value record;

    /** As {@code {"_ingest":{…}}}, so that paths lead into it as they are. Null until a step sets one. */
    private final @Nullable Value metadata;

    private final Origin origin;

    /** What all documents that stem from one input record share. */
    private static final class Origin {
        private final Growth growth;
        private final Expectations expectations;
        private final UnmatchedPaths unmatchedPaths;

        private @Nullable Value firstMetadata;

        Origin(Limits limits, Expectations expectations, UnmatchedPaths unmatchedPaths) {
            this.unmatchedPaths = unmatchedPaths;
            this.growth = new Growth(limits);
            this.expectations = expectations;
        }

        Value firstMetadata() {
            if (firstMetadata == null) {
                Value now = JsonString.of(Instant.now().toString());
                firstMetadata = JsonObject.EMPTY.plus(INGEST, JsonObject.EMPTY.plus(JsonString.of("timestamp"), now));
            }
            return firstMetadata;
        }
    }

    public Document(Value record, Limits limits, Expectations expectations, UnmatchedPaths unmatchedPaths) {
        this(record, null, new Origin(limits, expectations, unmatchedPaths));
    }

    private Document(Value record, @Nullable Value metadata, Origin origin) {
        this.record = record;
        this.metadata = metadata;
        this.origin = origin;
    }

    public Value record() {
        return record;
    }

    public Document withRecord(Value changed) {
        return changed == record ? this : new Document(changed, metadata, origin);
    }

    public @Nullable Value ingest(JsonString name) {
        return new Path("_ingest", wayTo(name)).valueIn(metadata());
    }

    /** @param value null to remove the field */
    public Document withIngest(JsonString name, @Nullable Value value) {
        return withMetadata(
                new Edits(growth()).add(wayTo(name), (old, at) -> value).applyTo(metadata(), Location.ROOT));
    }

    /** Counts what a step has copied or made, against the limits on what may become of one record. */
    public Growth growth() {
        return origin.growth;
    }

    /** Fails the content with this problem at its end, unless one of its records has met the expectation. */
    public void expectOnce(String problem, boolean met) {
        origin.expectations.note(problem, met);
    }

    UnmatchedPaths unmatchedPaths() {
        return origin.unmatchedPaths;
    }

    Value metadata() {
        return metadata == null ? origin.firstMetadata() : metadata;
    }

    Document withMetadata(Value changed) {
        return new Document(record, changed, origin);
    }

    private static List<Segment> wayTo(JsonString name) {
        return List.of(Segment.member(INGEST), Segment.member(name));
    }
}
