package io.datatransform.core.path;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.Value;
import io.datatransform.core.text.BoundedRegex;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads what follows the {@code ?} of a filter: the expressions of RFC 9535, and the usual operators of Jayway. */
final class FilterParser {
    static final int MAX_NESTING = 32;

    private static final Pattern NUMBER = Pattern.compile("-?(?:0|[1-9][0-9]*+)(?:\\.[0-9]++)?+(?:[eE][-+]?[0-9]++)?+");
    private static final Pattern OPERATOR =
            Pattern.compile("[=!<>]=|=~|[<>=]|(?i:n?in|size|empty|contains|subsetof|anyof|noneof|and|or)\\b");
    private static final Pattern SLASHED = Pattern.compile("/((?:[^/\\\\]++|\\\\.)*+)/([imsxu]*+)");
    private static final Value ZERO = JsonNumber.of(0);

    private final PathText text;
    private final PathParser paths;
    private boolean readsRoot;

    FilterParser(PathText text, PathParser paths) {
        this.text = text;
        this.paths = paths;
    }

    Selector.Filter filter() {
        Test test = paths.nested(this::anyOf);
        return new Selector.Filter(test, readsRoot);
    }

    private Test anyOf() {
        return joined("||", () -> joined("&&", this::basic, false), true);
    }

    /** @param decisive the result of one part that settles the whole */
    private Test joined(String operator, Supplier<Test> part, boolean decisive) {
        List<Test> parts = new ArrayList<>();
        do {
            parts.add(part.get());
        } while (text.takeAfterBlanks(operator));
        if (parts.size() == 1) {
            return parts.get(0);
        }
        return (current, evaluation) -> {
            for (Test each : parts) {
                if (each.holds(current, evaluation) == decisive) {
                    return decisive;
                }
            }
            return !decisive;
        };
    }

    private Test basic() {
        if (text.takeAfterBlanks("!")) {
            return not(text.takeAfterBlanks("(") ? inParentheses() : asTest(term()));
        }
        if (text.take("(")) {
            return inParentheses();
        }
        Expression left = term();
        text.skip(PathText.BLANKS);
        Matcher operator = text.take(OPERATOR);
        return operator == null ? asTest(left) : comparison(left, operator);
    }

    private Test inParentheses() {
        Test inner = paths.nested(this::anyOf);
        text.expect(")");
        return inner;
    }

    private Test comparison(Expression first, Matcher operator) {
        String name = operator.group().toLowerCase(Locale.ROOT);
        String instead = switch (name) {
            case "=" -> "== to compare";
            case "and" -> "&&";
            case "or" -> "||";
            case "contains" -> "@.tags[?@ == 'a'] for an array, or search(@.name, 'a') for a string";
            case "anyof" -> "@.tags[?@ == 'a' || @ == 'b']";
            case "noneof" -> "!@.tags[?@ == 'a' || @ == 'b']";
            case "subsetof" -> "!@.tags[?@ != 'a' && @ != 'b']";
            default -> null;
        };
        if (instead != null) {
            throw text.errorAt(operator.start(), "'" + name + "' is not a supported operator. Write " + instead + ".");
        }
        Operand left = asOperand(first);
        return switch (name) {
            case "=~" -> slashedRegex(left);
            case "in" -> isIn(left);
            case "nin" -> not(isIn(left));
            case "size" -> compared("==", length(left), operand());
            case "empty" -> isEmpty(left);
            default -> compared(name, left, operand());
        };
    }

    private static Test compared(String operator, Operand left, Operand right) {
        return (current, evaluation) -> Comparisons.compare(
                operator, left.valueFor(current, evaluation), right.valueFor(current, evaluation), evaluation);
    }

    private Test slashedRegex(Operand subject) {
        text.skip(PathText.BLANKS);
        Matcher slashed = text.take(SLASHED);
        if (slashed == null) {
            throw text.error("=~ takes a pattern between slashes, as in /a.*/i. Or write match(@.name, 'a.*').");
        }
        String flags = slashed.group(2).isEmpty() ? "" : "(?" + slashed.group(2) + ")";
        return RegexTest.of(subject, new BoundedRegex(flags + slashed.group(1)), true);
    }

    private Test isIn(Operand wanted) {
        Operand list = text.takeAfterBlanks("[") ? list() : operand();
        return (current, evaluation) ->
                Comparisons.isIn(wanted.valueFor(current, evaluation), list.valueFor(current, evaluation), evaluation);
    }

