package io.datatransform.core.pipeline.tests.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.datatransform.core.format.Formats;
import io.datatransform.core.format.InputFormat;
import io.datatransform.core.format.csv.CsvFormat;
import io.datatransform.core.format.csv.Header;
import io.datatransform.core.format.json.JsonOptions;
import io.datatransform.core.format.json.TopLevelArray;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.record.Choice;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Suggestions;
import io.datatransform.core.record.Values;
import io.datatransform.core.schema.ColumnTypes;
import io.datatransform.core.text.BoundedRegex;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a test's input is read. The keys are the processor's properties in lower case with underscores, and have their
 * defaults.
 *
 * @param named null if the test names no format, so that it is JSON
 */
public record InputOptions(@Nullable InputFormat named, Formats source, boolean arrayIsOneRecord) {
    public static final String FORMAT = "input_format";
    private static final String TOP_LEVEL_ARRAY = "top_level_array";
    private static final String FIRST_LINE_PATTERN = "first_line_pattern";
    public static final List<String> KEYS = List.of(
            FORMAT,
            TOP_LEVEL_ARRAY,
            FIRST_LINE_PATTERN,
            "csv_separator",
            "csv_quote_character",
            "csv_escape_character",
            "csv_header",
            "csv_header_rows",
            "csv_skip_rows",
            "csv_skip_footer_rows",
            "csv_column_names",
            "csv_column_types",
            "csv_decimal_mark",
            "csv_null_values");

    /** As a test spells a property or one of its values: "Text Lines" is text_lines. */
    public static String spelling(String label) {
        return label.strip().toLowerCase(Locale.ROOT).replaceAll("[ -]", "_");
    }

    static InputOptions read(Keys keys) {
        InputFormat named = choice(keys, FORMAT, InputFormat.values());
        InputFormat format = requireNonNullElse(named, InputFormat.JSON);
        if (named != null || !keys.has(FORMAT)) {
            refuseKeysOfOtherFormats(keys, format);
        }
        boolean oneRecord = choice(keys, TOP_LEVEL_ARRAY, TopLevelArray.values()) == TopLevelArray.ONE_RECORD;
        Formats source = Formats.json(new JsonOptions(oneRecord));
        if (format == InputFormat.TEXT_LINES) {
            source = Formats.textLines(UTF_8, keys.text(FIRST_LINE_PATTERN, BoundedRegex::new));
        } else if (format == InputFormat.CSV) {
            try {
                source = Formats.csv(csv(keys));
            } catch (ConfigException e) {
                keys.refuse("csv_separator", e.problem());
            }
        }
        return new InputOptions(named, source, oneRecord);
    }

    private static void refuseKeysOfOtherFormats(Keys keys, InputFormat format) {
        for (String key : KEYS) {
            InputFormat needed = key.startsWith("csv_")
                    ? InputFormat.CSV
                    : key.equals(FIRST_LINE_PATTERN) ? InputFormat.TEXT_LINES : format;
            if (keys.has(key) && needed != format) {
                keys.refuse(
                        key,
                        "The key " + key + " needs '" + FORMAT + ": " + spelling(needed.label())
                                + "' in the same test.");
            }
        }
    }

    private static CsvFormat csv(Keys keys) {
        return new CsvFormat(
                keys.text("csv_separator", CsvFormat::character),
                requireNonNullElse(keys.text("csv_quote_character", CsvFormat::character), '"'),
                keys.text("csv_escape_character", CsvFormat::character),
                requireNonNullElse(choice(keys, "csv_header", Header.values()), Header.FIRST_ROW),
                keys.text("csv_header_rows", InputOptions::count),
                keys.text("csv_skip_rows", InputOptions::count),
                keys.text("csv_skip_footer_rows", InputOptions::count),
                lines(keys, "csv_column_names", CsvFormat::names),
                lines(keys, "csv_column_types", ColumnTypes::ofCells),
                keys.text("csv_decimal_mark", InputOptions::decimalMark),
                Set.copyOf(lines(keys, "csv_null_values", CsvFormat::list)),
                UTF_8,
                false);
    }

    /** The property's text, or a list of its lines. */
    private static <T> T lines(Keys keys, String key, Function<String, T> parser) {
        T read = keys.value(
                key,
                value -> parser.apply(
                        Values.asList(value).stream().map(Readers::scalar).collect(Collectors.joining("\n"))));
        return read == null ? parser.apply("") : read;
    }

    private static int count(String text) {
        if (!text.strip().matches("[0-9]{1,9}")) {
            throw new ConfigException("Found " + Excerpts.quoted(text) + " where a whole number from 0 should be.");
        }
        return Integer.parseInt(text.strip());
    }

    private static char decimalMark(String text) {
        if (!text.equals(".") && !text.equals(",")) {
            throw new ConfigException("Write \".\" or \",\".");
        }
        return text.charAt(0);
    }

    private static <C extends Choice> @Nullable C choice(Keys keys, String key, C[] choices) {
        List<String> known =
                Stream.of(choices).map(each -> spelling(each.label())).toList();
        return keys.text(key, text -> {
            int index = known.indexOf(spelling(text));
            if (index < 0) {
                throw new ConfigException("Found " + Excerpts.quoted(text) + ". " + Suggestions.forName(text, known));
            }
            return choices[index];
        });
    }
}
