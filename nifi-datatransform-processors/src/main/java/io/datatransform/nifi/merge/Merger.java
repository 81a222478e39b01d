package io.datatransform.nifi.merge;

import io.datatransform.core.io.AttributeNames;
import io.datatransform.core.io.Flow;
import io.datatransform.core.merge.Group;
import io.datatransform.core.merge.MergeStrategy;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Wording;
import io.datatransform.nifi.support.Attributes;
import io.datatransform.nifi.support.CommonProperties;
import io.datatransform.nifi.support.NewFlowFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.flowfile.attributes.CoreAttributes;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.processor.ProcessSession;
import org.jspecify.annotations.Nullable;

/** Makes one FlowFile of a group, or fails all of the group untouched. */
final class Merger {

    private static final String PATH = CoreAttributes.PATH.key();

    private final ProcessSession session;
    private final Flow flow;
    private final Wording wording;
    private final MergeStrategy strategy;
    private final ComponentLog logger;

    private record Fault(FlowFile part, DataException error) {}

    Merger(ProcessSession session, Flow flow, MergeStrategy strategy, Wording wording, ComponentLog logger) {
        this.session = session;
        this.flow = flow;
        this.wording = wording;
        this.strategy = strategy;
        this.logger = logger;
    }

    void deliver(Group<FlowFile> group) {
        String problem = group.problem();
        if (problem == null) {
            merge(group.parts());
        } else {
            fail(
                    group.parts(),
                    wording.apply(problem),
                    new DataException(ErrorKind.FRAGMENTS, problem),
                    part -> Map.of());
        }
    }

    void fail(FlowFile flowFile, DataException error) {
        fail(List.of(flowFile), error.worded(wording).getMessage(), error, part -> Attributes.of(error));
    }

    private void merge(List<FlowFile> parts) {
        NewFlowFile output = new NewFlowFile(session, session.create(parts));
        Fault fault = write(parts, output);
        if (fault != null) {
            fail(parts, fault);
            return;
        }
        FlowFile merged = output.flowFile();
        Map<String, String> attributes = output.attributes();
        attributes.put(MergeJob.MERGE_COUNT, Integer.toString(parts.size()));
        attributes.put(AttributeNames.FILENAME, filename(parts, merged));
        // NiFi gives a child of a list of parents the default path, even if they share another.
        common(parts, PATH).ifPresent(path -> attributes.put(PATH, path));

        // One converted fragment is still that fragment.
        merged = session.putAllAttributes(cleaned(merged, true, strategy != MergeStrategy.EACH_FLOWFILE), attributes);
        session.getProvenanceReporter().join(parts, merged);
        session.transfer(merged, MergeJob.MERGED);
        session.transfer(parts.stream().map(part -> cleaned(part, false, false)).toList(), CommonProperties.ORIGINAL);
    }

    private @Nullable Fault write(List<FlowFile> flowFiles, NewFlowFile output) {
        Parts parts = new Parts(session, flowFiles);
        try (parts) {
            parts.runThrough(flow, output);
            return null;
        } catch (DataException e) {
            return new Fault(parts.current(), e.worded(wording));
        } finally {
            output.close();
        }
    }

    /** Several bins may come of one split, so they do not take its name. */
    private String filename(List<FlowFile> parts, FlowFile merged) {
        Optional<String> name = switch (strategy) {
            case DEFRAGMENT ->
                common(parts, AttributeNames.ORIGINAL_FILENAME).or(() -> common(parts, AttributeNames.FILENAME));
            case EACH_FLOWFILE, BIN_PACKING ->
                parts.size() == 1 ? common(parts, AttributeNames.FILENAME) : Optional.empty();
        };
        return name.orElse(merged.getAttribute(CoreAttributes.UUID.key()));
    }

    private static Optional<String> common(List<FlowFile> parts, String attribute) {
        return Optional.ofNullable(parts.get(0).getAttribute(attribute))
                .filter(value -> parts.stream().allMatch(part -> value.equals(part.getAttribute(attribute))));
    }

    private void fail(List<FlowFile> parts, Fault fault) {
        FlowFile bad = fault.part();
        String message = strategy != MergeStrategy.DEFRAGMENT
                ? fault.error().getMessage()
                : "The set " + Excerpts.quoted(bad.getAttribute(AttributeNames.FRAGMENT_ID))
                        + " fails because of its fragment "
                        + bad.getAttribute(AttributeNames.FRAGMENT_INDEX).strip() + ". "
                        + fault.error().getMessage();
        fail(parts, message, fault.error(), part -> part == bad ? Attributes.of(fault.error()) : Map.of());
    }

    private void fail(
            List<FlowFile> parts,
            String message,
            DataException cause,
            Function<FlowFile, Map<String, String>> details) {
        if (parts.size() == 1) {
            logger.error(
                    "{} goes to failure. {} Its attribute error.message has the details.",
                    parts.get(0),
                    cause.summary());
        } else {
            logger.error(
                    "{} FlowFiles go to failure. {} Their attribute error.message has the details.",
                    parts.size(),
                    cause.summary());
        }
        List<FlowFile> failed = new ArrayList<>();
        for (FlowFile part : parts) {
            Map<String, String> attributes = new HashMap<>(details.apply(part));
            attributes.put(Attributes.ERROR_MESSAGE, message);
            failed.add(session.putAllAttributes(cleaned(part, false, false), attributes));
        }
        session.transfer(failed, CommonProperties.FAILURE);
    }

    private FlowFile cleaned(FlowFile flowFile, boolean newContent, boolean ofFragmentAttributes) {
        Set<String> stale = Attributes.staleOf(flowFile, newContent);
        flowFile.getAttributes().keySet().stream()
                .filter(name -> ofFragmentAttributes && name.startsWith("fragment."))
                .forEach(stale::add);
        return stale.isEmpty() ? flowFile : session.removeAllAttributes(flowFile, stale);
    }
}
