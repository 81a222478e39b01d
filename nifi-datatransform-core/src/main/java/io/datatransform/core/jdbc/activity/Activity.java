package io.datatransform.core.jdbc.activity;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a server tells of the writes that a query cannot see yet.
 *
 * @param open names of the other sessions' transactions; null if the list could not be had just now
 * @param oldestNumber on a server that numbers its transactions, all below this have ended; else 0
 * @param nextNumber the number that the next one gets; else 0
 * @param lag how far a replica is behind; null if it has stopped and does not say
 * @param blindSpots sentences for the user on what the server does not tell
 */
public record Activity(
        @Nullable Set<String> open,
        long oldestNumber,
        long nextNumber,
        @Nullable Duration lag,
        List<String> blindSpots) {
    static Activity of(Set<String> open, String... blindSpots) {
        return new Activity(open, 0, 0, Duration.ZERO, List.of(blindSpots));
    }
}
