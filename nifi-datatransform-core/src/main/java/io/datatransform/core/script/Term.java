package io.datatransform.core.script;

import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Location;
import io.datatransform.core.record.Value;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A compiled part of a condition.
 *
 * @param source its text, shortened for messages
 * @param height how many terms deep its evaluation goes
 * @param constant its value, if that is the same for all records
 * @param place where in the record its value lies; asked only for an error
 */
record Term(
        String source,
        int height,
        Function<Document, Value> value,
        @Nullable Value constant,
        Place place) {
    static final Place NOWHERE = document -> null;

    /** Marks a parameter, which lies nowhere in the record either. */
    static final Place PARAMETER = document -> null;

    interface Place {
        @Nullable
        Location in(Document document);
    }

    static Term of(String source, List<Term> operands, Function<Document, Value> value) {
        int height = 1 + operands.stream().mapToInt(Term::height).max().orElse(0);
        return new Term(source, height, value, null, NOWHERE);
    }

    static Term constant(String source, Value value) {
        return new Term(source, 1, document -> value, value, NOWHERE);
    }

    static Value[] evaluateAll(List<Term> terms, Document document) {
        Value[] values = new Value[terms.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = terms.get(i).evaluate(document);
        }
        return values;
    }

    Term at(Place where) {
        return new Term(source, height, value, constant, where);
    }

    Value evaluate(Document document) {
        return value.apply(document);
    }

    /** A processor's property is always text. Compared with a number or a boolean, it means the one that it spells. */
    Value comparedWith(Value own, Value other) {
        if (place != PARAMETER || !(own instanceof JsonString)) {
            return own;
        }
        String text = own.text().strip();
        if (other instanceof JsonNumber) {
            return Objects.requireNonNullElse(JsonNumber.parse(text), own);
        }
        boolean truth = text.equalsIgnoreCase("true");
        return other instanceof JsonLiteral && (truth || text.equalsIgnoreCase("false")) ? JsonLiteral.of(truth) : own;
    }

    boolean isTrue(Document document) {
        Value result = evaluate(document);
        if (result == JsonLiteral.TRUE || result == JsonLiteral.FALSE) {
            return result == JsonLiteral.TRUE;
        }
        throw unfit(
                document,
                result,
                "where true or false is needed. Compare it with a value, as in == true, == 'yes' or != null.");
    }

    JsonNumber number(Document document, String operator) {
        return asNumber(document, evaluate(document), operator);
    }

    JsonNumber asNumber(Document document, Value found, String operator) {
        if (found instanceof JsonNumber number) {
            return number;
        }
        String remedy = found instanceof JsonString
                ? "Read it with Long.parseLong(…) or Double.parseDouble(…), or order strings with compareTo."
                : "Test it first with instanceof Number.";
        throw unfit(document, found, "but " + operator + " needs numbers. " + remedy);
    }

    /** @param why the rest of the sentence, and the remedy */
    DataException unfit(Document document, Value found, String why) {
        String kind = found.isNull() ? "null or absent" : found.kind();
        return located(
                document,
                new DataException(ErrorKind.BAD_VALUE, "In the condition, " + source + " is " + kind + ", " + why));
    }

    DataException located(Document document, DataException error) {
        Location location = place.in(document);
        return location == null ? error : error.at(location);
    }
}
