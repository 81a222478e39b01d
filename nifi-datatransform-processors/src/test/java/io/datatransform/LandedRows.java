package io.datatransform;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.datatransform.core.schema.ColumnNames;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Compares a record with the row that Column Name and Add Column made of it, by the rules of docs/schema-drift.md. */
public final class LandedRows {
    private static final ObjectMapper JSON =
            new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);
    private static final Pattern SUFFIXES =
            Pattern.compile("(__\\p{XDigit}{8})?(__(string|boolean|bigint|double|decimal|array|struct|map|json))?");

    private LandedRows() {}

    public static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (JsonProcessingException e) {
            throw new AssertionError(e);
        }
    }

    /** Whether each value is there once, in its place, and nothing else is. */
    public static boolean same(JsonNode sent, JsonNode read) {
        if (read.isNull()) {
            return isHollow(sent);
        }
        if (sent.isObject()) {
            return read.isObject() && (sameMap(sent, read) || sameStruct(sent, read));
        }
        if (sent.isArray()) {
            return read.isArray()
                    && sent.size() == read.size()
                    && IntStream.range(0, sent.size()).allMatch(i -> same(sent.get(i), read.get(i)));
        }
        if (sent.isNumber() && read.isNumber()) {
            return sameNumber(sent, read);
        }
        return sent.equals(read) || (sent.isTextual() && read.isTextual() && sameTime(sent.asText(), read.asText()));
    }

    /** A double may have been sent with more digits than DuckDB prints, but they must be its own. */
    private static boolean sameNumber(JsonNode sent, JsonNode read) {
        BigDecimal digits = sent.decimalValue().stripTrailingZeros();
        return digits.compareTo(read.decimalValue()) == 0
                || (read.decimalValue().stripTrailingZeros().precision() <= 17
                        && new BigDecimal(read.doubleValue())
                                        .round(new MathContext(digits.precision()))
                                        .compareTo(digits)
                                == 0
                        && sent.doubleValue() == read.doubleValue());
    }

    private static boolean sameTime(String sent, String read) {
        if (!sent.matches("\\d{4}-\\d\\d-\\d\\d.*") || !read.endsWith("+00")) {
            return false;
        }
        String time = sent.replace(' ', 'T').replaceFirst("([+-]\\d\\d)(\\d\\d)$", "$1:$2");
        OffsetDateTime meant = time.contains("T")
                ? OffsetDateTime.parse(time.matches(".*T.*[Z+-].*") ? time : time + "Z")
                : LocalDate.parse(time).atStartOfDay().atOffset(ZoneOffset.UTC);
        return meant.isEqual(OffsetDateTime.parse(read.replace(' ', 'T') + ":00"));
    }

    private static boolean sameMap(JsonNode sent, JsonNode read) {
        return sent.size() == read.size()
                && sent.properties().stream()
                        .allMatch(
                                entry -> read.has(entry.getKey()) && same(entry.getValue(), read.get(entry.getKey())));
    }

    private static boolean sameStruct(JsonNode sent, JsonNode read) {
        ObjectNode left = JSON.createObjectNode();
        read.properties().stream()
                .filter(field -> !field.getValue().isNull())
                .forEach(field -> left.set(field.getKey(), field.getValue()));
        JsonNode others =
                left.has("_other__json") ? parse(left.remove("_other__json").asText()) : JSON.createObjectNode();
        // The key b__double must find its field before b takes it for one of its own.
        List<Map.Entry<String, JsonNode>> members = new ArrayList<>(sent.properties());
        members.sort(Comparator.comparing(member -> -member.getKey().length()));
        for (boolean hollow : List.of(false, true)) {
            for (Map.Entry<String, JsonNode> member : members) {
                if (isHollow(member.getValue()) == hollow
                        && !member.getValue().equals(others.get(member.getKey()))
                        && !take(left, ColumnNames.field(member.getKey()), member.getValue())
                        && !hollow) {
                    return false;
                }
            }
        }
        return isHollow(left);
    }

    private static boolean take(ObjectNode fields, String name, JsonNode value) {
        for (Map.Entry<String, JsonNode> field : fields.properties()) {
            String key = field.getKey();
            if (key.startsWith(name)
                    && SUFFIXES.matcher(key.substring(name.length())).matches()
                    && (key.endsWith("__json") && key.length() > name.length()
                            ? value.equals(parse(field.getValue().asText()))
                            : same(value, field.getValue()))) {
                fields.remove(key);
                return true;
            }
        }
        return false;
    }

    /** Nothing but null, [] and {}, which give a field no type. */
    private static boolean isHollow(JsonNode value) {
        for (JsonNode child : value) {
            if (!isHollow(child)) {
                return false;
            }
        }
        return value.isNull() || value.isContainerNode();
    }
}
