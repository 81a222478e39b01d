package io.datatransform.core.schema;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The property Column Types: a name and a type on each line. Names match in any letter case. */
public final class ColumnTypes {
    /** Commas may separate entries too, and a name may hold both a comma and a colon. */
    private static final Pattern ENTRY =
            Pattern.compile("\\G\\s*+(.+?)\\s*+:\\s*+(\\w++\\s*+(?:\\([^)]*+\\))?)\\s*+(?:[,;]|$)");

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
