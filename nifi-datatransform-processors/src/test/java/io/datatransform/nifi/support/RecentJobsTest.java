package io.datatransform.nifi.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RecentJobsTest {
    private final RecentJobs jobs = new RecentJobs();
    private final List<String> prepared = new ArrayList<>();

    @Test
    void keepsWhatIsInUseAndForgetsTheRest() {
        for (int i = 0; i < RecentJobs.MAX; i++) {
            use("web");
            use("shop");
            use("once " + i);
        }
        use("once 0");
        assertThat(prepared).containsOnlyOnce("web", "shop").endsWith("once 0");
    }

    private void use(String feed) {
        jobs.get(Map.of(PipelineProcessor.SAMPLE, feed), false, () -> {
            prepared.add(feed);
            return new Job(null, null);
        });
    }
}
