package io.datatransform.nifi.database;

import io.datatransform.core.format.json.JsonSink;
import io.datatransform.core.format.json.OutputFormat;
import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.jdbc.Delivery;
import io.datatransform.core.jdbc.Extraction;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Wording;
import io.datatransform.nifi.support.Descriptors;
import io.datatransform.nifi.support.NewFlowFile;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.processor.ProcessSession;
import org.apache.nifi.processor.Relationship;
import org.jspecify.annotations.Nullable;

/** Writes a table's rows into FlowFiles, each of which leaves as it fills. */
public final class RowBatches implements Delivery, AutoCloseable {
    public static final Relationship SUCCESS = Descriptors.relationship("success", "The rows as JSON Lines.");
    public static final String TABLE_NAME = "tablename";

    /** A pause keeps a transaction open on the database, but a new run has to look through the recent rows first. */
    private static final Duration SHORT_PAUSE = Duration.ofSeconds(3);

    private static final Duration POLL = Duration.ofMillis(10);

    private final ProcessSession session;
    private final SavedState state;
    private final ComponentLog logger;
    private final BooleanSupplier scheduled;
    private final BooleanSupplier hasRoom;
    private final String table;
    private final int maxRows;
    private @Nullable Batch batch;
    private boolean sentAny;
    private Map<String, String> ofRows = Map.of();

    private record Batch(NewFlowFile output, JsonSink content) {}

    public RowBatches(
            ProcessSession session,
            SavedState state,
            ComponentLog logger,
            BooleanSupplier scheduled,
            BooleanSupplier hasRoom,
            String table,
            int maxRows) {
        this.session = session;
        this.state = state;
        this.logger = logger;
        this.scheduled = scheduled;
        this.hasRoom = hasRoom;
        this.table = table;
        this.maxRows = maxRows;
    }

    public void takeRowsOf(Extraction extraction) throws SQLException {
        String types = extraction.columnTypes();
        ofRows = types.isEmpty() ? Map.of() : Map.of(AttributeNames.COLUMN_TYPES, types);
        extraction.run(this);
    }

    @Override
    public boolean add(Value row) {
        if (batch == null) {
            NewFlowFile output = new NewFlowFile(session, session.create());
            batch = new Batch(output, new JsonSink(output, OutputFormat.JSON_LINES));
        }
        JsonSink sink = batch.content();
        sink.write(row);
        return sink.count() == maxRows;
    }

    @Override
    public void send(@Nullable Map<String, String> position) {
        if (batch != null) {
            batch.content().finish(ofRows);
            NewFlowFile output = batch.output();
            Map<String, String> attributes = output.attributes();
            attributes.put(AttributeNames.FILENAME, UUID.randomUUID() + ".jsonl");
            if (!table.isEmpty()) {
                attributes.put(TABLE_NAME, table);
            }
            FlowFile flowFile = session.putAllAttributes(output.flowFile(), attributes);
            // The connection's URL may hold a password, and provenance is stored.
            session.getProvenanceReporter().receive(flowFile, "jdbc:" + (table.isEmpty() ? "query" : table));
            session.transfer(flowFile, SUCCESS);
            batch = null;
            sentAny = true;
        }
        state.commitThenSave(session, position);
    }

    @Override
    public boolean awaitRoom(boolean resumable) {
        long start = System.nanoTime();
        while (scheduled.getAsBoolean()
                && !state.hasFailed()
                && !Thread.currentThread().isInterrupted()) {
            if (hasRoom.getAsBoolean()) {
                return true;
            }
            if (resumable && System.nanoTime() - start > SHORT_PAUSE.toNanos()) {
                return false;
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
        return false;
    }

    @Override
    public void warn(String message) {
        logger.warn("{}", Wording.PLAIN.apply(message));
    }

    public boolean sentAny() {
        return sentAny;
    }

    /** Drops the rows that were not sent; the saved position does not have them either. */
    @Override
    public void close() {
        if (batch != null) {
            batch.content().abort();
        }
    }
}
