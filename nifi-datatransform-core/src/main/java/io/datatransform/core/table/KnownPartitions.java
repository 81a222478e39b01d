package io.datatransform.core.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/**
 * The latest partitions of a table whose statements have been delivered, as hashes, the oldest first. To forget one
 * costs only a repeated statement.
 *
 * @param outdated those that the catalog describes with a struct that has grown since
 */
record KnownPartitions(Set<String> outdated, Set<String> current) {
    static final int MAX_COUNT = 4000;

    /** 66 bits of MD5, so that two partitions of a table are not taken for one. */
    private static final int HASH_LENGTH = 12;

    /** @param text as {@link #text} gives it, or empty */
    static KnownPartitions parse(String text) {
        int separator = text.indexOf(' ');
        return new KnownPartitions(
                hashes(text.substring(0, Math.max(separator, 0))), hashes(text.substring(separator + 1)));
    }

    String text() {
        return String.join("", outdated) + " " + String.join("", current);
    }

    boolean isCurrent(Partition partition) {
        return current.contains(hash(partition));
    }

    boolean isOutdated(Partition partition) {
        return outdated.contains(hash(partition));
    }

    KnownPartitions allOutdated() {
        Set<String> all = new LinkedHashSet<>(outdated);
        all.addAll(current);
        return new KnownPartitions(all, Set.of());
    }

    KnownPartitions with(Collection<Partition> added) {
        Set<String> newer = new LinkedHashSet<>(current);
        added.forEach(partition -> newer.add(hash(partition)));
        Set<String> older = new LinkedHashSet<>(outdated);
        older.removeAll(newer);
        return new KnownPartitions(last(older, Math.max(MAX_COUNT - newer.size(), 0)), last(newer, MAX_COUNT));
    }

    private static Set<String> last(Set<String> hashes, int count) {
        List<String> all = new ArrayList<>(hashes);
        return new LinkedHashSet<>(all.subList(Math.max(all.size() - count, 0), all.size()));
    }

    private static Set<String> hashes(String text) {
        Set<String> hashes = new LinkedHashSet<>();
        for (int start = 0; start < text.length(); start += HASH_LENGTH) {
            hashes.add(text.substring(start, start + HASH_LENGTH));
        }
        return hashes;
    }

    private static String hash(Partition partition) {
        UUID digest = UUID.nameUUIDFromBytes(partition.path().getBytes(UTF_8));
        byte[] bytes = ByteBuffer.allocate(2 * Long.BYTES)
                .putLong(digest.getMostSignificantBits())
                .putLong(digest.getLeastSignificantBits())
                .array();
        return Base64.getEncoder().encodeToString(bytes).substring(0, HASH_LENGTH);
    }
}
