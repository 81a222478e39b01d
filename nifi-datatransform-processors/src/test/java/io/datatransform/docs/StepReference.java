package io.datatransform.docs;

import io.datatransform.core.pipeline.CommonOptions;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.steps.StepTypes;
import java.util.List;
import java.util.stream.Collectors;

/** The reference of all steps, from their declarations. */
final class StepReference {
    private StepReference() {}

    /** @param level the marks of the top heading */
    static String markdown(String level) {
        StringBuilder page = new StringBuilder(level + " Steps\n\n");
        page.append(
                "Defaults are in **bold**. A `field` is a path. One with a wildcard may match nothing, and the wildcards of a `target_field`\n"
                        + "line up with those of its `field`. Every step takes these options:\n");
        page.append(table(CommonOptions.ALL));
        for (StepType type : StepTypes.ALL) {
            page.append("\n" + level + "# " + type.name() + "\n\n" + type.description() + "\n" + table(type.options()));
            page.append(type.examples().stream()
                    .map(example -> example(type, example))
                    .collect(Collectors.joining("\n", "\n```yaml\n", "```\n")));
        }
        return page.toString();
    }

    static String step(StepType type, StepType.Example example) {
        return "- " + type.name() + ": " + example.options();
    }

    private static String example(StepType type, StepType.Example example) {
        return step(type, example) + "\n"
                + example.input().replaceAll("(?m)^", "# in:    ") + "\n"
                + example.result().replaceAll("(?m)^", example.fails() ? "# error: " : "# out:   ")
                + (example.fails() ? " …\n" : "\n");
    }

    private static String table(List<Option<?>> options) {
        return options.isEmpty()
                ? ""
                : options.stream()
                        .map(StepReference::row)
                        .collect(Collectors.joining("", "\n| Option | | Meaning |\n|---|---|---|\n", ""));
    }

    private static String row(Option<?> option) {
        String preset = option.required()
                ? "required"
                : option.preset() == null ? "" : "**`" + option.preset().text() + "`**";
        return ReferencePage.row("`" + option.name() + "`", preset, option.description());
    }
}
