package io.datatransform.nifi.support;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.processor.ProcessSession;
import org.apache.nifi.processor.Relationship;

/** The new FlowFiles of one route, and the attributes that they have in common. */
final class RouteOutputs {
    private final ProcessSession session;
    private final Relationship relationship;
    private final List<NewFlowFile> waiting = new ArrayList<>();
    private final Map<String, String> common = new HashMap<>();

    RouteOutputs(ProcessSession session, Relationship relationship) {
        this.session = session;
        this.relationship = relationship;
    }

    NewFlowFile create(FlowFile parent) {
        NewFlowFile output = new NewFlowFile(session, session.create(parent));
        waiting.add(output);
        return output;
    }

    void putOnEach(Map<String, String> attributes) {
        common.putAll(attributes);
    }

    /**
     * Does all in one pass, since thousands of FlowFiles do not stay in the CPU's cache from one pass to the next.
     *
     * @param stale the inherited attributes to remove
     */
    void transfer(Set<String> stale) {
        // The session copies the map, so one serves for all, and mostly only its values change.
        Map<String, String> attributes = new HashMap<>();
        NewFlowFile previous = null;
        for (NewFlowFile output : waiting) {
            if (!output.isDiscarded()) {
                output.close();
                if (previous == null || !output.hasAttributeNamesOf(previous)) {
                    attributes.clear();
                    attributes.putAll(common);
                }
                output.copyAttributesTo(attributes);
                previous = output;
                session.transfer(Attributes.update(session, output.flowFile(), stale, attributes), relationship);
            }
        }
        waiting.clear();
    }

    void discard() {
        waiting.forEach(NewFlowFile::discard);
    }

    void close() {
        waiting.forEach(NewFlowFile::close);
    }
}
