package io.datatransform.iceberg.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.iceberg.Snapshot;
import org.apache.iceberg.TableMetadata;
import org.apache.iceberg.util.SnapshotUtil;

/**
 * The ids of the contents that a table has. Each snapshot names its own, so that a rollback forgets them with the rows.
 * A property of the table repeats the newest, so that they outlast the expiry of snapshots.
 */
final class LoadIds {
    /** The name in a snapshot's summary, whose value is hashes with commas between them. */
    static final String OF_SNAPSHOT = "datatransform.load-ids";

    /** The table's property: for each commit, newest first, its snapshot's id, a colon, its hashes and a semicolon. */
    static final String OF_TABLE = "datatransform.recent-load-ids";

    private static final int KEPT_PAST_EXPIRY = 1000;
    private static final int HASH_BYTES = 16;

    private LoadIds() {}

    /** An id may be of any length, and may hold what the table's readers should not see. */
    static String hash(String id) {
        return Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(Arrays.copyOf(DigestUtils.sha256(id), HASH_BYTES));
    }

    /** @return for each hash, the snapshot that brought it */
    static Map<String, Long> of(TableMetadata table) {
        Map<String, Long> known = new HashMap<>();
        recent(table).forEach((snapshot, hashes) -> hashes.forEach(hash -> known.put(hash, snapshot)));
        for (Snapshot snapshot : history(table)) {
            String hashes =
                    snapshot.summary() == null ? null : snapshot.summary().get(OF_SNAPSHOT);
            if (hashes != null) {
                Stream.of(hashes.split(",")).forEach(hash -> known.put(hash, snapshot.snapshotId()));
            }
        }
        return known;
    }

    /** The value of {@link #OF_TABLE} once a snapshot has brought these. */
    static String property(TableMetadata before, long snapshot, Collection<String> hashes) {
        StringBuilder text = new StringBuilder(entry(snapshot, hashes));
        int count = hashes.size();
        for (Map.Entry<Long, List<String>> older : recent(before).entrySet()) {
            if (count < KEPT_PAST_EXPIRY) {
                text.append(entry(older.getKey(), older.getValue()));
                count += older.getValue().size();
            }
        }
        return text.toString();
    }

    /** The current snapshot and those before it that have not expired, newest first. */
    static List<Snapshot> history(TableMetadata table) {
        List<Snapshot> history = new ArrayList<>();
        if (table.currentSnapshot() != null) {
            SnapshotUtil.ancestorsOf(table.currentSnapshot().snapshotId(), table::snapshot)
                    .forEach(history::add);
        }
        return history;
    }

    private static String entry(long snapshot, Collection<String> hashes) {
        return snapshot + ":" + String.join(",", hashes) + ";";
    }

    /** Without the commits that were rolled back. */
    private static Map<Long, List<String>> recent(TableMetadata table) {
        List<Snapshot> history = history(table);
        Set<Long> inHistory = history.stream().map(Snapshot::snapshotId).collect(Collectors.toSet());
        Snapshot oldest = history.isEmpty() ? null : history.get(history.size() - 1);
        Map<Long, List<String>> recent = new LinkedHashMap<>();
        Matcher entry = Pattern.compile("(-?\\d{1,19}):([^;]++);").matcher(table.property(OF_TABLE, ""));
        while (entry.find()) {
            long id = Long.parseLong(entry.group(1));
            Snapshot snapshot = table.snapshot(id);
            // A tag can keep a snapshot from before those that have expired.
            boolean beforeHistory = oldest != null
                    && oldest.parentId() != null
                    && (snapshot == null || snapshot.timestampMillis() < oldest.timestampMillis());
            if (inHistory.contains(id) || beforeHistory) {
                recent.put(id, List.of(entry.group(2).split(",")));
            }
        }
        return recent;
    }
}
