package io.datatransform.benchmark;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks the sides of a job, and times them in turns, so that a busy moment of the machine falls on all of them. */
final class Contest {
    static final String OURS = "ours";

    private static final int FEWEST_ROUNDS = 5;
    private static final long TURN_NANOS = 100_000_000;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private final String job;
    private final Predicate<String> wanted;
    private final Map<String, Side> sides = new LinkedHashMap<>();
    private final Map<String, Pair> pairs = new LinkedHashMap<>();
    private final Map<String, List<Speed>> speeds = new LinkedHashMap<>();

    private record Pair(String side, String against) {}

    private record Speed(double wall, double cpu) {
        Speed over(Speed other) {
            return new Speed(wall / other.wall, cpu / other.cpu);
        }
    }

    Contest(String job, Predicate<String> wanted) {
        this.job = job;
        this.wanted = wanted;
    }

    /** A side that is not wanted is not even built, and so leaves no trace in a profile. */
    void add(String name, Callable<Side> builder) throws Exception {
        if (!wanted.test(name)) {
            return;
        }
        Side side = builder.call();
        try {
            side.check().accept(side.pass().call());
        } catch (IllegalStateException e) {
            throw new IllegalStateException(job + ", " + name + ": " + e.getMessage(), e);
        }
        sides.put(name, side);
    }

    void addPeer(String name, Callable<Side> builder) throws Exception {
        add(name, builder);
        pairs.put(name, new Pair(OURS, name));
    }

    void addVariant(String name, String baseline, Callable<Side> builder) throws Exception {
        add(name, builder);
        pairs.put(name, new Pair(name, baseline));
    }

    int size() {
        return sides.size();
    }

    /** By CPU time, so that a busy machine makes it longer and not weaker. In turns, as the sides share compiled code. */
    void warmUp(double seconds) throws Exception {
        long end = THREADS.getCurrentThreadCpuTime() + (long) (seconds * 1e9);
        while (!sides.isEmpty() && THREADS.getCurrentThreadCpuTime() < end) {
            for (Side side : sides.values()) {
                time(side, TURN_NANOS);
            }
        }
    }

    List<Result> run(double seconds) throws Exception {
        long end = System.nanoTime() + (long) (seconds * 1e9);
        List<String> order = new ArrayList<>(sides.keySet());
        for (int round = 0; !order.isEmpty() && (round < FEWEST_ROUNDS || System.nanoTime() < end); round++) {
            for (String name : order) {
                speeds.computeIfAbsent(name, absent -> new ArrayList<>()).add(time(side(name), TURN_NANOS));
            }
            // So that no side always inherits the garbage of the same other one.
            Collections.reverse(order);
        }
        return sides.keySet().stream().map(this::result).toList();
    }

    private static Speed time(Side side, long nanos) throws Exception {
        long cpuStart = THREADS.getCurrentThreadCpuTime();
        long start = System.nanoTime();
        long bytes = 0;
        long elapsed;
        do {
            if (side.pass().call().isEmpty()) {
                throw new IllegalStateException("A pass gave no output");
            }
            bytes += side.bytes();
            elapsed = System.nanoTime() - start;
        } while (elapsed < nanos);
        return new Speed(1e3 * bytes / elapsed, 1e3 * bytes / (THREADS.getCurrentThreadCpuTime() - cpuStart));
    }

    private Result result(String name) {
        List<Speed> rounds = rounds(name);
        return new Result(
                job,
                name,
                rounds.size(),
                quartiles(rounds, Speed::wall),
                side(name).threads() == 1 ? quartiles(rounds, Speed::cpu) : null,
                ratio(name));
    }

    private Result.@Nullable Ratio ratio(String name) {
        Pair pair = pairs.get(name);
        if (pair == null || !sides.containsKey(pair.side()) || !sides.containsKey(pair.against())) {
            return null;
        }
        List<Speed> ratios = IntStream.range(0, rounds(name).size())
                .mapToObj(round -> rounds(pair.side())
                        .get(round)
                        .over(rounds(pair.against()).get(round)))
                .toList();
        return new Result.Ratio(
                pair.side() + " / " + pair.against(),
                quartiles(ratios, Speed::wall),
                side(name).threads() == 1 ? quartiles(ratios, Speed::cpu) : null);
    }

    private static Result.Quartiles quartiles(List<Speed> rounds, ToDoubleFunction<Speed> clock) {
        return Result.Quartiles.of(rounds.stream().mapToDouble(clock));
    }

    private Side side(String name) {
        return Objects.requireNonNull(sides.get(name));
    }

    private List<Speed> rounds(String side) {
        return speeds.getOrDefault(side, List.of());
    }
}
