package io.datatransform.iceberg.table;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.FatalDataException;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Setting;
import io.datatransform.core.table.TableOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.iceberg.PartitionField;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.Schema;
import org.apache.iceberg.exceptions.ValidationException;
import org.apache.iceberg.transforms.Transform;
import org.apache.iceberg.transforms.Transforms;
import org.apache.iceberg.types.TypeUtil;

/**
 * One field of a table's partitions.
 *
 * @param path the names that lead to its source; only a table made by others has more than one
 */
public record PartitionRule(List<JsonString> path, Transform<?, ?> transform) {
    /** Up to a comma that is not between brackets. */
    private static final Pattern ENTRY = Pattern.compile("(?:\\([^)]*+\\)|\\[[^]]*+]|[^,\r\n])++");

    private static final Pattern CALL = Pattern.compile("(\\w++)\\((.*)\\)");
    private static final Pattern WIDTH_FIRST = Pattern.compile("([1-9]\\d{0,8})\\s*+,(.+)");
    private static final Pattern WIDTH_LAST = Pattern.compile("(.+),\\s*+([1-9]\\d{0,8})");

    public static List<PartitionRule> parse(String text) {
        List<PartitionRule> rules = ENTRY.matcher(text)
                .results()
                .map(entry -> entry.group().strip())
                .filter(entry -> !entry.isEmpty())
                .map(PartitionRule::parseOne)
                .toList();
        if (rules.stream()
                        .map(rule -> List.of(rule.path, rule.transform.dedupName()))
                        .distinct()
                        .count()
                < rules.size()) {
            throw new ConfigException("It partitions by one field twice in the same way. Remove one.");
        }
        return rules;
    }

    static List<PartitionRule> of(PartitionSpec spec, Schema schema) {
        Map<Integer, Integer> parents = TypeUtil.indexParents(schema.asStruct());
        List<PartitionRule> rules = new ArrayList<>();
        for (PartitionField field : spec.fields()) {
            List<JsonString> path = new ArrayList<>();
            for (Integer id = field.sourceId(); id != null && schema.findField(id) != null; id = parents.get(id)) {
                path.add(0, JsonString.of(schema.findField(id).name()));
            }
            // A table has its transforms bound to a type, and such a day is not equal to the day that users write.
            rules.add(new PartitionRule(
                    path, Transforms.fromString(field.transform().toString())));
        }
        return rules;
    }

    /** @throws FatalDataException if Iceberg allows no such partitions */
    static PartitionSpec specOf(List<PartitionRule> rules, Schema schema) {
        PartitionSpec.Builder spec = PartitionSpec.builderFor(schema);
        try {
            rules.forEach(rule -> rule.addTo(spec));
            return spec.build();
        } catch (IllegalArgumentException | ValidationException e) {
            throw new FatalDataException(
                    ErrorKind.SETTINGS,
                    "Iceberg refuses these " + Setting.PARTITION_FIELDS + " for the records' columns: " + e.getMessage()
                            + ". Choose other fields, or declare their types in " + Setting.COLUMN_TYPES + ".");
        }
    }

    String source() {
        return path.stream().map(JsonString::text).collect(Collectors.joining("."));
    }

    boolean takesTime() {
        return Set.of("year", "month", "day", "hour").contains(transform.toString());
    }

    /** As users write it. */
    @Override
    public String toString() {
        String name = transform.toString();
        return transform.isIdentity()
                ? source()
                : (name.endsWith("]") ? name.replace('[', '(').replace("]", ", ") : name + "(") + source() + ")";
    }

    private void addTo(PartitionSpec.Builder spec) {
        String[] words = transform.toString().split("[\\[\\]]");
        switch (words[0]) {
            case "year" -> spec.year(source());
            case "month" -> spec.month(source());
            case "day" -> spec.day(source());
            case "hour" -> spec.hour(source());
            case "bucket" -> spec.bucket(source(), Integer.parseInt(words[1]));
            case "truncate" -> spec.truncate(source(), Integer.parseInt(words[1]));
            default -> spec.identity(source());
        }
    }

    /** Spark writes days(at) and bucket(16, id), and Trino day(at) and bucket(id, 16). */
    private static PartitionRule parseOne(String entry) {
        Matcher call = CALL.matcher(entry);
        if (!call.matches()) {
            return on(entry, "identity");
        }
        String function = call.group(1).toLowerCase(Locale.ROOT);
        String arguments = call.group(2).strip();
        if (function.matches("(year|month|day|hour)s?")) {
            return on(arguments, function.replaceFirst("s$", ""));
        }
        Matcher first = WIDTH_FIRST.matcher(arguments);
        Matcher last = WIDTH_LAST.matcher(arguments);
        if (function.matches("bucket|truncate") && (first.matches() || last.matches())) {
            return first.matches()
                    ? on(first.group(2), function + "[" + first.group(1) + "]")
                    : on(last.group(1), function + "[" + last.group(2) + "]");
        }
        throw new ConfigException(
                Excerpts.quoted(entry)
                        + " is none of year(at), month(at), day(at), hour(at), bucket(16, id) and truncate(4, name). Write a name with brackets as ['a(b)'].");
    }

    private static PartitionRule on(String field, String transform) {
        List<JsonString> names = TableOptions.partitionFields(field.strip());
        if (names.size() != 1) {
            throw new ConfigException("The transform " + transform + " takes one field, as in day(at).");
        }
        return new PartitionRule(names, Transforms.fromString(transform));
    }
}
