package io.datatransform.cli;

import io.datatransform.core.record.Limits;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One line on a terminal that says how far a long run has come. */
final class Progress implements AutoCloseable {
    private static final long INTERVAL_NANOS = Duration.ofMillis(500).toNanos();

    private final PrintWriter err;
    private final InputFiles inputs;
    private final @Nullable Long total;
    private long shownAt = System.nanoTime();
    private int width;

    Progress(PrintWriter err, InputFiles inputs) {
        this.err = err;
        this.inputs = inputs;
        this.total = inputs.totalBytes();
    }

    void update() {
        if (System.nanoTime() - shownAt >= INTERVAL_NANOS) {
            shownAt = System.nanoTime();
            String share =
                    total == null || total == 0 ? "" : " (" + Math.min(100, inputs.bytesRead() * 100 / total) + "%)";
            show(String.format(
                    Locale.ROOT,
                    "%,d MB read%s, %s",
                    inputs.bytesRead() / Limits.MEGABYTE,
                    share,
                    FlagWording.count(inputs.recordsRead(), "record")));
        }
    }

    /** Makes room for other text. */
    void clear() {
        if (width > 0) {
            show("");
        }
    }

    @Override
    public void close() {
        clear();
    }

    private void show(String line) {
        err.print("\r" + StringUtils.rightPad(line, width) + "\r");
        err.flush();
        width = line.length();
    }
}
