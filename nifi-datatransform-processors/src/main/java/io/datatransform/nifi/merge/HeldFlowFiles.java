package io.datatransform.nifi.merge;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.merge.Arrival;
import io.datatransform.core.merge.Bins;
import io.datatransform.core.merge.Group;
import io.datatransform.core.record.DataException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.processor.ProcessSession;
import org.apache.nifi.processor.ProcessSessionFactory;
import org.jspecify.annotations.Nullable;

/**
 * The FlowFiles in bins. They wait in one session that is never committed, so a stop or a crash leaves them in their
 * queue. Those that leave move to the caller's session, so that tasks merge side by side.
 */
final class HeldFlowFiles<A extends Arrival<FlowFile>> {
    private final Bins<FlowFile, A, ?> bins;
    private final BiFunction<ProcessSession, FlowFile, A> inspection;
    private @Nullable ProcessSession holder;

    /** @param inspection throws a DataException for a FlowFile that belongs in no bin */
    HeldFlowFiles(Bins<FlowFile, A, ?> bins, BiFunction<ProcessSession, FlowFile, A> inspection) {
        this.bins = bins;
        this.inspection = inspection;
    }

    /** @return the groups that leave, which the session now owns */
    List<Group<FlowFile>> add(
            ProcessSessionFactory sessions,
            ProcessSession session,
            List<FlowFile> flowFiles,
            BiConsumer<FlowFile, DataException> refused) {
        List<A> arrivals = new ArrayList<>();
        for (FlowFile flowFile : flowFiles) {
            try {
                arrivals.add(inspection.apply(session, flowFile));
            } catch (DataException e) {
                refused.accept(flowFile, e);
            }
        }
        return arrivals.isEmpty() ? List.of() : hold(sessions, session, arrivals);
    }

    /** @return the groups that have waited long enough, which the session now owns */
    synchronized List<Group<FlowFile>> expire(ProcessSession session) {
        return release(session, leaving -> bins.expire(System.nanoTime(), leaving));
    }

    synchronized void rollBack() {
        ProcessSession held = holder;
        holder = null;
        bins.clear();
        if (held != null) {
            held.rollback();
        }
    }

    private synchronized List<Group<FlowFile>> hold(
            ProcessSessionFactory sessions, ProcessSession session, List<A> arrivals) {
        ProcessSession held = holder == null ? sessions.createSession() : holder;
        holder = held;
        return release(session, leaving -> {
            session.migrate(held, arrivals.stream().map(A::part).toList());
            long now = System.nanoTime();
            arrivals.forEach(arrival -> bins.add(arrival, now, leaving));
        });
    }

    private List<Group<FlowFile>> release(ProcessSession session, Consumer<Consumer<Group<FlowFile>>> change) {
        List<Group<FlowFile>> groups = new ArrayList<>();
        boolean done = false;
        try {
            change.accept(groups::add);
            if (!groups.isEmpty()) {
                requireNonNull(holder)
                        .migrate(
                                session,
                                groups.stream()
                                        .flatMap(group -> group.parts().stream())
                                        .toList());
            }
            done = true;
        } finally {
            // After an error the bins may no longer match the session, and a FlowFile in only one would never leave.
            if (!done || bins.isEmpty()) {
                rollBack();
            }
        }
        return groups;
    }
}
