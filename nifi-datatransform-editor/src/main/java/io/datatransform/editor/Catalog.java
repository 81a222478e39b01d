package io.datatransform.editor;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.datatransform.core.pipeline.CommonOptions;
import io.datatransform.core.pipeline.api.OneOf;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.pipeline.api.UsualNames;
import io.datatransform.core.pipeline.text.Definition;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.steps.StepTypes;
import io.datatransform.core.steps.grok.GrokStep;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All steps, for completion and help; {@code catalog.js} has the same types. It is a file in the WAR because NiFi lets
 * the page ask a processor nothing while it runs.
 */
public record Catalog(List<Step> steps, List<StepOption> commonOptions, Map<String, String> grokPatterns) {

    /** @param otherNames what other tools call it */
    public record Step(
            String name,
            String description,
            List<String> otherNames,
            List<StepOption> options,
            List<Example> examples) {}

    /**
     * @param values empty unless it takes one of some words
     * @param shape "list", "map" or "text", as the examples write it
     */
    public record StepOption(
            String name,
            String description,
            boolean required,
            @Nullable String preset,
            List<String> values,
            String shape) {}

    /** The step's options are given in both syntaxes. */
    public record Example(String yaml, String json, String input, String result, boolean fails) {}

    /** @param arguments the file to write */
    public static void main(String[] arguments) throws IOException {
        Catalog catalog = new Catalog(
                StepTypes.ALL.stream().map(Catalog::step).toList(),
                options(CommonOptions.ALL, List.of()),
                GrokStep.builtInPatterns());
        Path file = Path.of(arguments[0]).toAbsolutePath();
        Files.createDirectories(file.getParent());
        new ObjectMapper().writeValue(file.toFile(), catalog);
    }

    private static Step step(StepType type) {
        return new Step(
                type.name(),
                type.description(),
                UsualNames.othersFor(type.name()),
                options(
                        type.options(),
                        type.examples().stream().map(Catalog::optionsOf).toList()),
                type.examples().stream()
                        .map(example -> new Example(
                                example.options(),
                                optionsOf(example).toString(),
                                example.input(),
                                example.result(),
                                example.fails()))
                        .toList());
    }

    private static JsonObject optionsOf(StepType.Example example) {
        return (JsonObject) Definition.parse("Example", example.options()).root();
    }

    private static List<StepOption> options(List<Option<?>> options, List<JsonObject> examples) {
        return options.stream()
                .map(option -> new StepOption(
                        option.name(),
                        option.description(),
                        option.required(),
                        option.preset() == null ? null : option.preset().text(),
                        values(option),
                        shape(option, examples)))
                .toList();
    }

    private static List<String> values(Option<?> option) {
        if (option.reader() instanceof OneOf<?> choice) {
            return List.copyOf(choice.constants().keySet());
        }
        boolean flag = option.preset() instanceof JsonLiteral preset && !preset.isNull();
        return flag ? List.of("true", "false") : List.of();
    }

    private static String shape(Option<?> option, List<JsonObject> examples) {
        List<Value> written = examples.stream()
                .map(example -> example.get(JsonString.of(option.name())))
                .filter(Objects::nonNull)
                .toList();
        if (!written.isEmpty() && written.stream().allMatch(JsonArray.class::isInstance)) {
            return "list";
        }
        return !written.isEmpty() && written.stream().allMatch(JsonObject.class::isInstance) ? "map" : "text";
    }
}
