package io.datatransform.benchmark;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SequenceWriter;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Writes inputs and checks outputs, with none of the code that is measured. */
final class Json {
    static final ObjectMapper MAPPER = new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    private static final Comparator<JsonNode> NUMBERS_BY_VALUE = (one, other) -> one.isNumber() && other.isNumber()
            ? one.decimalValue().compareTo(other.decimalValue())
            : one.equals(other) ? 0 : 1;

    private Json() {}

    static Inputs.Generator array(Function<InputSpec, Stream<ObjectNode>> records) {
        return (spec, out) -> write(records.apply(spec), writer(spec).writeValuesAsArray(out));
    }

    static Inputs.Generator lines(Function<InputSpec, Stream<ObjectNode>> records) {
        return (spec, out) -> write(
                records.apply(spec), writer(spec).withRootValueSeparator("\n").writeValues(out));
    }

    static void write(Stream<ObjectNode> records, SequenceWriter writer) throws IOException {
        try (writer) {
            for (Iterator<ObjectNode> each = records.iterator(); each.hasNext(); ) {
                writer.write(each.next());
            }
        }
    }

    /** From arrays or lines, one at a time. */
    static Iterator<JsonNode> read(List<MemoryFlowFile> flowFiles) {
        Iterator<MemoryFlowFile> files = flowFiles.iterator();
        return new Iterator<>() {
            private Iterator<JsonNode> records = Collections.emptyIterator();

            @Override
            public boolean hasNext() {
                while (!records.hasNext() && files.hasNext()) {
                    records = Uncheck.get(() -> MAPPER.readerFor(JsonNode.class)
                            .<JsonNode>readValues(files.next().read()));
                }
                return records.hasNext();
            }

            @Override
            public JsonNode next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return records.next();
            }
        };
    }

    static List<JsonNode> records(List<MemoryFlowFile> flowFiles) {
        List<JsonNode> records = new ArrayList<>();
        read(flowFiles).forEachRemaining(records::add);
        return records;
    }

    static List<ObjectNode> rows(ResultSet result) throws SQLException {
        List<ObjectNode> rows = new ArrayList<>();
        while (result.next()) {
            ObjectNode row = MAPPER.createObjectNode();
            for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
                String name = result.getMetaData().getColumnLabel(i);
                if (result.getObject(i) instanceof Number) {
                    row.put(name, result.getBigDecimal(i));
                } else if (result.getMetaData().getColumnType(i) == Types.TIMESTAMP) {
                    row.put(
                            name,
                            DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(result.getObject(i, LocalDateTime.class)));
                } else {
                    row.put(name, result.getString(i));
                }
            }
            rows.add(row);
        }
        return rows;
    }

    static void requireSame(List<? extends JsonNode> expected, List<? extends JsonNode> actual) {
        requireSame(expected.iterator(), actual.iterator());
    }

    /** Key order and the spelling of numbers may differ, because the peers do not keep them. */
    static void requireSame(Iterator<? extends JsonNode> expected, Iterator<? extends JsonNode> actual) {
        for (long number = 1; expected.hasNext() || actual.hasNext(); number++) {
            JsonNode wanted = expected.hasNext() ? expected.next() : null;
            JsonNode found = actual.hasNext() ? actual.next() : null;
            if (wanted == null || found == null || !wanted.equals(NUMBERS_BY_VALUE, found)) {
                throw new IllegalStateException("Record %d should be%n%s%nbut is%n%s"
                        .formatted(number, Objects.toString(wanted, "absent"), Objects.toString(found, "absent")));
            }
        }
    }

    private static ObjectWriter writer(InputSpec spec) {
        return spec.pretty() ? MAPPER.writerWithDefaultPrettyPrinter() : MAPPER.writer();
    }
}
