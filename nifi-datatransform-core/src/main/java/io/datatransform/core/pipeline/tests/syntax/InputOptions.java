package io.datatransform.core.pipeline.tests.syntax;

import static java.util.Objects.requireNonNullElse;

import io.datatransform.core.config.InputConfig;
import io.datatransform.core.config.Property;
import io.datatransform.core.config.PropertyValues;
import io.datatransform.core.format.Formats;
import io.datatransform.core.format.InputFormat;
import io.datatransform.core.pipeline.api.Readers;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Suggestions;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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
    /** All but the character set, since the input is text already. */
    public static final List<Property> PROPERTIES = Stream.concat(
                    InputConfig.ANY_FORMAT.stream(), Stream.of(InputConfig.TOP_LEVEL_ARRAY))
            .filter(property -> !property.name().endsWith(Setting.INPUT_CHARACTER_SET.label()))
            .toList();

    public static final List<String> KEYS =
            PROPERTIES.stream().map(InputOptions::keyOf).toList();
    public static final String FORMAT = keyOf(InputConfig.INPUT_FORMAT);

    private record Given(Map<Property, String> texts) implements PropertyValues {
        @Override
        public String text(Property property) {
            return texts.getOrDefault(property, requireNonNullElse(property.defaultValue(), ""));
        }

        @Override
        public long bytes(Property property) {
            return Limits.DEFAULT_RECORD_BYTES;
        }
    }

    /** As a test spells a property or one of its values: "Text Lines" is text_lines. */
    public static String spelling(String label) {
        return label.strip().toLowerCase(Locale.ROOT).replaceAll("[ -]", "_");
    }

    static InputOptions read(Keys keys) {
        Given given = new Given(new HashMap<>());
        for (Property property : PROPERTIES) {
            String text = keys.value(keyOf(property), value -> checked(property.kind(), value));
            if (text != null) {
                given.texts().put(property, text);
                checkDependency(property, given, keys);
            }
        }
        InputFormat format = InputConfig.format(given);
        Formats source;
        try {
            source = InputConfig.source(format, given);
        } catch (ConfigException e) {
            keys.refuse(FORMAT, e.problem());
            source = InputConfig.source(InputFormat.JSON, given);
        }
        return new InputOptions(keys.has(FORMAT) ? format : null, source, given.arraysAreRecords());
    }

    private static String keyOf(Property property) {
        return spelling(property.name());
    }

    private static void checkDependency(Property property, Given given, Keys keys) {
        Property.Dependency needed = property.dependency();
        if (needed == null || needed.labels().contains(given.text(needed.on()))) {
            return;
        }
        boolean isNamedAlready = keys.has(keyOf(needed.on())) && !given.texts().containsKey(needed.on());
        if (!isNamedAlready) {
            keys.refuse(
                    keyOf(property),
                    "The key " + keyOf(property) + " needs '" + keyOf(needed.on()) + ": "
                            + spelling(needed.labels().get(0)) + "' in the same test.");
        }
    }

    /** The property's text. A list stands for its lines. */
    private static String checked(Property.Kind kind, Value written) {
        String text = Values.asList(written).stream().map(Readers::scalar).collect(Collectors.joining("\n"));
        if (kind instanceof Property.Choices choices) {
            List<String> known =
                    choices.labels().stream().map(InputOptions::spelling).toList();
            if (!known.contains(spelling(text))) {
                throw new ConfigException("Found " + Excerpts.quoted(text) + ". " + Suggestions.forName(text, known));
            }
            return choices.labels().get(known.indexOf(spelling(text)));
        }
        if (kind instanceof Property.Text any) {
            any.parser().apply(text);
        } else if (kind instanceof Property.WholeNumber number && !number.takes(text)) {
            throw new ConfigException(
                    "Found " + Excerpts.quoted(text) + " where a whole number from " + number.least() + " should be.");
        }
        return text;
    }
}
