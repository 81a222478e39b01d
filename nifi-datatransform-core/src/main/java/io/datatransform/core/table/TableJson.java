package io.datatransform.core.table;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.json.EmbeddedJson;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Value;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A table's entry in the state. Format 1 lacks "grown", and its first tables also "spelling" and "changed".
 *
 * @param changed epoch milliseconds of its last statement about the table itself; null if unknown
 */
record TableJson(Table table, @Nullable Long changed) {
    static TableJson parse(@Nullable String text) {
        if (text == null) {
            return new TableJson(Table.NEW, null);
        }
        JsonObject json = (JsonObject) EmbeddedJson.parse(text, Location.ROOT, Limits.DEFAULT);
        Function<String, Value> field = name -> requireNonNull(json.get(JsonString.of(name)), name);
        Value spelling = json.get(JsonString.of("spelling"));
        Value changed = json.get(JsonString.of("changed"));
        List<Integer> grown = json.get(JsonString.of("grown")) instanceof JsonArray positions
                ? IntStream.range(0, positions.size())
                        .mapToObj(i -> Integer.valueOf(positions.get(i).text()))
                        .toList()
                : List.of();
        return new TableJson(
                new Table(
                        (JsonObject) field.apply("columns"),
                        (JsonObject) field.apply("partitions"),
                        Integer.parseInt(field.apply("described").text()),
                        grown,
                        field.apply("location").text(),
                        Long.parseLong(field.apply("statements").text()),
                        spelling == null ? PartitionNumbers.TRIMMED : PartitionNumbers.valueOf(spelling.text())),
                changed == null ? null : Long.valueOf(changed.text()));
    }

    static String text(Table table, long changed) {
        return new ObjectBuilder(8)
                .add("columns", table.columns())
                .add("partitions", table.partitionColumns())
                .add("described", JsonNumber.of(table.described()))
                .add(
                        "grown",
                        JsonArray.of(table.grown().stream()
                                .map(i -> JsonNumber.of(i))
                                .toArray(Value[]::new)))
                .add("location", JsonString.of(table.location()))
                .add("statements", JsonNumber.of(table.statements()))
                .add("spelling", JsonString.of(table.spelling().name()))
                .add("changed", JsonNumber.of(changed))
                .build()
                .toString();
    }
}
