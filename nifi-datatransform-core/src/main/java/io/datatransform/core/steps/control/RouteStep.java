package io.datatransform.core.steps.control;

import io.datatransform.core.io.Route;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import java.util.List;

public final class RouteStep {
    private static final Option<Route> TO = Option.required("to", Readers::route, "One of the names in Routes.");

    public static final StepType TYPE = new StepType(
                    "route",
                    "Sends the record to another output. No later step runs for it.",
                    List.of(TO),
                    RouteStep::build)
            .example("{to: errors, if: ctx.status >= 500}", "{'status':200}\n{'status':503}", "{'status':200}");

    private RouteStep() {}

    private static Step build(Options options) {
        Route route = options.get(TO);
        return Step.of(document -> document.sentTo(route));
    }
}
