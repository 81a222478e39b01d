package io.datatransform.cli;

import io.datatransform.core.config.OutputConfig;
import io.datatransform.core.config.PropertyValues;
import io.datatransform.core.io.Route;
import io.datatransform.core.pipeline.Pipeline;
import io.datatransform.core.pipeline.api.Parameters;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags for what a processor builds its pipeline with: parameters and routes. A test brings its own. */
final class SetupFlags {
    @Option(
            names = "--param",
            paramLabel = "NAME=VALUE",
            order = 10,
            description = "A parameter: {{params.NAME}} in an option, params.NAME in a condition. May be repeated.")
    private List<String> parameters = new ArrayList<>();

    @Option(
            names = "--routes",
            paramLabel = "NAMES",
            order = 11,
            description =
                    "The only routes that steps may name, separated by commas, as in the processor. Default: any name.")
    private @Nullable String routes;

    /** @param withFiles routes that the user has named in another way */
    Pipeline.Setup setup(PropertyValues values, Set<String> withFiles) {
        Set<String> names = new TreeSet<>(routes == null ? Set.of(Route.ANY_NAME) : OutputConfig.routeNames(routes));
        names.addAll(withFiles);
        return new Pipeline.Setup(
                Parameters.ofTexts(
                        Flags.byName("--param", "NAME=VALUE, as in --param region=eu", parameters), Set.of(), Set.of()),
                values.limits(),
                values.arraysAreRecords(),
                OutputConfig.checkedRoutes(names));
    }
}
