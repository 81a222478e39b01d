package io.datatransform.nifi.iceberg;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Limits;
import io.datatransform.iceberg.table.WriteOptions;
import java.util.Set;
import java.util.function.Function;
import org.apache.iceberg.catalog.TableIdentifier;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.processor.FlowFileFilter;
import org.jspecify.annotations.Nullable;

/** Picks from the queue the FlowFiles that can share a commit, in their order. */
final class OneCommit implements FlowFileFilter {
    /** Their rows wait in the temporary folder together. */
    private static final long ENOUGH_BYTES = 512L * Limits.MEGABYTE;

    /** The queue is locked meanwhile. */
    private static final int MAX_PASSED_OVER = 1000;

    private final Function<FlowFile, WriteOptions> optionsOf;
    private final Set<TableIdentifier> paused;
    private int left;
    private int passedOver;
    private long bytes;
    private @Nullable WriteOptions options;

    /** @param optionsOf may throw a ConfigException; such a FlowFile is taken alone */
    OneCommit(int max, Function<FlowFile, WriteOptions> optionsOf, Set<TableIdentifier> paused) {
        this.left = max;
        this.paused = paused;
        this.optionsOf = optionsOf;
    }

    @Override
    public FlowFileFilterResult filter(FlowFile flowFile) {
        WriteOptions own;
        try {
            own = optionsOf.apply(flowFile);
        } catch (ConfigException e) {
            return options == null ? FlowFileFilterResult.ACCEPT_AND_TERMINATE : passOver();
        }
        if (paused.contains(own.table())) {
            // However many they are, the first FlowFile behind them must be reached.
            return FlowFileFilterResult.REJECT_AND_CONTINUE;
        }
        if (options != null && !own.equals(options)) {
            // Nothing may overtake a FlowFile for the same table.
            return own.table().equals(options.table()) ? FlowFileFilterResult.REJECT_AND_TERMINATE : passOver();
        }
        options = own;
        bytes += flowFile.getSize();
        return --left == 0 || bytes >= ENOUGH_BYTES
                ? FlowFileFilterResult.ACCEPT_AND_TERMINATE
                : FlowFileFilterResult.ACCEPT_AND_CONTINUE;
    }

    private FlowFileFilterResult passOver() {
        return ++passedOver < MAX_PASSED_OVER
                ? FlowFileFilterResult.REJECT_AND_CONTINUE
                : FlowFileFilterResult.REJECT_AND_TERMINATE;
    }
}
