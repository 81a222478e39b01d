package io.datatransform.nifi;

import io.datatransform.core.jdbc.Delivery;
import io.datatransform.core.json.JsonSink;
import io.datatransform.core.json.OutputFormat;
import io.datatransform.core.value.Value;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.processor.ProcessSession;
import org.jspecify.annotations.Nullable;

/** Writes a table's rows into FlowFiles, each of which leaves as it fills. */
final class RowBatches implements Delivery, AutoCloseable {
    static final String TABLE_NAME = "tablename";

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

    private record Batch(Output output, JsonFlowFile content) {}

    RowBatches(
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

    @Override
    public boolean add(Value row) {
        if (batch == null) {
            Output output = new Output(session, session.create(), QueryDatabaseToJsonLines.SUCCESS);
            batch = new Batch(output, new JsonFlowFile(output, OutputFormat.JSON_LINES));
        }
        JsonSink sink = batch.content().sink();
        sink.write(row);
        return sink.count() == maxRows;
    }

    @Override
    public void send(@Nullable Map<String, String> position) {
        if (batch != null) {
            batch.content().finish();
            Output output = batch.output();
            output.attributes().put(Attributes.FILENAME, UUID.randomUUID() + ".jsonl");
            if (!table.isEmpty()) {
                output.attributes().put(TABLE_NAME, table);
            }
            FlowFile flowFile = session.putAllAttributes(output.flowFile(), output.attributes());
            // The connection's URL may hold a password, and provenance is stored.
            session.getProvenanceReporter().receive(flowFile, "jdbc:" + (table.isEmpty() ? "query" : table));
            session.transfer(flowFile, output.relationship());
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
        logger.warn("{}", message);
    }

    boolean sentAny() {
        return sentAny;
    }

    /** Drops the rows that were not sent; the saved position does not have them either. */
    @Override
    public void close() {
        if (batch != null) {
            batch.output().close();
            session.remove(batch.output().flowFile());
        }
    }
}
