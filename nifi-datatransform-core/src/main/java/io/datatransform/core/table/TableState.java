package io.datatransform.core.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.schema.Struct;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One table in the shared state. A statement is saved in the same change as the columns that call for it, and stays
 * until a FlowFile with it has been committed; only then does a partition count as known. So no rollback or crash loses
 * one. Tasks take turns to send statements, which keeps those in order without repeats. Every later release must read
 * each version of this format.
 */
public final class TableState {
    public static final Map<String, String> EMPTY = Map.of("version", "2");

    /** A turn lasts for one commit. After this long its task is taken to have failed, and its statements come again. */
    static final Duration MAX_TURN = Duration.ofSeconds(2);

    private static final Duration POLL_INTERVAL = Duration.ofMillis(10);

    /** Format 2 only adds to format 1, so each table is migrated when it is next written. */
    private static final Set<String> READABLE_VERSIONS = Set.of("1", "2");

    /** NiFi's local state takes 64 KB a value, and ZooKeeper about 1 MB in all. */
    private static final int MAX_VALUE_BYTES = 65_000;

    private static final int MAX_STATE_BYTES = 900_000;
    private static final String PARTITIONS = "partitions.";

    private final SharedState shared;
    private final Ddl ddl;
    private final String tableKey;
    private final String partitionsKey;
    private final String turnKey;
    private final Pattern statementKey;

    /**
     * What has yet to be delivered.
     *
     * @param statements about the table itself, in order and by key
     * @param partitions those that the catalog may lack
     * @param outdated those of them that it has with a struct's older fields
     * @param time epoch milliseconds by which these sort among the table's others. A task's own clock would not do: it
     *     may be behind another node's, or be read after another task has changed the table again.
     */
    record Pending(
            SortedMap<String, String> statements, List<Partition> partitions, List<Partition> outdated, long time) {
        boolean isEmpty() {
            return statements.isEmpty() && partitions.isEmpty();
        }
    }

    /** Athena and Hive ignore the letter case of names. */
    TableState(SharedState shared, String name, SqlDialect dialect) {
        this.shared = shared;
        this.ddl = new Ddl(name, dialect);
        this.tableKey = "table." + name.toLowerCase(Locale.ROOT);
        this.partitionsKey = PARTITIONS + tableKey;
        this.turnKey = "sending." + tableKey;
        this.statementKey = Pattern.compile("ddl\\.\\d+\\." + Pattern.quote(tableKey));
    }

    Ddl ddl() {
        return ddl;
    }

    Table read() {
        return entryIn(shared.read()).table();
    }

    /**
     * Unless the result is empty, the caller has the turn, and ends it with {@link #delivered}.
     *
     * @param basis the table that the layout was inferred from
     * @param location null if no statements are wanted
     * @param now epoch milliseconds
     * @return null if the table has gained other columns or fields meanwhile
     */
    @Nullable
    Pending update(
            Table basis, TableSchema layout, Collection<Partition> partitions, @Nullable String location, long now) {
        long start = System.nanoTime();
        while (true) {
            Map<String, String> before = shared.read();
            TableJson entry = entryIn(before);
            if (!entry.table().accepts(basis, layout)) {
                return null;
            }
            SortedMap<String, String> after = new TreeMap<>(before);
            Pending pending = change(after, entry, layout, partitions, location, now);
            if (!pending.isEmpty()) {
                long waited = Duration.ofNanos(System.nanoTime() - start).toMillis();
                if (mustWait(before.get(turnKey), now + waited)) {
                    LockSupport.parkNanos(POLL_INTERVAL.toNanos());
                    continue;
                }
                // A turn that ran out is not renewed: where commits come late, each FlowFile would wait for the last.
                after.putIfAbsent(turnKey, Long.toString(now + waited));
            }
            fit(after);
            if (after.equals(before) || shared.replace(before, after)) {
                return pending;
            }
        }
    }

    /** Call it once the FlowFiles with these statements have been committed. */
    void delivered(Pending sent) {
        while (true) {
            Map<String, String> before = shared.read();
            SortedMap<String, String> after = new TreeMap<>(before);
            if (!after.containsKey(tableKey)) {
                // The user has cleared the state meanwhile.
                return;
            }
            after.keySet().removeAll(sent.statements().keySet());
            after.remove(turnKey);
            if (!sent.partitions().isEmpty()) {
                after.put(partitionsKey, knownIn(before).with(sent.partitions()).text());
            }
            fit(after);
            if (after.equals(before) || shared.replace(before, after)) {
                return;
            }
        }
    }

