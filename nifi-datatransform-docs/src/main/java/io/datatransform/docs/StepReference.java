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

    /** For the manual: a list whose links lead to a section for each step. */
    static String page() {
        StringBuilder page = new StringBuilder("<!-- Generated from the steps' declarations. -->\n# Steps\n");
        for (StepFamily family : StepFamily.values()) {
            page.append("\n**" + family.title() + "**\n\n");
            for (StepType type : family.steps()) {
                page.append("- [`%s`](#%1$s): %s\n".formatted(type.name(), Sentences.first(type.description())));
            }
        }
        page.append("\n## Options of every step\n\n" + commonOptions());
        StepTypes.ALL.forEach(type -> page.append(
                "\n## " + type.name() + "\n\n" + type.description() + "\n" + examples(type) + table(type.options())));
        return page.toString();
    }

    /**
     * For NiFi's help: a list whose lines open in place. NiFi 2.x removes the targets of links within a page, and takes a
     * link to one for a route of its own.
     */
    static String foldedList() {
        StringBuilder page = new StringBuilder("## Steps\n\nClick a step to see an example and its options.\n\n");
        page.append(folded("Options of every step", commonOptions()));
        for (StepFamily family : StepFamily.values()) {
            page.append("### " + family.title() + "\n\n");
            for (StepType type : family.steps()) {
                String line = "**" + type.name() + "**: " + Sentences.first(type.description());
                page.append(folded(
                        line,
                        Sentences.afterFirst(type.description()) + "\n" + examples(type) + table(type.options())));
            }
        }
        // NiFi does not serve the manual, so a link to one of its pages would lead nowhere.
        return page.toString().replaceAll("\\[([^]]+)]\\(([\\w-]+\\.md)[^)]*\\)", "$1 (`docs/$2` in the manual)");
    }

    private static String folded(String line, String body) {
        return "<details><summary>%s</summary>\n\n%s\n\n</details>\n\n".formatted(Html.ofLine(line), body.strip());
    }

    private static String commonOptions() {
        return "Defaults are in **bold**. A `field` is a path. One with a wildcard may match nothing, and the wildcards of a `target_field`\n"
                + "line up with those of its `field`.\n" + table(CommonOptions.ALL);
    }

    private static String examples(StepType type) {
        return type.examples().stream()
                .map(example -> example(type, example))
                .collect(Collectors.joining("\n", "\n```yaml\n", "```\n"));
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
