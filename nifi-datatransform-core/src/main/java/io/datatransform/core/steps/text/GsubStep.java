package io.datatransform.core.steps.text;

import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Limits;
import io.datatransform.core.text.BoundedRegex;

public final class GsubStep {
    private static final Option<BoundedRegex> PATTERN =
            Option.required("pattern", Readers.parsed(BoundedRegex::new), "A regular expression in Java's syntax.");
    private static final Option<String> REPLACEMENT = Option.required(
            "replacement",
            Readers::text,
            "The text that replaces each match. `$1` and `${name}` are groups, and `\\$` is a dollar sign.");

    public static final StepType TYPE = new StepType(
                    "gsub",
                    "Replaces what a regular expression matches in a string, or in each string of an array.",
                    FieldChange.optionsWith(PATTERN, REPLACEMENT),
                    GsubStep::build)
            .example(
                    "{field: phone, pattern: '(\\d{3})-\\d{4}', replacement: '$1-****'}",
                    "{'phone':'010-1234-5678'}", "{'phone':'010-****-5678'}");

    private GsubStep() {}

    private static Step build(Options options) {
        BoundedRegex pattern = options.get(PATTERN);
        String replacement = options.get(REPLACEMENT);
        Limits limits = options.context().limits();
        try {
            // With an empty alternative it matches at once, and has the same groups.
            new BoundedRegex("|" + pattern.regex()).replaceAll("", replacement, limits);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new ConfigException(
                    "The replacement " + Excerpts.quoted(replacement)
                            + " names a group that the pattern does not have, or ends in \\ or $. Write a dollar sign as \\$ and a backslash as \\\\.");
        }
        return FieldChange.ofText(options, text -> pattern.replaceAll(text, replacement, limits));
    }
}
