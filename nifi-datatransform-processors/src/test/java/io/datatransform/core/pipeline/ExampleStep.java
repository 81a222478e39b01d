package io.datatransform.core.pipeline;

import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.steps.StepTypes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** A step as its own example writes it, to be varied by tests that no step may escape. */
public record ExampleStep(StepType type, Map<String, Object> options, List<String> records) {
    private static final Set<String> PATH_OPTIONS = Set.of("field", "target_field", "copy_from", "path", "fields");

    public static List<String> allNames() {
        return StepTypes.ALL.stream().map(StepType::name).toList();
    }

    @SuppressWarnings("unchecked")
    public static List<ExampleStep> of(String name) {
        StepType type = StepTypes.named(name);
        Load yaml = new Load(LoadSettings.builder().build());
        return type.examples().stream()
                .map(example -> new ExampleStep(
                        type,
                        (Map<String, Object>) yaml.loadFromString(example.options()),
                        example.input().lines().toList()))
                .toList();
    }

    public boolean takes(String option) {
        return type.options().stream().anyMatch(each -> each.name().equals(option));
    }

    /** @param value null to leave the option out */
    public ExampleStep with(String option, Object value) {
        Map<String, Object> changed = new LinkedHashMap<>(options);
        changed.compute(option, (name, old) -> value);
        return new ExampleStep(type, changed, records);
    }

    public ExampleStep withPaths(UnaryOperator<String> change) {
        Map<String, Object> changed = new LinkedHashMap<>(options);
        changed.replaceAll((name, value) -> !PATH_OPTIONS.contains(name)
                ? value
                : value instanceof List<?> paths
                        ? paths.stream()
                                .map(path -> change.apply(path.toString()))
                                .toList()
                        : value instanceof String path ? change.apply(path) : value);
        return new ExampleStep(type, changed, records);
    }

    /** A pipeline of this one step. */
    public String pipeline() {
        return new Dump(DumpSettings.builder().build()).dumpToString(List.of(Map.of(type.name(), options)));
    }
}
