package io.datatransform.system;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.platform.commons.function.Try;

/** Rows in a form in which those of any reader can be compared with the input. */
final class Rows {
    static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);

    /** How the Python scripts send a decimal. */
    private static final String DECIMAL = "decimal ";

    private Rows() {}

    static List<JsonNode> parse(String jsonLines) {
        return jsonLines
                .lines()
                .map(line -> Try.call(() -> JSON.readTree(line)).getOrThrow(IllegalArgumentException::new))
                .toList();
    }

    /** Rows and keys are sorted, a number has one spelling, and a null field is left out. */
    static List<String> comparable(List<JsonNode> rows) {
        return rows.stream().map(Rows::text).sorted().toList();
    }

    private static String text(JsonNode value) {
        if (value.isObject()) {
            return value.propertyStream()
                    .filter(field -> !field.getValue().isNull())
                    .map(field -> field.getKey() + ": " + text(field.getValue()))
                    .sorted()
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (value.isArray()) {
            return value.valueStream().map(Rows::text).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value.isNumber() || value.asText().startsWith(DECIMAL)) {
            return new BigDecimal(value.asText().replace(DECIMAL, ""))
                    .stripTrailingZeros()
                    .toPlainString();
        }
        return value.toString();
    }
}
