package io.datatransform.core.schema;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The property Column Types: a name and a type on each line. Names match in any letter case. */
public final class ColumnTypes {
    /** Commas may separate entries too, and a name may hold both a comma and a colon. */
    private static final Pattern ENTRY =
            Pattern.compile("\\G\\s*+(.+?)\\s*+:\\s*+(\\w++\\s*+(?:\\([^)]*+\\)|<[^:;]*>)?)\\s*+(?:[,;]|$)");

    private static final Pattern CONTAINER = Pattern.compile("(?:(array)<|map<string,)(.+)>");

    private static final Pattern KEY = Pattern.compile("\\[\\*]|[^.]+?(?=\\.|\\[\\*]|$)");

    /** Matching takes quadratic time at worst. */
    private static final int MAX_CARRIED_LINE = 10_000;

    private final Map<String, Entry> byLowerCase = new LinkedHashMap<>();

    private final Map<String, Container> containers = new HashMap<>();

    /** As the user wrote them, by their lower case. */
    private final Map<String, String> names = new LinkedHashMap<>();

    /** {@code tags: array<int>} gives the entry {@code tags[*]: int}. */
    public record Entry(String name, ColumnType type) {}

    enum Container {
        ARRAY,
        MAP,
        /** Its fields are inferred, or declared one by one. */
        STRUCT
    }

    public ColumnTypes(String text) {
        text.lines().filter(line -> !line.isBlank()).map(String::strip).forEach(this::addLine);
    }

    /** For the cells of a CSV file, which hold no arrays and no objects. */
    public static ColumnTypes ofCells(String text) {
        ColumnTypes types = new ColumnTypes(text);
        if (!types.containers.isEmpty()) {
            throw new ConfigException(
                    "A cell cannot be an array, a map or a struct. Make it a string, and read it with the json step of a pipeline.");
        }
        return types;
    }

    public @Nullable ColumnType of(String name) {
        Entry entry = byLowerCase.get(name.toLowerCase(Locale.ROOT));
        return entry == null ? null : entry.type();
    }

    @Nullable
    Container containerAt(String name) {
        return containers.get(name.toLowerCase(Locale.ROOT));
    }

    /** Of all declared places, arrays and maps included. */
    public Collection<String> names() {
        return names.values();
    }

    /** Whether a field of the struct at this place is declared. */
    boolean hasFieldsOf(String name) {
        String prefix = name.toLowerCase(Locale.ROOT) + ".";
        return names.keySet().stream().anyMatch(other -> other.startsWith(prefix));
    }

    /** The same types, with each key in their names spelt in another way. */
    public ColumnTypes respelt(UnaryOperator<String> spelling) {
        ColumnTypes other = new ColumnTypes("");
        names.forEach((lowerCase, name) -> {
            String respelt = KEY.matcher(name)
                    .replaceAll(key -> Matcher.quoteReplacement(
                            key.group().equals("[*]") ? key.group() : spelling.apply(key.group())));
            String known = other.claim(respelt);
            Optional.ofNullable(of(name)).ifPresent(type -> other.byLowerCase.put(known, new Entry(respelt, type)));
            Optional.ofNullable(containerAt(name)).ifPresent(container -> other.containers.put(known, container));
        });
        return other;
    }

    public Collection<Entry> entries() {
        return byLowerCase.values();
    }

    /** The text for these columns, without any whose name the syntax cannot hold. */
    public static String text(Map<String, ColumnType> types) {
        StringJoiner lines = new StringJoiner("\n");
        types.forEach((name, type) -> Stream.of(name, '"' + name + '"')
                .map(spelled -> spelled + ": " + type)
                .filter(line -> entriesOrNone(line).equals(List.of(new Entry(name, type))))
                .findFirst()
                .ifPresent(lines::add));
        return lines.toString();
    }

    /** For text that nobody can be asked to correct. */
    static List<Entry> entriesOrNone(String line) {
        try {
            return line.length() > MAX_CARRIED_LINE ? List.of() : List.copyOf(new ColumnTypes(line).entries());
        } catch (ConfigException e) {
            return List.of();
        }
    }

    /** @return the name in lower case */
    private String claim(String name) {
        String lowerCase = name.toLowerCase(Locale.ROOT);
        if (names.put(lowerCase, name) != null) {
            throw new ConfigException("The column " + Excerpts.quoted(name) + " has two types. Remove one.");
        }
        return lowerCase;
    }

    private void add(String name, String typed, int depth) {
        String lowerCase = claim(name);
        String type = typed.replaceAll("\\s", "").toLowerCase(Locale.ROOT);
        Matcher container = CONTAINER.matcher(type);
        if (type.equals("struct")) {
            containers.put(lowerCase, Container.STRUCT);
        } else if (!container.matches()) {
            byLowerCase.put(lowerCase, new Entry(name, ColumnType.parse(typed)));
        } else if (depth >= Inference.MAX_DEPTH) {
            throw new ConfigException(
                    "A type is nested more than " + Inference.MAX_DEPTH + " levels deep, which is the limit.");
        } else {
            containers.put(lowerCase, container.group(1) == null ? Container.MAP : Container.ARRAY);
            add(name + "[*]", container.group(2), depth + 1);
        }
    }

    private void addLine(String line) {
        Matcher matcher = ENTRY.matcher(line);
        int end = 0;
        while (matcher.find()) {
            String name = matcher.group(1).replaceFirst("^([\"'`])(.*)\\1$", "$2");
            add(name, matcher.group(2), 1);
            end = matcher.end();
        }
        if (end < line.length()) {
            throw new ConfigException("The line " + Excerpts.quoted(line)
                    + " is not a name, a colon and a type, as in 'price: decimal(12,2)'.");
        }
    }
}
