package io.datatransform.cli;

import io.datatransform.core.config.InputConfig;
import io.datatransform.core.config.PipelineConfig;
import io.datatransform.core.config.Property;
import io.datatransform.core.config.PropertyValues;
import io.datatransform.core.config.TableConfig;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Setting;
import io.datatransform.core.text.ByteSizes;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgGroupSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.ISetter;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.TypeConversionException;

/** Makes a flag of each property that is shared with the processors, and holds the values that were given. */
final class Flags implements PropertyValues {
    static final List<Property> INPUT = Stream.concat(
                    InputConfig.ANY_FORMAT.stream(),
                    Stream.of(InputConfig.TOP_LEVEL_ARRAY, InputConfig.MAX_RECORD_SIZE))
            .toList();
    static final List<Property> TABLE = Stream.of(
                    List.of(TableConfig.PARTITION_FIELDS),
                    TableConfig.COLUMNS,
                    List.of(TableConfig.COMPRESSION, TableConfig.MAX_PARTITIONS))
            .flatMap(List::stream)
            .toList();

    /** By the property's name. */
    private final Map<String, String> given = new HashMap<>();

    static Stream<Property> all() {
        return Stream.of(PipelineConfig.ALL, INPUT, TABLE).flatMap(List::stream);
    }

    void addTo(CommandSpec command, String heading, List<Property> properties) {
        ArgGroupSpec.Builder group = ArgGroupSpec.builder()
                .heading("%n" + heading + "%n")
                .validate(false)
                .order(command.argGroups().size());
        properties.forEach(property -> group.addArg(flagOf(property).build()));
        command.addArgGroup(group.build());
    }

    OptionSpec.Builder flagOf(Property property) {
        return OptionSpec.builder(FlagWording.flag(property.name()))
                .type(isRepeatable(property) ? String[].class : String.class)
                .paramLabel(label(property.kind()))
                .description(help(property).replace("%", "%%"))
                .converters(typed -> checked(property.kind(), typed))
                .hasInitialValue(false)
                .setter(new ISetter() {
                    @Override
                    public <T> T set(T value) {
                        if (value instanceof String[] more) {
                            given.merge(property.name(), String.join("\n", more), (old, added) -> old + "\n" + added);
                        } else {
                            given.compute(property.name(), (name, old) -> (String) value);
                        }
                        return value;
                    }
                });
    }

    boolean isGiven(Property property) {
        return given.containsKey(property.name());
    }

    /** The same values, with another default for one setting. */
    Flags withDefault(Setting setting, String value) {
        Flags changed = new Flags();
        changed.given.putAll(given);
        changed.given.putIfAbsent(setting.prefix() + setting.label(), value);
        return changed;
    }

    @Override
    public String text(Property property) {
        return given.getOrDefault(property.name(), Objects.requireNonNullElse(property.defaultValue(), ""));
    }

    @Override
    public <T> T parsed(Property property, Function<String, T> parser) {
        try {
            return parser.apply(text(property));
        } catch (ConfigException e) {
            throw e.at(FlagWording.flag(property.name()));
        }
    }

    @Override
    public long bytes(Property property) {
        return ByteSizes.parse(text(property));
    }

    private static boolean isRepeatable(Property property) {
        return property.kind() instanceof Property.Files files && files.several();
    }

    private static String label(Property.Kind kind) {
        if (kind instanceof Property.Files) {
            return "PATH";
        }
        if (kind instanceof Property.Choices) {
            return "CHOICE";
        }
        return kind instanceof Property.Text ? "TEXT" : kind instanceof Property.DataSize ? "SIZE" : "N";
    }

    private static String help(Property property) {
        String help = FlagWording.FLAGS.apply(property.description()).replace("FlowFile", "input");
        String preset = property.defaultValue();
        if (property.kind() instanceof Property.Choices choices) {
            help = "One of " + listed(choices) + ". " + help;
            preset = preset == null ? null : FlagWording.spelling(preset);
        }
        if (property == InputConfig.INPUT_FORMAT) {
            return help + " Default: by the file's ending, and otherwise " + preset + ".";
        }
        if (isRepeatable(property)) {
            return help + " May be repeated.";
        }
        return preset == null ? help : help + " Default: " + preset;
    }

    private static String listed(Property.Choices choices) {
        return choices.labels().stream()
                .map(label -> label.length() == 1 ? "'" + label + "'" : FlagWording.spelling(label))
                .collect(Collectors.joining(", "));
    }

    /**
     * The values of a flag such as --param. Picocli's own maps give quotes a meaning, and keep the last of two values.
     *
     * @param form as in NAME=VALUE
     */
    static Map<String, String> byName(String flag, String form, List<String> typed) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String pair : typed) {
            String[] parts = pair.split("=", 2);
            if (parts.length < 2 || parts[0].isEmpty()) {
                throw new ConfigException(flag + " takes " + form + ".");
            }
            if (values.put(parts[0], parts[1]) != null) {
                throw new ConfigException(flag + " names " + Excerpts.quoted(parts[0]) + " twice. Keep one.");
            }
        }
        return values;
    }

    /** @return the value as a processor would have it */
    static String checked(Property.Kind kind, String typed) {
        if (kind instanceof Property.Choices choices) {
            return choices.labels().stream()
                    .filter(label -> FlagWording.spelling(label).equals(FlagWording.spelling(typed)))
                    .findFirst()
                    .orElseThrow(() -> wrong(typed, "one of " + listed(choices)));
        }
        if (kind instanceof Property.WholeNumber number && !number.takes(typed)) {
            throw wrong(typed, "a whole number from " + number.least());
        }
        try {
            if (kind instanceof Property.Text text) {
                text.parser().apply(typed);
            } else if (kind instanceof Property.DataSize size
                    && (ByteSizes.parse(typed) < 1 || ByteSizes.parse(typed) > size.mostBytes())) {
                throw wrong(typed, "a size from 1 B to " + Limits.size(size.mostBytes()));
            }
            return typed;
        } catch (ConfigException e) {
            throw new TypeConversionException(FlagWording.FLAGS.apply(e.problem()));
        } catch (DataException e) {
            throw wrong(typed, "a size such as 64MB");
        }
    }

    private static TypeConversionException wrong(String typed, String wanted) {
        return new TypeConversionException(Excerpts.quoted(typed) + " is not " + wanted + ".");
    }
}
