package io.datatransform.cli;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.io.Output;
import io.datatransform.core.io.Outputs;
import io.datatransform.core.io.Route;
import io.datatransform.core.io.Sink;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes each route of a run to its destination. A route that has none is printed, so that no record is lost in silence. */
final class RunOutputs implements Outputs {
    private final Destination main;
    private final Map<Route, Destination> others;
    private final InputFiles inputs;
    private final Consumer<String> printer;
    private final Map<Route, Long> printed = new LinkedHashMap<>();

    RunOutputs(Destination main, Map<Route, Destination> others, InputFiles inputs, Consumer<String> printer) {
        this.main = main;
        this.others = others;
        this.inputs = inputs;
        this.printer = printer;
    }

    Sink.Factory sinks(Sink.Factory ofMain, Sink.Factory ofRoutes) {
        return (route, inArray, run) -> {
            if (route == Route.MAIN) {
                return ofMain.open(route, inArray, run);
            }
            return others.containsKey(route)
                    ? ofRoutes.open(route, inArray, run)
                    : Sink.calling(record -> print(route, record));
        };
    }

    @Override
    public Output create(Route route) {
        return (route == Route.MAIN ? main : requireNonNull(others.get(route))).create();
    }

    @Override
    public Wording wording() {
        return FlagWording.FLAGS;
    }

    @Override
    public @Nullable String inputFile() {
        return inputs.current();
    }

    void finish() {
        others.values().forEach(Destination::writeEvenIfUnused);
    }

    /** A sentence for each place that records have gone to. */
    List<String> summary(boolean isTable) {
        List<String> lines = new ArrayList<>();
        lines.add("Read " + FlagWording.count(inputs.recordsRead(), "record") + " from " + inputs.description()
                + ". Wrote "
                + FlagWording.count(main.records(), "record") + " to " + main.name()
                + (isTable ? ", in " + FlagWording.count(main.outputs(), "Parquet file") : "") + ".");
        others.forEach((route, file) ->
                lines.add((route.equals(Route.REJECTED) ? "Rejected " : "The route " + route.name() + " got ")
                        + FlagWording.count(file.records(), "record") + ", in " + file.name() + "."));
        return lines;
    }

    /** A sentence for each route that has no file. */
    List<String> unsaved() {
        return printed.entrySet().stream()
                .map(each ->
                        "The route %1$s got %2$s, printed above and not saved. To save them, add --route-file %1$s=FILE."
                                .formatted(each.getKey().name(), FlagWording.count(each.getValue(), "record")))
                .toList();
    }

    private void print(Route route, Value record) {
        printed.merge(route, 1L, Long::sum);
        printer.accept("To " + route.name() + ": " + record);
    }
}
