package io.datatransform.nifi.support;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.nifi.components.PropertyDescriptor;

/** The jobs for the last few results of a processor's expressions, so that feeds that take turns share the work. */
final class RecentJobs {
    /** An expression such as ${uuid} gives a new result for each FlowFile. */
    static final int MAX = 64;

    private record Key(Map<PropertyDescriptor, String> expressionResults, boolean arrayRecords) {}

    /** The one that was used longest ago is first. */
    private final Map<Key, Job> jobs = new LinkedHashMap<>(MAX, 0.75f, true);

    /** Other tasks do not wait while a job is prepared, so two may prepare the same one. */
    Job get(Map<PropertyDescriptor, String> expressionResults, boolean arrayRecords, Supplier<Job> prepare) {
        Key key = new Key(expressionResults, arrayRecords);
        synchronized (jobs) {
            Job known = jobs.get(key);
            if (known != null) {
                return known;
            }
        }
        Job job = prepare.get();
        synchronized (jobs) {
            jobs.put(key, job);
            if (jobs.size() > MAX) {
                jobs.remove(jobs.keySet().iterator().next());
            }
        }
        return job;
    }
}
