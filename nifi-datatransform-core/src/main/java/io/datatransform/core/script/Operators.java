package io.datatransform.core.script;

import io.datatransform.core.pipeline.api.Document;
import io.datatransform.core.record.DataException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.text.BoundedRegex;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;

/** Makes the term of each operator. */
final class Operators {
    private Operators() {}

    static Term unary(String source, String operator, Term operand) {
        if (operator.equals("-") && operand.constant() instanceof JsonNumber number) {
            return Term.constant(source, Arithmetic.negated(number));
        }
        return Term.of(
                source,
                List.of(operand),
                switch (operator) {
                    case "!" -> document -> JsonLiteral.of(!operand.isTrue(document));
                    case "-" -> document -> Arithmetic.negated(operand.number(document, operator));
                    default -> document -> operand.number(document, operator);
                });
    }

    static Term binary(String source, String operator, Term left, Term right) {
        return Term.of(
                source,
                List.of(left, right),
                switch (operator) {
                    case "==", "===" -> equality(left, right, true);
                    case "!=", "!==" -> equality(left, right, false);
                    case "<" -> order(operator, left, right, sign -> sign < 0);
                    case "<=" -> order(operator, left, right, sign -> sign <= 0);
                    case ">" -> order(operator, left, right, sign -> sign > 0);
                    case ">=" -> order(operator, left, right, sign -> sign >= 0);
                    case "?:" ->
                        document -> {
                            Value value = left.evaluate(document);
                            return value.isNull() ? right.evaluate(document) : value;
                        };
                    default -> arithmetic(operator, left, right);
                });
    }

    /** A whole chain of {@code &&} or of {@code ||} is one loop, so that its length costs no stack. */
    static Term junction(String source, String operator, List<Term> operands) {
        boolean decisive = operator.equals("||");
        Term[] terms = operands.toArray(new Term[0]);
        return Term.of(source, operands, document -> {
            for (Term term : terms) {
                if (term.isTrue(document) == decisive) {
                    return JsonLiteral.of(decisive);
                }
            }
            return JsonLiteral.of(!decisive);
        });
    }

    static Term choice(String source, Term test, Term then, Term otherwise) {
        return Term.of(
                source,
                List.of(test, then, otherwise),
                document -> (test.isTrue(document) ? then : otherwise).evaluate(document));
    }

    static Term list(String source, List<Term> elements) {
        List<Value> constants =
                elements.stream().map(Term::constant).filter(Objects::nonNull).toList();
        return constants.size() == elements.size()
                ? Term.constant(source, JsonArray.of(constants))
                : Term.of(source, elements, document -> JsonArray.of(Term.evaluateAll(elements, document)));
    }

    static Term match(String source, Term subject, BoundedRegex regex, boolean whole) {
        Function<Matcher, Boolean> search = whole ? Matcher::matches : Matcher::find;
        return Term.of(source, List.of(subject), document -> {
            Value value = subject.evaluate(document);
            if (!(value instanceof JsonString string)) {
                throw subject.unfit(
                        document,
                        value,
                        "but a regular expression needs a string. Test it first with instanceof String.");
            }
            try {
                return JsonLiteral.of(regex.match(string.text(), search));
            } catch (DataException e) {
                throw subject.located(document, e);
            }
        });
    }

    private static Function<Document, Value> equality(Term left, Term right, boolean wanted) {
        return document -> {
            Value a = left.evaluate(document);
            Value b = right.evaluate(document);
            try {
                return JsonLiteral.of(Equality.equal(left.comparedWith(a, b), right.comparedWith(b, a)) == wanted);
            } catch (DataException e) {
                throw blame(document, e, left, right);
            }
        };
    }

    private static Function<Document, Value> order(String operator, Term left, Term right, IntPredicate wanted) {
        return document -> {
            Value one = left.evaluate(document);
            Value other = right.evaluate(document);
            JsonNumber a = left.asNumber(document, left.comparedWith(one, other), operator);
            JsonNumber b = right.asNumber(document, right.comparedWith(other, one), operator);
            try {
                return JsonLiteral.of(wanted.test(Arithmetic.compare(a, b)));
            } catch (DataException e) {
                throw blame(document, e, left, right);
            }
        };
    }

    private static Function<Document, Value> arithmetic(String operator, Term left, Term right) {
        boolean joinsStrings = operator.equals("+");
        return document -> {
            Value a = left.evaluate(document);
            Value b = right.evaluate(document);
            if (joinsStrings && (a instanceof JsonString || b instanceof JsonString)) {
                return Strings.printed(a, b);
            }
            JsonNumber x = left.asNumber(document, a, operator);
            JsonNumber y = right.asNumber(document, b, operator);
            try {
                return Arithmetic.reckon(x, operator, y);
            } catch (ArithmeticException e) {
                throw right.unfit(
                        document, y, "but it is zero, so nothing can be divided by it. Test it first with != 0.");
            } catch (DataException e) {
                throw blame(document, e, left, right);
            }
        };
    }

    /** Which operand is at fault is sure only if the other is a constant. */
    private static DataException blame(Document document, DataException error, Term left, Term right) {
        if (left.constant() != null) {
            return right.located(document, error);
        }
        return right.constant() != null ? left.located(document, error) : error;
    }
}
