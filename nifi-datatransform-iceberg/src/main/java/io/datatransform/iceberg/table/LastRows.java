package io.datatransform.iceberg.table;

import io.datatransform.core.format.parquet.ParquetFiles;
import io.datatransform.core.format.parquet.RowEncoder;
import io.datatransform.core.io.Spool;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.schema.Struct;
import io.datatransform.iceberg.schema.Cells;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.iceberg.Schema;
import org.apache.iceberg.types.Type;

/**
 * Finds the last record of each key in a batch. A delete file hides only the rows of earlier commits, so the others must
 * not be written. The keys are dealt into heaps in the spool by their hashes, and one heap at a time is in memory.
 */
final class LastRows {
    private static final int HEAP_BITS = 8;

    /** Odd, and near 2^32 divided by the golden ratio: its product's top bits depend on all bits of a hash. */
    private static final int MIXER = 0x9E3779B9;

    private final List<JsonString> names;
    private final List<Type> types;
    private final Spool spool;
    private final List<Spool.Bucket> heaps;
    private final List<BitSet> skipped = new ArrayList<>();

    /** @param part -1 for a record that deletes */
    private record Place(int part, int row) {}

    LastRows(List<JsonString> names, Schema schema, Spool spool) {
        this.names = names;
        this.types = names.stream()
                .map(name -> schema.asStruct().fieldType(name.text()))
                .toList();
        this.spool = spool;
        this.heaps = Stream.generate(spool::newBucket).limit(1 << HEAP_BITS).toList();
    }

    /** In the order of the contents. */
    void add(Load load) {
        int firstPart = skipped.size();
        int[] rows = new int[load.parts().size()];
        load.parts().forEach(part -> skipped.add(part.rows().skipped()));
        load.keys().forEach(value -> {
            Value[] entry = ((JsonArray) value).copyOfElements();
            int part = number(entry[0]);
            entry[0] = part < 0 ? entry[0] : JsonArray.of(JsonNumber.of(firstPart + part), JsonNumber.of(rows[part]));
            if (part >= 0) {
                rows[part] = Math.incrementExact(rows[part]);
            }
            JsonArray placed = JsonArray.of(entry);
            heaps.get(identity(placed).hashCode() * MIXER >>> Integer.SIZE - HEAP_BITS)
                    .write(placed);
        });
    }

    /**
     * Marks the rows that a later record replaces or deletes as skipped.
     *
     * @param columns the keys' own, in any order
     * @return a row for each key
     */
    ParquetFiles.Rows finish(Struct columns) {
        Spool.Bucket keys = spool.newBucket();
        RowEncoder encoder = new RowEncoder();
        JsonString[] keyNames = names.toArray(JsonString[]::new);
        for (Spool.Bucket heap : heaps) {
            Map<String, Place> last = new HashMap<>();
            heap.forEach(value -> {
                JsonArray entry = (JsonArray) value;
                Place place = entry.get(0) instanceof JsonArray at
                        ? new Place(number(at.get(0)), number(at.get(1)))
                        : new Place(-1, 0);
                Place earlier = last.put(identity(entry), place);
                if (earlier == null) {
                    encoder.encode(
                            JsonObject.of(keyNames, Arrays.copyOfRange(entry.copyOfElements(), 1, entry.size())),
                            columns);
                    encoder.addTo(keys);
                } else if (earlier.part() >= 0) {
                    skipped.get(earlier.part()).set(earlier.row());
                }
            });
        }
        return new ParquetFiles.Rows(keys, columns, new BitSet());
    }

    /** The same for 1 and 1.0, and for one instant in two time zones. */
    private String identity(JsonArray entry) {
        StringBuilder identity = new StringBuilder();
        for (int i = 0; i < types.size(); i++) {
            Object cell = Cells.of(entry.get(i + 1), types.get(i));
            String text = Cells.text(cell);
            identity.append(text.length()).append(text);
        }
        return identity.toString();
    }

    private static int number(Value value) {
        return Integer.parseInt(value.text());
    }
}
