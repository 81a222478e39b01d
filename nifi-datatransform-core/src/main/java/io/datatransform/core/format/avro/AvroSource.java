package io.datatransform.core.format.avro;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.io.InputRecord;
import io.datatransform.core.io.Item;
import io.datatransform.core.io.Source;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ExpansionLimit;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Value;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;

/** The records of an Avro container file. It holds one block and one record at a time. */
public final class AvroSource implements Source {
    private final Container container;
    private final Schema schema;
    private final DatumReader reader;
    private final ExpansionLimit expansion;
    private Container.@Nullable Block block;
    private long leftInBlock;
    private long number;

    public AvroSource(InputStream stream, Limits limits, SchemaCache schemas) {
        this.container = new Container(stream, limits);
        this.schema = schemas.parse(container.schema());
        this.reader = new DatumReader(limits);
        this.expansion = new ExpansionLimit(limits, 1000, "The Avro content expands", "its size");
    }

    /**
     * For another reader, which would take a cut-off block for the end of the file. Content that is not Avro passes.
     *
     * @param stream is left where it was, so it must reset from any distance
     */
    public static void requireWhole(InputStream stream, Limits limits) {
        try {
            stream.mark(Integer.MAX_VALUE);
            boolean avro = isContainer(stream.readNBytes(Container.MAGIC.length));
            stream.reset();
            if (avro) {
                stream.mark(Integer.MAX_VALUE);
                new Container(new BufferedInputStream(stream), limits).skipBlocks();
                stream.reset();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static boolean isContainer(byte[] start) {
        int length = Container.MAGIC.length;
        return start.length >= length && Arrays.equals(start, 0, length, Container.MAGIC, 0, length);
    }

    @Override
    public boolean hasTypes() {
        return true;
    }

    @Override
    public @Nullable Item next() {
        while (leftInBlock == 0) {
            if (block != null && block.data().remaining() > 0) {
                throw AvroErrors.found("the block that ends with record " + number + " holds more than its records");
            }
            block = container.next();
            if (block == null) {
                return null;
            }
            leftInBlock = block.records();
            expansion.from(block.data().remaining());
        }
        leftInBlock--;
        number++;
        try {
            Value value = reader.read(schema, requireNonNull(block).data());
            // Handling a record has a cost, however short its text is.
            expansion.to(Math.max(reader.jsonBytes(), 32));
            return new InputRecord(number, value, false, value::toJsonBytes);
        } catch (DataException e) {
            throw e.inRecord(number);
        }
    }
}
