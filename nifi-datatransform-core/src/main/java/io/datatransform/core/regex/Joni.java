package io.datatransform.core.regex;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Limits;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jcodings.exception.JCodingsException;
import org.jcodings.specific.UTF8Encoding;
import org.joni.Matcher;
import org.joni.Option;
import org.joni.Regex;
import org.joni.Region;
import org.joni.WarnCallback;
import org.joni.exception.JOniException;

/** An expression in the library that Elasticsearch uses, with a bound on its time. */
final class Joni {
    /** The library may keep some 50 bytes for each character that it passes. */
    private static final int MAX_TEXT_BYTES = Limits.MEGABYTE;

    private static final long MAX_NANOS = TimeUnit.MILLISECONDS.toNanos(900);
    private static final long CHECK_MILLIS = 50;

    /** Only another thread can stop the library. That thread ends when it has been idle for a second. */
    private static final ScheduledThreadPoolExecutor WATCHDOG = new ScheduledThreadPoolExecutor(1, work -> {
        Thread thread = new Thread(null, work, "datatransform-grok-watchdog", 0, false);
        thread.setDaemon(true);
        return thread;
    });

    static {
        WATCHDOG.setKeepAliveTime(1, TimeUnit.SECONDS);
        WATCHDOG.allowCoreThreadTimeOut(true);
        WATCHDOG.setRemoveOnCancelPolicy(true);
    }

    private final Regex regex;

    Joni(String source) {
        byte[] bytes = source.getBytes(UTF_8);
        try {
            regex = new Regex(bytes, 0, bytes.length, Option.DEFAULT, UTF8Encoding.INSTANCE, WarnCallback.NONE);
        } catch (JOniException | JCodingsException e) {
            throw new ConfigException(Excerpts.shortened(String.valueOf(e.getMessage()), 2 * Excerpts.LENGTH));
        } catch (IndexOutOfBoundsException e) {
            throw new ConfigException("the library cannot compile it");
        } catch (StackOverflowError e) {
            throw new ConfigException("its groups are nested too deeply");
        }
    }

    /** Where there are named groups, the others have no number. */
    List<String> groupNames() {
        Map<Integer, String> names = new TreeMap<>();
        regex.namedBackrefIterator().forEachRemaining(entry -> {
            for (int group : entry.getBackRefs()) {
                names.put(group, new String(entry.name, entry.nameP, entry.nameEnd - entry.nameP, UTF_8));
            }
        });
        return List.copyOf(names.values());
    }

    boolean matchesAtStartOf(int codePoint) {
        byte[] text = Character.toString(codePoint).getBytes(UTF_8);
        return regex.matcherNoRegion(text).match(0, text.length, Option.DEFAULT) >= 0;
    }

    Search search(byte[] text) {
        if (text.length > MAX_TEXT_BYTES) {
            throw new DataException(
                    ErrorKind.LIMIT,
                    "The value is larger than " + Limits.size(MAX_TEXT_BYTES) + ", the limit for a pattern with rare"
                            + " syntax such as (?i) or a backreference. Avoid that syntax, or split the value first.");
        }
        Matcher matcher = regex.matcher(text);
        int result = watchedSearch(matcher, text.length);
        if (result == Matcher.INTERRUPTED) {
            Stops.checkInterrupt();
            throw Stops.runaway();
        }
        if (result == Matcher.FAILED) {
            return new Search.Missed(0, 0);
        }
        Region region = matcher.getEagerRegion();
        int[] bounds = new int[2 * region.getNumRegs()];
        Arrays.setAll(bounds, i -> i % 2 == 0 ? region.getBeg(i / 2) : region.getEnd(i / 2));
        return new Search.Found(bounds);
    }

    private static int watchedSearch(Matcher matcher, int length) {
        Thread caller = Thread.currentThread();
        long start = System.nanoTime();
        AtomicBoolean terminated = new AtomicBoolean();
        Runnable check = () -> {
            terminated.compareAndSet(false, caller.isInterrupted());
            if (terminated.get() || System.nanoTime() - start > MAX_NANOS) {
                matcher.interrupt();
            }
        };
        Future<?> watch = WATCHDOG.scheduleWithFixedDelay(check, CHECK_MILLIS, CHECK_MILLIS, TimeUnit.MILLISECONDS);
        try {
            return matcher.search(0, length, Option.DEFAULT);
        } finally {
            watch.cancel(false);
            if (terminated.get()) {
                // The library clears the flag when it stops.
                caller.interrupt();
            }
        }
    }
}
