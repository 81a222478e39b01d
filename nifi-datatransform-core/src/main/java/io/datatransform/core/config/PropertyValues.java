package io.datatransform.core.config;

import io.datatransform.core.format.json.TopLevelArray;
import io.datatransform.core.record.Choice;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Limits;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The values that a front end has for the properties. It has checked each against its {@link Property.Kind}. */
public interface PropertyValues {
    /** Empty if the property is not set, or the front end does not have it. */
    String text(Property property);

    long bytes(Property property);

    default boolean arraysAreRecords() {
        return choice(InputConfig.TOP_LEVEL_ARRAY, TopLevelArray.class) == TopLevelArray.ONE_RECORD;
    }

    default Limits limits() {
        return new Limits((int) bytes(InputConfig.MAX_RECORD_SIZE));
    }

    default <T> T parsed(Property property, Function<String, T> parser) {
        return parse(property.name(), text(property), parser);
    }

    default int integer(Property property) {
        return Integer.parseInt(text(property).strip());
    }

    default @Nullable Integer optionalInteger(Property property) {
        return text(property).isBlank() ? null : integer(property);
    }

    default <E extends Enum<E> & Choice> E choice(Property property, Class<E> type) {
        return labelled(text(property), type);
    }

    /** @throws ConfigException that names the property */
    static <T> T parse(String name, String text, Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (ConfigException e) {
            throw new ConfigException("The property " + name + " is not valid. " + e.problem());
        }
    }

    static <E extends Enum<E> & Choice> E labelled(String label, Class<E> type) {
        return Stream.of(type.getEnumConstants())
                .filter(constant -> constant.label().equals(label))
                .findFirst()
                .orElseThrow();
    }
}
