package io.datatransform.nifi;

import io.datatransform.core.DataException;
import io.datatransform.core.ErrorKind;
import io.datatransform.core.Excerpts;
import io.datatransform.core.json.JsonSink;
import io.datatransform.core.json.OutputFormat;
import io.datatransform.core.merge.Group;
import io.datatransform.core.merge.MergeStrategy;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.nifi.flowfile.FlowFile;
import org.apache.nifi.flowfile.attributes.CoreAttributes;
import org.apache.nifi.logging.ComponentLog;
import org.apache.nifi.processor.ProcessSession;
import org.jspecify.annotations.Nullable;

/** Makes one FlowFile of a group, or fails all of the group untouched. */
final class Merger {

    private static final String PATH = CoreAttributes.PATH.key();

    private final ProcessSession session;
    private final Conversion conversion;
    private final MergeStrategy strategy;
    private final ComponentLog logger;

    private record Fault(FlowFile part, DataException error) {}

    Merger(ProcessSession session, Conversion conversion, MergeStrategy strategy, ComponentLog logger) {
        this.session = session;
        this.conversion = conversion;
        this.strategy = strategy;
        this.logger = logger;
    }

    void deliver(Group<FlowFile> group) {
        String problem = group.problem();
        if (problem == null) {
            merge(group.parts());
        } else {
            fail(group.parts(), problem, new DataException(ErrorKind.FRAGMENTS, problem), part -> Map.of());
        }
    }

    void fail(FlowFile flowFile, DataException error) {
        fail(List.of(flowFile), error.getMessage(), error, part -> Attributes.of(error));
    }

    private void merge(List<FlowFile> parts) {
        FlowFile merged = session.create(parts);
        JsonSink sink;
        Fault fault;
        try (OutputStream content = session.write(merged)) {
            sink = new JsonSink(content, OutputFormat.JSON_LINES);
            fault = write(parts, sink);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (fault != null) {
            session.remove(merged);
            fail(parts, fault);
            return;
        }
        Map<String, String> attributes = new HashMap<>(Attributes.of(sink));
        attributes.put(MergeJsonLines.MERGE_COUNT, Integer.toString(parts.size()));
        attributes.put(Attributes.FILENAME, filename(parts, merged));
        // NiFi gives a child of a list of parents the default path, even if they share another.
        common(parts, PATH).ifPresent(path -> attributes.put(PATH, path));
        merged = session.removeAttribute(merged, Attributes.ARRAY_RECORDS);
        // One converted fragment is still that fragment.
        merged = session.putAllAttributes(cleaned(merged, strategy != MergeStrategy.EACH_FLOWFILE), attributes);
        session.getProvenanceReporter().join(parts, merged);
        session.transfer(merged, MergeJsonLines.MERGED);
        session.transfer(parts.stream().map(part -> cleaned(part, false)).toList(), Shared.ORIGINAL);
    }

    private @Nullable Fault write(List<FlowFile> parts, JsonSink sink) {
        for (FlowFile part : parts) {
            try {
                conversion.copy(session, part, sink);
            } catch (DataException e) {
                return new Fault(part, e);
            }
        }
        sink.finish();
        return null;
    }

    /** Several bins may come of one split, so they do not take its name. */
    private String filename(List<FlowFile> parts, FlowFile merged) {
        Optional<String> name = switch (strategy) {
            case DEFRAGMENT -> common(parts, Attributes.ORIGINAL_FILENAME).or(() -> common(parts, Attributes.FILENAME));
            case EACH_FLOWFILE, BIN_PACKING ->
                parts.size() == 1 ? common(parts, Attributes.FILENAME) : Optional.empty();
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
                : "The set " + Excerpts.quoted(bad.getAttribute(Attributes.FRAGMENT_ID))
                        + " fails because of its fragment "
                        + bad.getAttribute(Attributes.FRAGMENT_INDEX).strip() + ". "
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
            failed.add(session.putAllAttributes(cleaned(part, false), attributes));
        }
        session.transfer(failed, Shared.FAILURE);
    }

    private FlowFile cleaned(FlowFile flowFile, boolean ofFragmentAttributes) {
        Set<String> stale = flowFile.getAttributes().keySet().stream()
                .filter(name -> Attributes.isOfOneRun(name) || (ofFragmentAttributes && name.startsWith("fragment.")))
                .collect(Collectors.toSet());
        return stale.isEmpty() ? flowFile : session.removeAllAttributes(flowFile, stale);
    }
}
