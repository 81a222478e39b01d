package io.datatransform.core.path;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Follows paths in one record as RFC 9535 does. It knows what {@code $} means, and bounds the work, which nested
 * descendants, filters and unions multiply.
 */
public final class Evaluation {
    private static final long BASE_WORK = 2_000_000;
    private static final long WORK_PER_BYTE = 20;
    private static final long BASE_MATCHES = 100_000;
    private static final int BYTES_PER_WORK = 8;

    private final Value root;
    private @Nullable Map<Query, List<Match>> fromRoot;
    private long work;
    private long allowed = BASE_WORK;

    public Evaluation(Value root) {
        this.root = root;
    }

    /** The matches in the order of the RFC, with one for each time that a place is named. */
    public List<Match> select(List<Segment> segments, Match start) {
        List<Match> matches = List.of(start);
        for (int i = 0; i < segments.size() && !matches.isEmpty(); i++) {
            Segment segment = segments.get(i);
            List<Match> next = new ArrayList<>();
            BiConsumer<Value, Location> collector = (value, at) -> {
                spend(1);
                next.add(new Match(value, at));
                if (next.size() > BASE_MATCHES && next.size() > BASE_MATCHES + Values.count(root)) {
                    throw runaway();
                }
            };
            for (Match match : matches) {
                if (segment.atAnyDepth()) {
                    descend(segment, match, collector);
                } else {
                    forEachChild(segment, match.value(), match.at(), collector);
                }
            }
            matches = next;
        }
        return matches;
    }

    /** As {@link Segment#forEachChild}, where {@code $} in a filter is this record. */
    public boolean forEachChild(Segment segment, Value parent, Location at, BiConsumer<Value, Location> visitor) {
        spend(1);
        Selectors selectors = segment.selectors();
        if (selectors == null) {
            return segment.forEachChild(parent, at, visitor);
        }
        boolean[] any = {false};
        selectors.forEachChild(parent, at, this, (child, place) -> {
            any[0] = true;
            visitor.accept(child, place);
        });
        return any[0];
    }

    /** Without recursion, since each filter inside another may go down the whole record again. */
    private void descend(Segment segment, Match start, BiConsumer<Value, Location> collector) {
        Deque<Match> waiting = new ArrayDeque<>(List.of(start));
        List<Match> containers = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Match parent = waiting.pop();
            forEachChild(segment, parent.value(), parent.at(), collector);
            Segment.ALL.forEachChild(parent.value(), parent.at(), (child, at) -> {
                spend(1);
                if (child instanceof JsonObject || child instanceof JsonArray) {
                    containers.add(new Match(child, at));
                }
            });
            while (!containers.isEmpty()) {
                waiting.push(containers.remove(containers.size() - 1));
            }
        }
    }

    /** A query from {@code $} gives the same for each element that is tested, so it is followed once. */
    List<Match> fromRoot(Query query) {
        if (fromRoot == null) {
            fromRoot = new IdentityHashMap<>();
        }
        Map<Query, List<Match>> known = fromRoot;
        List<Match> matches = known.get(query);
        if (matches == null) {
            matches = select(query.segments(), new Match(root, Location.ROOT));
            known.put(query, matches);
        }
        return matches;
    }

    /** For work that reads a whole value. */
    void spendOn(Value value) {
        spend(1 + value.byteSize() / BYTES_PER_WORK);
    }

    void spend(long amount) {
        work += amount;
        if (work > allowed) {
            // The record is measured only now, since few paths come this far.
            allowed = BASE_WORK + WORK_PER_BYTE * root.byteSize();
            if (work > allowed) {
                throw runaway();
            }
        }
    }

    private static DataException runaway() {
        return new DataException(
                ErrorKind.LIMIT,
                "The path takes too much work on this record. Use fewer '..', unions and filters inside one another.");
    }
}
