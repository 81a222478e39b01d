package io.datatransform.core.pipeline;

import io.datatransform.core.pipeline.text.Definitions;
import io.datatransform.core.pipeline.text.Sources;
import io.datatransform.core.record.ConfigException;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The last good version of some pipelines whose files may be edited while they run. */
public final class LiveDefinitions {
    /** A bulletin leaves the canvas after some minutes, while the file stays broken. */
    private static final Duration REMIND_AFTER = Duration.ofMinutes(1);

    private final Sources sources;
    private final Pipeline.Setup setup;
    private final Consumer<String> complaints;
    private volatile Version version;

    /** @param retryAt when to read broken files again although they look the same, by {@link System#nanoTime} */
    private record Version(
            List<String> stamp,
            Definitions lastGood,
            @Nullable Long retryAt) {
        boolean standsFor(List<String> now) {
            return stamp.equals(now) && (retryAt == null || System.nanoTime() - retryAt < 0);
        }
    }

    /** @throws ConfigException unless the pipelines are good now */
    public LiveDefinitions(Sources sources, Pipeline.Setup setup, Consumer<String> complaints) {
        this.sources = sources;
        this.setup = setup;
        this.complaints = complaints;
        this.version = new Version(sources.stamp(), checked(sources, setup), null);
    }

    /** @throws ConfigException with every mistake */
    public static Definitions checked(Sources sources, Pipeline.Setup setup) {
        Definitions definitions = sources.read();
        Pipeline.check(definitions, setup);
        return definitions;
    }

    /** The same object for as long as there has been no good edit. */
    public Definitions current() {
        Version known = version;
        return known.standsFor(sources.stamp()) ? known.lastGood() : reload();
    }

    private synchronized Definitions reload() {
        // The stamp is taken first, so that an edit during the reading is seen the next time.
        List<String> stamp = sources.stamp();
        if (!version.standsFor(stamp)) {
            try {
                version = new Version(stamp, checked(sources, setup), null);
            } catch (ConfigException e) {
                version = new Version(stamp, version.lastGood(), System.nanoTime() + REMIND_AFTER.toNanos());
                complaints.accept(
                        "An edited pipeline file is broken, so the last good version runs on. " + e.problem());
            }
        }
        return version.lastGood();
    }
}