    private Operand list() {
        List<Value> values = new ArrayList<>();
        while (!text.takeAfterBlanks("]")) {
            if (!values.isEmpty()) {
                text.expect(",");
            }
            if (!(term() instanceof Literal literal)) {
                throw text.error("a list takes only strings, numbers, true, false and null.");
            }
            values.add(literal.value());
        }
        return new Literal(JsonArray.of(values));
    }

    private Test isEmpty(Operand subject) {
        boolean empty = text.takeAfterBlanks("true");
        if (!empty && !text.take("false")) {
            throw text.error("true or false should follow empty. Or write length(@.items) == 0.");
        }
        return compared(empty ? "==" : ">", length(subject), new Literal(ZERO));
    }

    private Expression term() {
        text.skip(PathText.BLANKS);
        if (text.isAt("@$")) {
            return query();
        }
        if (text.isAt("'\"")) {
            return new Literal(text.quoted());
        }
        Matcher number = text.take(NUMBER);
        if (number != null) {
            return new Literal(JsonNumber.ofCheckedJson(number.group()));
        }
        int start = text.position();
        String word = text.plainName();
        if (!word.isEmpty() && text.take("(")) {
            Expression call = paths.nested(() -> function(word, start));
            text.expect(")");
            return call;
        }
        return switch (word) {
            case "true" -> new Literal(JsonLiteral.TRUE);
            case "false" -> new Literal(JsonLiteral.FALSE);
            case "null" -> new Literal(JsonLiteral.NULL);
            default -> {
                text.backTo(start);
                throw text.error(text.unexpected()
                        + " A field as in @.price, a text in quotes, a number, true, false or null should be here.");
            }
        };
    }

    private Expression query() {
        int start = text.position();
        boolean fromRoot = !text.take("@") && text.take("$");
        List<Segment> segments = paths.segments(PathText.BLANKS);
        readsRoot |= fromRoot
                || segments.stream().map(Segment::selectors).anyMatch(inner -> inner != null && inner.readsRoot());
        String written = text.since(start);
        if (!text.take("()")) {
            return new Query(fromRoot, segments);
        }
        if (!written.endsWith(".length") && !written.endsWith(".size")) {
            throw unknownFunction(start);
        }
        return length(asOperand(new Query(fromRoot, segments.subList(0, segments.size() - 1))));
    }

    private Expression function(String name, int start) {
        return switch (name) {
            case "length" -> length(operand());
            case "count" -> count(queryFor(name));
            case "value" -> queryFor(name).onlyValue();
            case "match", "search" -> {
                Operand subject = operand();
                text.expect(",");
                yield RegexTest.of(subject, operand(), name.equals("match"));
            }
            default -> throw unknownFunction(start);
        };
    }

    private ConfigException unknownFunction(int start) {
        return text.errorAt(
                start, "the functions are length, count, match, search and value, as in length(@.tags) > 1.");
    }

    private Query queryFor(String function) {
        if (!(term() instanceof Query query)) {
            throw text.error(function + " takes a path, as in " + function + "(@.items[*]).");
        }
        return query;
    }

    private static Operand length(Operand subject) {
        return (current, evaluation) -> Comparisons.length(subject.valueFor(current, evaluation), evaluation);
    }

    private static Operand count(Query query) {
        return (current, evaluation) ->
                JsonNumber.of(query.matches(current, evaluation).size());
    }

    private static Test not(Test test) {
        return (current, evaluation) -> !test.holds(current, evaluation);
    }

    private Operand operand() {
        return asOperand(term());
    }

    private Operand asOperand(Expression expression) {
        if (expression instanceof Operand operand) {
            return operand;
        }
        if (!(expression instanceof Query query)) {
            throw text.error("match and search are tests, and give no value. Write them alone, or after !.");
        }
        if (!query.isDefinite()) {
            throw text.error("one value is needed here, but the path before can match several. To test each, write"
                    + " a filter, as in @.tags[?@ == 'a'].");
        }
        return query.onlyValue();
    }

    private Test asTest(Expression expression) {
        if (expression instanceof Query query) {
            return (current, evaluation) -> !query.matches(current, evaluation).isEmpty();
        }
        if (!(expression instanceof Test test)) {
            throw text.error("a value alone is not a test. Compare it, as in length(@.tags) > 0.");
        }
        return test;
    }
}
