package io.datatransform.core.steps.fields;

import io.datatransform.core.jolt.JoltChain;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import java.util.List;

public final class JoltStep {
    private static final Option<JoltChain> SPEC = Option.required(
            "spec",
            (written, context) -> new JoltChain(written, context.parameters().values(), context.limits()),
            "A Jolt chain: a list of operations. Templates in it are not filled in; modify reads a parameter as `^name`.");

    public static final StepType TYPE = new StepType(
                    "jolt",
                    "Runs a Jolt chain of `shift`, `default`, `remove`, `sort`, `cardinality` and `modify-*` operations."
                            + " Numbers keep their digits, and functions calculate exactly.",
                    List.of(SPEC),
                    JoltStep::build)
            .example(
                    "{spec: [{operation: shift, spec: {cost: {\"*\": \"cost_&\"}}}]}",
                    "{'cost':{'net':25000000.50,'tax':0.10}}",
                    "{'cost_net':25000000.50,'cost_tax':0.10}")
            .example(
                    "{spec: [{operation: modify-overwrite-beta, spec: {top: \"=max(@(1,bids))\"}}]}",
                    "{'bids':[1.10,2.50]}",
                    "{'bids':[1.10,2.50],'top':2.50}")
            .failingExample(
                    "{spec: [{operation: shift, spec: {id: key}}]}", "{'name':'a'}", "The Jolt spec gives null");

    private JoltStep() {}

    private static Step build(Options options) {
        JoltChain chain = options.get(SPEC);
        return Step.of(document -> document.withRecord(chain.apply(document.record())));
    }
}
