package io.datatransform.core.jdbc;

import io.datatransform.core.jdbc.column.Column;
import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Suggestions;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The name of a table or column as a user typed it.
 *
 * @param exact whether it stood in quotes, so that its letter case counts
 */
record Name(String text, boolean exact) {
    private static final String QUOTED = "\"((?:[^\"]++|\"\")++)\"|`((?:[^`]++|``)++)`|\\[([^]]++)]";

    /** @param separator a dot or a comma, which counts only outside quotes */
    static List<Name> split(String typed, char separator) {
        String ends = separator + "\r\n";
        Matcher names = Pattern.compile("\\s*+(?:(?:" + QUOTED + ")[ \t]*+(?=[" + ends + "]|$)|([^" + ends + "]++))")
                .matcher(typed);
        return names.results().map(Name::of).toList();
    }

    private static Name of(MatchResult name) {
        if (name.group(1) != null) {
            return new Name(name.group(1).replace("\"\"", "\""), true);
        }
        if (name.group(2) != null) {
            return new Name(name.group(2).replace("``", "`"), true);
        }
        return name.group(3) != null
                ? new Name(name.group(3), true)
                : new Name(name.group(4).strip(), false);
    }

    /** The column of exactly this name, or else the only one that differs from it in letter case alone. */
    Column among(List<Column> columns, String property) {
        List<Column> found =
                columns.stream().filter(column -> column.name().equals(text)).toList();
        if (found.isEmpty() && !exact) {
            found = columns.stream()
                    .filter(column -> column.name().equalsIgnoreCase(text))
                    .toList();
        }
        if (found.size() > 1) {
            throw new ConfigException(property + ": several columns are named " + Excerpts.quoted(text)
                    + ". Write it with its exact letter case, or give them different names in " + Setting.CUSTOM_QUERY
                    + ".");
        }
        if (found.isEmpty()) {
            throw new ConfigException(property + ": there is no column " + Excerpts.quoted(text) + ". "
                    + Suggestions.forName(
                            text, columns.stream().map(Column::name).toList())
                    + " An expression goes in " + Setting.CUSTOM_QUERY + ".");
        }
        return found.get(0);
    }
}
