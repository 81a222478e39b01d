package io.datatransform.core.io;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.Value;
import io.datatransform.core.schema.TypeTracker;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The one loop: it takes each record through the stage to the sinks of its routes, or else to the rejects. */
final class Run implements Emitter {
    private final Flow flow;
    private final RunContext context;
    private final Stage stage;
    private final Rejects rejects;
    private final Preview preview;
    private final Sink main;
    private final Map<Route, Sink> sinks = new LinkedHashMap<>();
    private final List<Result> held = new ArrayList<>();
    private @Nullable InputRecord current;
    private boolean holding;
    private boolean hasWritten;

    /** Null unless the records have come with types from the first on. */
    private @Nullable Map<Route, TypeTracker> types;

    private record Result(Route route, Value value) {}

    Run(Flow flow, RunContext context) {
        this.flow = flow;
        this.context = context;
        this.stage = flow.stage().start(context);
        this.rejects = new Rejects(flow.errorHandling(), context);
        this.preview = new Preview(flow.previewLength());
        this.main = flow.sinks().open(Route.MAIN, false, context);
        sinks.put(Route.MAIN, main);
    }

    void read(List<Content> contents) {
        try {
            for (Content content : contents) {
                read(stage.needsFirstPass() ? firstPass(context.reopenable(content)) : content);
            }
            finish();
        } catch (DataException | Flow.StartOver e) {
            sinks.values().forEach(Sink::abort);
            rejects.abort();
            throw e;
        }
    }

    @Override
    public void emit(Route route, Value result) {
        if (holding) {
            held.add(new Result(route, result));
        } else {
            write(route, result);
        }
    }

    @Override
    public boolean holdsResults() {
        return holding;
    }

    @Override
    public void stopHolding() {
        if (held.size() > 1) {
            held.stream()
                    .collect(Collectors.groupingBy(
                            Result::route, LinkedHashMap::new, Collectors.mapping(Result::value, Collectors.toList())))
                    .forEach((route, results) -> sinkOf(route).check(results));
        }
        for (Result result : held) {
            write(result.route(), result.value());
            holding = false;
        }
        held.clear();
        holding = false;
    }

    private Content firstPass(Content content) {
        try (Source source = flow.source().open(content, context)) {
            for (Item item = source.next(); item != null; item = source.next()) {
                if (item instanceof InputRecord record) {
                    firstPass(record);
                }
            }
        }
        return content;
    }

    private void firstPass(InputRecord record) {
        try {
            stage.firstPass(record);
        } catch (DataException e) {
            // The second pass meets the error of a record again, and rejects it then.
            if (e instanceof FatalDataException) {
                throw e.inRecord(record.number());
            }
        }
    }

    private void read(Content content) {
        try (Source source = flow.source().open(content, context)) {
            if (source.hasTypes() && !hasWritten) {
                types = new HashMap<>();
            }
            if (!source.hasFrames()) {
                main.frame(Item.Frame.NONE);
            }
            for (Item item = source.next(); item != null; item = source.next()) {
                if (item instanceof InputRecord record) {
                    process(record);
                } else if (item instanceof Item.Malformed malformed) {
                    reject(malformed.original(), malformed.error());
                } else {
                    main.frame((Item.Frame) item);
                }
            }
        }
    }

    private void process(InputRecord record) {
        OriginalText original = record.original();
        current = record;
        holding = rejects.areAllowed() && original != null;
        context.budget().start();
        try {
            stage.apply(record, this);
            if (holding) {
                stopHolding();
            }
        } catch (DataException e) {
            e.inRecord(record.number());
            if (e instanceof FatalDataException || !holding) {
                throw e;
            }
            held.clear();
            reject(requireNonNull(original), e);
            return;
        }
        for (RunState state : context.states()) {
            state.recordDone();
        }
    }

    private void write(Route route, Value result) {
        Sink sink = sinkOf(route);
        sink.write(result);
        hasWritten = true;
        if (types != null && sink.passesTypesOn()) {
            types.computeIfAbsent(route, absent -> new TypeTracker()).see(result);
        }
        preview.offer(requireNonNull(current).value(), result);
    }

    private Sink sinkOf(Route route) {
        return route == Route.MAIN
                ? main
                : sinks.computeIfAbsent(
                        route,
                        absent ->
                                flow.sinks().open(route, requireNonNull(current).inArray(), context));
    }

    private void reject(OriginalText original, DataException error) {
        rejects.add(original, error);
        context.states().forEach(state -> state.recordRejected(error));
    }

    private Map<String, String> attributesOf(Route route) {
        TypeTracker tracker = types == null ? null : types.get(route);
        String text = tracker == null ? "" : tracker.text();
        return text.isEmpty() ? Map.of() : Map.of(AttributeNames.COLUMN_TYPES, text);
    }

    private void finish() {
        context.states().forEach(RunState::finish);
        sinks.forEach((route, sink) -> sink.finish(attributesOf(route)));
        rejects.finish();
        preview.reportTo(context);
        List<String> unmatched = context.unmatchedPaths().all();
        if (!unmatched.isEmpty()) {
            context.putAttribute(AttributeNames.PATHS_UNMATCHED, String.join(", ", unmatched));
            List<String> news = context.unmatchedPaths().reportNew();
            if (!news.isEmpty()) {
                context.warn(String.join(" ", news));
            }
        }
    }
}
