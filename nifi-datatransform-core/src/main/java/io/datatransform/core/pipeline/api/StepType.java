package io.datatransform.core.pipeline.api;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * All there is to one kind of step. The reference is generated from it, and its examples run as tests.
 *
 * @param description in Markdown, as are those of the options
 */
public record StepType(
        String name,
        String description,
        List<Option<?>> options,
        Function<Options, Step> builder,
        List<Example> examples) {
    /**
     * @param options in YAML, on one line
     * @param result the records that come out, one a line; or, if it fails, the error's message
     */
    public record Example(String options, String input, String result, boolean fails) {}

    public StepType(String name, String description, List<Option<?>> options, Function<Options, Step> builder) {
        this(name, description, options, builder, List.of());
    }

    /** The records are JSON with ' for ", which is easier to read in Java. */
    public StepType example(String written, String input, String output) {
        return plus(new Example(written, input.replace('\'', '"'), output.replace('\'', '"'), false));
    }

    /** @param problem how the message starts, after the place */
    public StepType failingExample(String written, String input, String problem) {
        return plus(new Example(written, input.replace('\'', '"'), problem, true));
    }

    private StepType plus(Example example) {
        return new StepType(
                name,
                description,
                options,
                builder,
                Stream.concat(examples.stream(), Stream.of(example)).toList());
    }
}
