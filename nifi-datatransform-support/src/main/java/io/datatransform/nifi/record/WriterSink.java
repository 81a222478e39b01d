package io.datatransform.nifi.record;

import io.datatransform.core.io.Output;
import io.datatransform.core.io.RunContext;
import io.datatransform.core.io.Sink;
import io.datatransform.core.io.Spool;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.schema.access.SchemaNotFoundException;
import org.apache.nifi.serialization.RecordSetWriter;
import org.apache.nifi.serialization.RecordSetWriterFactory;
import org.apache.nifi.serialization.WriteResult;
import org.apache.nifi.serialization.record.MapRecord;
import org.apache.nifi.serialization.record.RecordSchema;

/** Holds records back until the schema of all is known, and then gives them to a NiFi Record Writer. */
public final class WriterSink implements Sink {
    private static final String SERVICE = "Record Writer";
    private static final String REMEDY =
            "Check that its format and schema can hold the records; Avro takes no null in an array, and FlattenKeys makes names that it takes.";

    private final RecordSetWriterFactory factory;
    private final Output output;
    private final Map<String, String> attributes;
    private final ComponentLog logger;
    private final Spool.Bucket records;

    private final OutputField root = new OutputField(new AtomicInteger());

    public WriterSink(RecordSetWriterFactory factory, Output output, RunContext run, ComponentLog logger) {
        this.factory = factory;
        this.output = output;
        this.attributes = run.outputs().inherited();
        this.logger = logger;
        this.records = run.spool().newBucket();
    }

    @Override
    public void check(List<Value> results) {
        results.forEach(WriterSink::check);
    }

    /** @throws DataException unless a writer can take the result */
    private static void check(Value result) {
        if (!(result instanceof JsonObject)) {
            throw new DataException(
                    ErrorKind.BAD_VALUE,
                    "The result is " + result.kind()
                            + ", but a Record Writer takes only objects. Leave it unset to write JSON.");
        }
        check(result, Location.ROOT);
    }

    @Override
    public void write(Value record) {
        check(record);
        root.learn(record);
        records.write(record);
    }

    /** A writer spells times in its own way, and in the JVM's zone. */
    @Override
    public boolean passesTypesOn() {
        return false;
    }

    @Override
    public void abort() {
        output.discard();
    }

    @Override
    public void finish(Map<String, String> ofRecords) {
        try {
            RecordSchema schema = factory.getSchema(attributes, root.schema());

            try (RecordSetWriter writer = factory.createWriter(logger, schema, output.open(), attributes)) {
                writer.beginRecordSet();
                writeAll(writer, new WriterFit(schema, writer.getMimeType()));
                WriteResult result = writer.finishRecordSet();
                Map<String, String> written = new HashMap<>(result.getAttributes());
                written.put("record.count", Long.toString(records.count()));
                written.put("mime.type", writer.getMimeType());

                output.putAttributes(written);
            }
            output.close();
        } catch (DataException | Spool.FailedException e) {
            throw e;
        } catch (IOException | SchemaNotFoundException | RuntimeException e) {
            throw ServiceErrors.of(SERVICE, e, REMEDY);
        }
    }

    private void writeAll(RecordSetWriter writer, WriterFit fit) {
        AtomicLong number = new AtomicLong();
        records.forEach(record -> {
            number.incrementAndGet();
            try {
                MapRecord converted = root.record((JsonObject) record);
                fit.check(converted);
                writer.write(converted);
            } catch (DataException e) {
                throw e.adding("That was output record " + number + ".");
            } catch (IOException | RuntimeException e) {
                throw ServiceErrors.of(SERVICE, e, "That was output record " + number + ". " + REMEDY);
            }
        });
    }

    private static void check(Value value, Location at) {
        if (value instanceof JsonObject object) {
            object.requireUniqueKeys(at);
            IntStream.range(0, object.size()).forEach(i -> {
                check(object.key(i), at.member(object.key(i)));
                check(object.value(i), at.member(object.key(i)));
            });
        } else if (value instanceof JsonArray array) {
            IntStream.range(0, array.size()).forEach(i -> check(array.get(i), at.element(i)));
        } else if (value instanceof JsonString string && !string.isUnicode()) {
            throw new DataException(
                            ErrorKind.BAD_VALUE,
                            "The string holds half of a surrogate pair, which a Record Writer may turn into a question mark. Fix it at its source, or with the gsub step of TransformJson.")
                    .at(at);
        } else if (value instanceof JsonNumber number) {
            try {
                number.digits();
            } catch (DataException e) {
                throw e.at(at);
            }
        }
    }
}
