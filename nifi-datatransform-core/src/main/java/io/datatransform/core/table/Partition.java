package io.datatransform.core.table;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Setting;
import io.datatransform.core.record.Value;
import io.datatransform.core.schema.CarriedColumn;
import io.datatransform.core.schema.ColumnType;
import io.datatransform.core.schema.InferredType;
import io.datatransform.core.schema.IsoText;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rows that have one value in each partition column.
 *
 * @param values as Hive spells them
 */
public record Partition(List<JsonString> names, List<String> values) {
    static final String DEFAULT = "__HIVE_DEFAULT_PARTITION__";

    private static final String ESCAPED = "\"#%'*/:=?\\{[]^\u007F";
    private static final DateTimeFormatter TIMESTAMP = new DateTimeFormatterBuilder()
            .append(DateTimeFormatter.ISO_LOCAL_DATE)
            .appendLiteral(' ')
            .append(DateTimeFormatter.ISO_LOCAL_TIME)
            .toFormatter(Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    /** As {@code day=2024-03-01/hour=09}; empty without partition columns. */
    public String path() {
        return IntStream.range(0, names.size())
                .mapToObj(i -> escaped(names.get(i).text()) + "=" + escaped(values.get(i)))
                .collect(Collectors.joining("/"));
    }

    /**
     * @param shape of its column, which holds the value
     * @param spelling that of the table
     */
    static String text(@Nullable Value value, @Nullable InferredType shape, PartitionNumbers spelling) {
        if (value == null || value.isNull()) {
            return DEFAULT;
        }
        if (value instanceof JsonObject || value instanceof JsonArray) {
            throw new DataException(
                    ErrorKind.BAD_VALUE,
                    "Found " + value.kind()
                            + " in a partition field, which takes a string, a number or a boolean. Choose another field in "
                            + Setting.PARTITION_FIELDS + ".");
        }
        // A carried type may give way at any later record, so it has no say in the spelling.
        InferredType settled = shape instanceof CarriedColumn carried ? carried.inferred() : shape;
        if (!(settled instanceof InferredType.Scalar column)) {
            // Its column will be a bigint, to which -0 is 0, or else a string.
            return value instanceof JsonNumber number && number.isPlainInteger()
                    ? number.canonical().text()
                    : value.text();
        }
        Value converted = column.type().convert(value);
        if (column.type().kind() == ColumnType.Kind.TIMESTAMP) {
            return TIMESTAMP.format(Instant.EPOCH.plus(IsoText.epochMicros(converted), ChronoUnit.MICROS));
        }
        String text = converted instanceof JsonNumber number ? spelling.of(number, column) : converted.text();
        if (text.isEmpty() || text.equals(DEFAULT)) {
            throw new DataException(
                    ErrorKind.BAD_VALUE,
                    "The partition value is empty text or " + DEFAULT
                            + ", and either would be read back as null. Give it another value, or make it null with the null_if step of a pipeline.");
        }
        return text;
    }

    private static String escaped(String text) {
        StringBuilder escaped = new StringBuilder();
        for (char c : text.toCharArray()) {
            escaped.append(
                    c < ' ' || ESCAPED.indexOf(c) >= 0
                            ? "%" + HexFormat.of().withUpperCase().toHexDigits((byte) c)
                            : c);
        }
        return escaped.toString();
    }
}
