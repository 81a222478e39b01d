package io.datatransform.benchmark;

import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;

/** The rows of the CSV and Parquet jobs: with quotes, commas and line breaks in cells, and empty numbers. */
final class Sales {
    static final int COLUMNS = 8;

    private static final int ROWS_BETWEEN_REPEATS = 50;

    private Sales() {}

    /** As many as fill the size as CSV. */
    static Stream<ObjectNode> csvRows(InputSpec spec) {
        return Data.stream(
                spec,
                data -> row(data, spec),
                row -> row.valueStream()
                        .mapToInt(cell -> Data.utf8Length(cell.asText("")) + (spec.quoted() ? 3 : 1))
                        .sum());
    }

    static Stream<ObjectNode> flat(InputSpec spec) {
        return Data.stream(spec, data -> row(data, spec));
    }

    /** With an object in an object, and a list of objects. */
    static Stream<ObjectNode> nested(InputSpec spec) {
        return Data.stream(spec, data -> {
            ObjectNode order = data.object().put("order_id", data.id()).put("event_time", data.epochMillis());
            order.putObject("customer")
                    .put("id", data.code())
                    .putObject("address")
                    .put("city", data.words(1))
                    .put("zip_code", "0" + (1000 + data.below(9000)));
            ArrayNode items = order.put("remark", data.words(8)).putArray("items");
            for (int i = 1 + data.below(3); i > 0; i--) {
                items.addObject()
                        .put("product", data.words(3))
                        .put("quantity", data.below(20))
                        .put("price", data.price());
            }
            return widened(order, "extra", data, spec);
        });
    }

    /** After each 50 rows, one comes again from half as far into the file. */
    static Stream<ObjectNode> withRepeats(Function<InputSpec, Stream<ObjectNode>> distinct, InputSpec spec) {
        Iterator<ObjectNode> earlier = distinct.apply(spec).iterator();
        AtomicInteger count = new AtomicInteger();
        return distinct.apply(spec).flatMap(row -> {
            int index = count.getAndIncrement();
            if (index % 2 != 0) {
                return Stream.of(row);
            }
            ObjectNode repeat = earlier.next();
            return index % ROWS_BETWEEN_REPEATS == 0 ? Stream.of(row, repeat) : Stream.of(row);
        });
    }

    static void writeCsv(InputSpec spec, OutputStream out) throws IOException {
        CsvSchema.Builder columns = CsvSchema.builder().setUseHeader(true);
        csvRows(spec).findFirst().orElseThrow().fieldNames().forEachRemaining(columns::addColumn);
        ObjectWriter writer =
                new CsvMapper().writer(columns.build()).with(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING);
        if (spec.quoted()) {
            writer = writer.withFeatures(
                    CsvGenerator.Feature.ALWAYS_QUOTE_STRINGS, CsvGenerator.Feature.ALWAYS_QUOTE_NUMBERS);
        }
        Json.write(withRepeats(Sales::csvRows, spec), writer.writeValues(out));
    }

    private static ObjectNode row(Data data, InputSpec spec) {
        ObjectNode row = data.object()
                .put("Order_Id", data.id())
                .put("Event_Time", data.epochMillis())
                .put("Customer", data.code())
                .put("Zip_Code", "0" + (1000 + data.below(9000)))
                .put("Product", data.words(3))
                .put("Quantity", data.below(10) == 0 ? null : Integer.valueOf(data.below(20)))
                .put("Price", data.price())
                .put("Remark", data.words(4) + data.oneOf(" ", " ", " ", ", ", " 12\" ", "\n") + data.words(4));
        return widened(row, "Extra", data, spec);
    }

    /** Numbers and text in turn. The text has two words, since one alone may be a number. */
    private static ObjectNode widened(ObjectNode row, String prefix, Data data, InputSpec spec) {
        for (int i = COLUMNS; i < spec.columns() + spec.extraKeys(); i++) {
            if (i % 2 == 0) {
                row.put(prefix + i, data.below(100_000));
            } else {
                row.put(prefix + i, data.words(2));
            }
        }
        return row;
    }
}
