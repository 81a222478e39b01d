package io.datatransform.core.steps.parse;

import io.datatransform.core.pipeline.api.BuildContext;
import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.pipeline.api.Field;
import io.datatransform.core.pipeline.api.FieldChange;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.pipeline.api.Options;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.pipeline.api.Step;
import io.datatransform.core.pipeline.api.StepType;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import java.util.List;

public final class CsvStep {
    private static final Option<List<Field>> TARGET_FIELDS = Option.required(
            "target_fields", CsvStep::targets, "A field for each cell, in their order. Further cells are not read.");
    private static final Option<Character> SEPARATOR =
            Option.preset("separator", ",", Readers.parsed(CsvStep::character), "The character between cells.");
    private static final Option<Character> QUOTE =
            Option.preset("quote", "\"", Readers.parsed(CsvStep::character), "The character around a quoted cell.");
    private static final Option<Boolean> TRIM = Option.flag(
            "trim",
            false,
            "Whether spaces and tabs around a cell without quotes are removed. Those at the end of the line stay.");
    private static final Option<Value> EMPTY_VALUE = Option.optional(
            "empty_value",
            Readers::constant,
            "The value for an empty cell. If not set, an empty cell sets no field. A separator at the end of the line does not start a cell.");

    public static final StepType TYPE = new StepType(
                    "csv",
                    "Extracts fields from a string that holds one line of CSV. For whole files, set Input Format to CSV.",
                    List.of(
                            FieldChange.FIELD,
                            TARGET_FIELDS,
                            SEPARATOR,
                            QUOTE,
                            TRIM,
                            EMPTY_VALUE,
                            FieldChange.IGNORE_MISSING),
                    CsvStep::build)
            .example(
                    "{field: row, target_fields: [id, note, place.city], separator: ';'}",
                    "{'row':'7;;Seoul'}",
                    "{'row':'7;;Seoul','id':'7','place':{'city':'Seoul'}}");

    private CsvStep() {}

    private static Step build(Options options) {
        List<Field> targets = options.get(TARGET_FIELDS);
        char separator = options.get(SEPARATOR);
        char quote = options.get(QUOTE);
        boolean trim = options.get(TRIM);
        Value empty = options.find(EMPTY_VALUE);
        if (separator == quote) {
            throw new ConfigException("The separator and the quote are the same character. Change one of them.");
        }
        return TextToFields.step(options, (text, document) -> {
            CsvLine line = new CsvLine(text.text(), separator, quote, trim);
            Document changed = document;
            for (Field target : targets) {
                String cell = line.nextCell();
                if (cell == null) {
                    break;
                }
                Value value = cell.isEmpty() ? empty : JsonString.of(cell);
                changed = value == null ? changed : target.set(changed, value);
            }
            return changed;
        });
    }

    private static List<Field> targets(Value written, BuildContext context) {
        List<Field> targets = Readers.list(written, context).stream()
                .map(name -> TextToFields.named(Readers.scalar(name), context))
                .toList();
        if (targets.isEmpty()) {
            throw new ConfigException("The list is empty. Name a field for each cell.");
        }
        return targets;
    }

    private static Character character(String text) {
        if (text.length() != 1) {
            throw new ConfigException("Found " + Excerpts.quoted(text)
                    + " where one character should be. Write a tab as \"\\t\", in double quotes.");
        }
        return text.charAt(0);
    }
}