    /** A turn far in the future is from a wrong clock, and says nothing. */
    private static boolean mustWait(@Nullable String turn, long now) {
        return turn != null && Math.abs(now - Long.parseLong(turn)) < MAX_TURN.toMillis();
    }

    private Pending change(
            SortedMap<String, String> state,
            TableJson entry,
            TableSchema layout,
            Collection<Partition> partitions,
            @Nullable String location,
            long now) {
        Table table = entry.table();
        table.check(
                layout.partitionColumns().members().stream()
                        .map(Struct.Member::name)
                        .toList(),
                location);
        List<String> made = new ArrayList<>();
        Table evolved = table.evolve(layout, ddl, location, made);
        long lastChange = Objects.requireNonNullElse(entry.changed(), now);
        long next = Math.max(now, lastChange + 1);
        long change = made.isEmpty() ? lastChange : next;
        state.putAll(EMPTY);
        state.put(tableKey, TableJson.text(evolved, change));
        if (location == null) {
            return new Pending(new TreeMap<>(), List.of(), List.of(), next);
        }
        for (int i = 0; i < made.size(); i++) {
            state.put(String.format(Locale.ROOT, "ddl.%010d.%s", table.statements() + i + 1, tableKey), made.get(i));
        }
        if (!ddl.cascades() && !table.grownIn(layout).isEmpty() && state.containsKey(partitionsKey)) {
            state.put(partitionsKey, knownIn(state).allOutdated().text());
        }
        KnownPartitions known = knownIn(state);
        List<Partition> unknown = partitions.stream()
                .filter(partition -> !partition.names().isEmpty() && !known.isCurrent(partition))
                .toList();
        SortedMap<String, String> statements = new TreeMap<>(state);
        statements.keySet().removeIf(key -> !statementKey.matcher(key).matches());
        return new Pending(
                statements,
                unknown,
                unknown.stream().filter(known::isOutdated).toList(),
                statements.isEmpty() ? next : change);
    }

    private KnownPartitions knownIn(Map<String, String> state) {
        return KnownPartitions.parse(state.getOrDefault(partitionsKey, ""));
    }

    private TableJson entryIn(Map<String, String> state) {
        if (!state.isEmpty() && !READABLE_VERSIONS.contains(state.getOrDefault("version", ""))) {
            throw new FatalDataException(
                    ErrorKind.SETTINGS,
                    "The saved state has the format " + state.get("version")
                            + ", which this release does not read. Install the release that wrote it.");
        }
        return TableJson.parse(state.get(tableKey));
    }

    /** Known partitions give way to definitions, those of other tables first. */
    private void fit(SortedMap<String, String> state) {
        if (state.values().stream().anyMatch(value -> bytes(value) > MAX_VALUE_BYTES)) {
            throw new FatalDataException(
                    ErrorKind.LIMIT,
                    "The table's definition would be over " + MAX_VALUE_BYTES
                            + " bytes, which is the limit of the saved state. Use fewer or shorter column names.");
        }
        int total = state.entrySet().stream()
                .mapToInt(entry -> bytes(entry.getKey()) + bytes(entry.getValue()))
                .sum();
        List<String> dispensable = new ArrayList<>(state.keySet());
        dispensable.removeIf(key -> !key.startsWith(PARTITIONS) || key.equals(partitionsKey));
        dispensable.add(partitionsKey);
        for (int i = 0; i < dispensable.size() && total > MAX_STATE_BYTES; i++) {
            String removed = state.remove(dispensable.get(i));
            total -= removed == null ? 0 : bytes(dispensable.get(i)) + bytes(removed);
        }
        if (total > MAX_STATE_BYTES) {
            throw new FatalDataException(
                    ErrorKind.LIMIT,
                    "The definitions of all tables would be over " + MAX_STATE_BYTES
                            + " bytes, which is the limit of the saved state. Keep fewer tables in one state.");
        }
    }

    private static int bytes(String text) {
        return text.getBytes(UTF_8).length;
    }
}
