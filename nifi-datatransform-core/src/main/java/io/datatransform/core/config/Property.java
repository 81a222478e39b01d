package io.datatransform.core.config;

import io.datatransform.core.record.Choice;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a user can set. Saved flows hold its name, so that never changes.
 *
 * @param description may hold references, as {@link Wording} explains
 * @param defaultValue null if it may be unset
 */
public record Property(
        String name,
        String description,
        Kind kind,
        @Nullable String defaultValue,
        @Nullable Dependency dependency) {
    /** What values it takes. */
    public sealed interface Kind {}

    /** @param parser throws ConfigException for text that it does not take */
    public record Text(Function<String, ?> parser) implements Kind {}

    /** Names of files or folders. They are read before any record, so they cannot depend on a FlowFile. */
    public record Files(boolean several) implements Kind {}

    public record Choices(List<String> labels) implements Kind {}

    public record WholeNumber(int least) implements Kind {
        public boolean takes(String text) {
            return text.matches("[0-9]{1,9}") && Integer.parseInt(text) >= least;
        }
    }

    public record DataSize(long mostBytes) implements Kind {}

    /** A property applies only while this other one has one of these values. */
    public record Dependency(Property on, List<String> labels) {}

    static Property of(String name, Kind kind, String description) {
        return new Property(name, description, kind, null, null);
    }

    static Property text(String name, Function<String, ?> parser, String description) {
        return of(name, new Text(parser), description);
    }

    public static <E extends Enum<E> & Choice> Property choice(String name, E defaultValue, String description) {
        Choices all = new Choices(labels(defaultValue.getDeclaringClass().getEnumConstants()));
        return of(name, all, description).withDefault(defaultValue.label());
    }

    Property withDefault(String value) {
        return new Property(name, description, kind, value, dependency);
    }

    Property prefixed(String prefix) {
        return new Property(prefix + name, description, kind, defaultValue, dependency);
    }

    Property onlyWith(Property other, Choice... values) {
        return new Property(name, description, kind, defaultValue, new Dependency(other, labels(values)));
    }

    private static List<String> labels(Choice[] choices) {
        return Stream.of(choices).map(Choice::label).toList();
    }
}
