package io.datatransform.nifi.iceberg;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.processor.FlowFileFilter;
import org.apache.nifi.processor.FlowFileFilter.FlowFileFilterResult;
import org.apache.nifi.processor.ProcessSession;

/**
 * Takes FlowFiles in the order in which they were queued. A queue with no prioritizer gives them by where their content is
 * stored, so an older row could win over a newer one.
 */
final class ArrivalOrder {
    private static final Comparator<FlowFile> OLDEST_FIRST = Comparator.<FlowFile>comparingLong(
                    flowFile -> Objects.requireNonNullElse(flowFile.getLastQueueDate(), 0L))
            .thenComparingLong(FlowFile::getQueueDateIndex);

    private ArrivalOrder() {}

    /** No other task may take from the queues meanwhile. */
    static List<FlowFile> take(ProcessSession session, FlowFileFilter filter) {
        Set<Long> wanted = new HashSet<>();
        for (FlowFile flowFile : queued(session)) {
            FlowFileFilterResult verdict = filter.filter(flowFile);
            if (verdict.isAccept()) {
                wanted.add(flowFile.getId());
            }
            if (!verdict.isContinue()) {
                break;
            }
        }
        List<FlowFile> taken = new ArrayList<>();
        // Each call gives the FlowFiles of one connection.
        boolean more = true;
        while (more && !wanted.isEmpty()) {
            more = taken.addAll(session.get(flowFile -> wanted.remove(flowFile.getId())
                    ? FlowFileFilterResult.ACCEPT_AND_CONTINUE
                    : FlowFileFilterResult.REJECT_AND_CONTINUE));
        }
        taken.sort(OLDEST_FIRST);
        return taken;
    }

    private static List<FlowFile> queued(ProcessSession session) {
        List<FlowFile> queued = new ArrayList<>();
        session.get(flowFile -> {
            queued.add(flowFile);
            return FlowFileFilterResult.REJECT_AND_CONTINUE;
        });
        queued.sort(OLDEST_FIRST);
        return queued;
    }
}
