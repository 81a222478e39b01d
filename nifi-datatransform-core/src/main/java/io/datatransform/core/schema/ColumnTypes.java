package io.datatransform.core.schema;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The property Column Types: a name and a type on each line. Names match in any letter case. */
public final class ColumnTypes {
    /** Commas may separate entries too, and a name may hold both a comma and a colon. */
    private static final Pattern ENTRY =
            Pattern.compile("\\G\\s*+(.+?)\\s*+:\\s*+(\\w++\\s*+(?:\\([^)]*+\\))?)\\s*+(?:[,;]|$)");

    /** Matching takes quadratic time at worst. */
    private static final int MAX_CARRIED_LINE = 10_000;

    private final Map<String, Entry> byLowerCase = new LinkedHashMap<>();

    public record Entry(String name, ColumnType type) {}

    public ColumnTypes(String text) {
        text.lines().filter(line -> !line.isBlank()).map(String::strip).forEach(this::addLine);
    }

    public @Nullable ColumnType of(String name) {
        Entry entry = byLowerCase.get(name.toLowerCase(Locale.ROOT));
        return entry == null ? null : entry.type();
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

    private void addLine(String line) {
        Matcher matcher = ENTRY.matcher(line);
        int end = 0;
        while (matcher.find()) {
            String name = matcher.group(1).replaceFirst("^([\"'`])(.*)\\1$", "$2");
            if (byLowerCase.put(name.toLowerCase(Locale.ROOT), new Entry(name, ColumnType.parse(matcher.group(2))))
                    != null) {
                throw new ConfigException("The column " + Excerpts.quoted(name) + " has two types. Remove one.");
            }
            end = matcher.end();
        }
        if (end < line.length()) {
            throw new ConfigException("The line " + Excerpts.quoted(line)
                    + " is not a name, a colon and a type, as in 'price: decimal(12,2)'.");
        }
    }
}
