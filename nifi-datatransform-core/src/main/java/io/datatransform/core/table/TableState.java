package io.datatransform.core.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.datatransform.core.json.EmbeddedJson;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Value;
import io.datatransform.core.schema.Struct;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One table in the shared state. A statement is saved in the same change as the columns that call for it, and stays
 * until a FlowFile with it has been committed, so no rollback or crash loses one. Every later release must read each
 * version of this format.
 */
public final class TableState {
    public static final Map<String, String> EMPTY = Map.of("version", "1");

    /** NiFi's local state takes 64 KB a value, and ZooKeeper about 1 MB in all. */
    private static final int MAX_VALUE_BYTES = 65_000;

    private static final int MAX_STATE_BYTES = 900_000;

    private final SharedState shared;
    private final Ddl ddl;
    private final String tableKey;
    private final String statementSuffix;

    /**
     * The statements that have yet to be delivered, in order and by key.
     *
     * @param time epoch milliseconds by which these sort among the table's others. A task's own clock would not do: it
     *     may be behind another node's, or be read after another task has changed the table again.
     */
    public record Pending(SortedMap<String, String> statements, long time) {}

    /** Athena and Hive ignore the letter case of names. */
    public TableState(SharedState shared, String name) {
        this.shared = shared;
        this.ddl = new Ddl(name);
        this.tableKey = "table." + name.toLowerCase(Locale.ROOT);
        this.statementSuffix = "." + tableKey;
    }

    public Ddl ddl() {
        return ddl;
    }

    public Table read() {
        return tableIn(shared.read());
    }

    /**
     * @param basis the table that the layout was inferred from
     * @param location null if no statements are wanted
     * @param now epoch milliseconds
     * @return null if the table has gained other columns meanwhile
     */
    public @Nullable Pending update(Table basis, TableSchema layout, @Nullable String location, long now) {
        while (true) {
            Map<String, String> before = shared.read();
            Table table = tableIn(before);
            List<String> made = new ArrayList<>();
            if (!table.hasColumnsOf(basis)) {
                return null;
            }
            table.check(
                    layout.partitionColumns().members().stream()
                            .map(Struct.Member::name)
                            .toList(),
                    location);
            SortedMap<String, String> after = new TreeMap<>(before);
            after.putAll(EMPTY);
            Table evolved = table.evolve(layout, ddl, location, made);
            long lastChange = lastChangeIn(before, now);
            long next = Math.max(now, lastChange + 1);
            long change = made.isEmpty() ? lastChange : next;
            after.put(tableKey, toJson(evolved, change));
            for (int i = 0; i < made.size(); i++) {
                after.put(
                        String.format(Locale.ROOT, "ddl.%010d", table.statements() + i + 1) + statementSuffix,
                        made.get(i));
            }
            checkSize(after);
            if (after.equals(before) || shared.replace(before, after)) {
                // A copy, since a state provider may keep the map that it was given.
                SortedMap<String, String> pending = new TreeMap<>(after);
                pending.keySet()
                        .removeIf(
                                key -> location == null || !key.matches("ddl\\.\\d+" + Pattern.quote(statementSuffix)));
                return new Pending(pending, pending.isEmpty() ? next : change);
            }
        }
    }

    /** Forgets statements whose FlowFiles have been committed. */
    public void delivered(Set<String> keys) {
        while (true) {
            Map<String, String> before = shared.read();
            Map<String, String> after = new HashMap<>(before);
            if (!after.keySet().removeAll(keys) || shared.replace(before, after)) {
                return;
            }
        }
    }

    private Table tableIn(Map<String, String> state) {
        if (!state.isEmpty() && !state.entrySet().containsAll(EMPTY.entrySet())) {
            throw new FatalDataException(
                    ErrorKind.SETTINGS,
                    "The saved state has the format " + state.get("version")
                            + ", which this release does not read. Install the release that wrote it.");
        }
        JsonObject json = jsonIn(state);
        if (json.size() == 0) {
            return Table.NEW;
        }
        Function<String, Value> field = name -> requireNonNull(json.get(JsonString.of(name)), name);
        Value spelling = json.get(JsonString.of("spelling"));
        return new Table(
                (JsonObject) field.apply("columns"),
                (JsonObject) field.apply("partitions"),
                Integer.parseInt(field.apply("described").text()),
                field.apply("location").text(),
                Long.parseLong(field.apply("statements").text()),
                spelling == null ? PartitionNumbers.TRIMMED : PartitionNumbers.valueOf(spelling.text()));
    }

    private long lastChangeIn(Map<String, String> state, long ifUnknown) {
        Value time = jsonIn(state).get(JsonString.of("changed"));
        return time == null ? ifUnknown : Long.parseLong(time.text());
    }

    private JsonObject jsonIn(Map<String, String> state) {
        return (JsonObject) EmbeddedJson.parse(state.getOrDefault(tableKey, "{}"), Location.ROOT, Limits.DEFAULT);
    }

    private static String toJson(Table table, long changed) {
        return new ObjectBuilder(7)
                .add("columns", table.columns())
                .add("partitions", table.partitionColumns())
                .add("described", JsonNumber.of(table.described()))
                .add("location", JsonString.of(table.location()))
                .add("statements", JsonNumber.of(table.statements()))
                .add("spelling", JsonString.of(table.spelling().name()))
                .add("changed", JsonNumber.of(changed))
                .build()
                .toString();
    }

    private static void checkSize(Map<String, String> state) {
        int total = 0;
        for (Map.Entry<String, String> entry : state.entrySet()) {
            int bytes = entry.getValue().getBytes(UTF_8).length;
            total += bytes + entry.getKey().getBytes(UTF_8).length;
            if (bytes > MAX_VALUE_BYTES) {
                throw new FatalDataException(
                        ErrorKind.LIMIT,
                        "The table's definition would be over " + MAX_VALUE_BYTES
                                + " bytes, which is the limit of the saved state. Use fewer or shorter column names.");
            }
        }
        if (total > MAX_STATE_BYTES) {
            throw new FatalDataException(
                    ErrorKind.LIMIT,
                    "The definitions of all tables would be over " + MAX_STATE_BYTES
                            + " bytes, which is the limit of the saved state. Keep fewer tables in one state.");
        }
    }
}
