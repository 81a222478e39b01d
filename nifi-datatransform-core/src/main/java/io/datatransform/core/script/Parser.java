package io.datatransform.core.script;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Suggestions;
import io.datatransform.core.record.Tool;
import io.datatransform.core.record.Value;
import io.datatransform.core.text.BoundedRegex;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Painless's grammar of expressions, by recursive descent. */
final class Parser {
    private static final Set<String> NO_FIELDS = Set.of("length", "empty");

    /** Bounds the stack of both the parser and the evaluation. */
    private static final int MAX_DEPTH = 100;

    /** From the loosest to the tightest. */
    private static final List<Set<String>> PRECEDENCE = List.of(
            Set.of("?:"),
            Set.of("||"),
            Set.of("&&"),
            Set.of("==", "!=", "===", "!=="),
            Set.of("instanceof"),
            Set.of("<", "<=", ">", ">="),
            Set.of("=~", "==~"),
            Set.of("+", "-"),
            Set.of("*", "/", "%"));

    private static final JsonString INGEST = JsonString.of("_ingest");

    private final Tokens tokens;
    private final Map<String, Value> params;
    private int depth;

    /** The names that lead to each field that the condition spells out. */
    private final Map<Term, List<JsonString>> fields = new LinkedHashMap<>();

    Parser(Tokens tokens, Map<String, Value> params) {
        this.tokens = tokens;
        this.params = new TreeMap<>(params);
    }

    Term condition() {
        tokens.take("return");
        Term term = expression();
        if (tokens.take(";") && tokens.peek().kind() != Token.Kind.END) {
            throw tokens.error(tokens.peek(), "A second statement is not supported. Join conditions with && or ||.");
        }
        if (tokens.peek().kind() != Token.Kind.END) {
            throw tokens.unexpected(tokens.peek(), "an operator such as ==, && or ||");
        }
        return term;
    }

    private Term expression() {
        Token first = tokens.peek();
        Term term = binary(0);
        if (!tokens.take("?")) {
            return term;
        }
        Term then = nested(this::expression);
        tokens.expect(":");
        Term otherwise = nested(this::expression);
        return bounded(Operators.choice(tokens.since(first), term, then, otherwise));
    }

    private Term binary(int loosest) {
        Token first = tokens.peek();
        Term left = unary();
        for (int level = level(); level >= loosest; level = level()) {
            left = bounded(operation(first, left, level));
        }
        return left;
    }

    private int level() {
        int level = PRECEDENCE.size() - 1;
        while (level >= 0 && !PRECEDENCE.get(level).contains(tokens.peek().text())) {
            level--;
        }
        return level;
    }

    private Term operation(Token first, Term left, int level) {
        String operator = tokens.next().text();
        return switch (operator) {
            case "&&", "||" -> {
                List<Term> operands = new ArrayList<>(List.of(left));
                do {
                    operands.add(binary(level + 1));
                } while (tokens.take(operator));
                yield Operators.junction(tokens.since(first), operator, operands);
            }
            case "instanceof" -> {
                Token name = next(Token.Kind.NAME, "a type such as String");
                Predicate<Value> type = tokens.at(name, () -> Types.named(name.text()));
                yield Term.of(
                        tokens.since(first),
                        List.of(left),
                        document -> JsonLiteral.of(type.test(left.evaluate(document))));
            }
            case "=~", "==~" -> {
                BoundedRegex regex = regex(next(Token.Kind.REGEX, "a regular expression between slashes"));
                yield Operators.match(tokens.since(first), left, regex, operator.equals("==~"));
            }
            default -> {
                Term right = binary(level + 1);
                yield Operators.binary(tokens.since(first), operator, left, right);
            }
        };
    }

    private Term unary() {
        Token first = tokens.peek();
        if (tokens.take("!") || tokens.take("-") || tokens.take("+")) {
            Term operand = nested(this::unary);
            return bounded(Operators.unary(tokens.since(first), first.text(), operand));
        }
        Term term = bounded(primary());
        for (Suffix suffix = suffix(); suffix != null; suffix = suffix()) {
            term = bounded(apply(first, term, suffix));
        }
        return term;
    }

    /**
     * What follows a value: {@code .name}, {@code [key]} or {@code .name(arguments)}.
     *
     * @param arguments null unless it is a call
     */
    private record Suffix(
            Token token,
            Term key,
            Access.Kind kind,
            @Nullable List<Term> arguments) {
        @Nullable
        JsonString fixedName() {
            return arguments == null && key.constant() instanceof JsonString name ? name : null;
        }
    }

    private @Nullable Suffix suffix() {
        if (tokens.take("[")) {
            Token start = tokens.peek();
            Term key = nested(this::expression);
            tokens.expect("]");
            return new Suffix(start, key, Access.Kind.BRACKETS, null);
        }
        boolean nullSafe = tokens.take("?.");
        if (!nullSafe && !tokens.take(".")) {
            return null;
        }
        Token name = tokens.next();
        if (name.kind() != Token.Kind.NAME && name.kind() != Token.Kind.NUMBER) {
            throw tokens.error(
                    name, "A name must follow the dot. Write any other key as ['key'], or null-safe as ?.get('key').");
        }
        List<Term> arguments = null;
        if (tokens.take("(")) {
            tokens.at(name, () -> Methods.known(name.text()));
            arguments = termsUntil(")");
        }
        Term key = Term.constant(name.text(), JsonString.of(name.text()));
        return new Suffix(name, key, nullSafe ? Access.Kind.NULL_SAFE_DOT : Access.Kind.DOT, arguments);
    }

    List<List<JsonString>> fields() {
        return List.copyOf(fields.values());
    }

    private Term apply(Token first, Term target, Suffix suffix) {
        String source = tokens.since(first);
        List<Term> arguments = suffix.arguments();
        if (arguments == null) {
            Term access = Access.of(source, target, suffix.key(), suffix.kind());
            List<JsonString> names = target == Access.RECORD ? List.of() : fields.get(target);
            if (names != null
                    && suffix.key().constant() instanceof JsonString name
                    && !NO_FIELDS.contains(name.text())) {
                fields.remove(target);
                fields.put(
                        access, Stream.concat(names.stream(), Stream.of(name)).toList());
            }
            return access;
        }
        boolean nullSafe = suffix.kind() == Access.Kind.NULL_SAFE_DOT;
        return tokens.at(
                suffix.token(),
                () -> Methods.call(source, target, nullSafe, suffix.token().text(), arguments));
    }

    private Term primary() {
        Token token = tokens.next();
        return switch (token.kind()) {
            case STRING -> Term.constant(tokens.since(token), tokens.at(token, () -> Literals.string(token.text())));
            case NUMBER -> Term.constant(tokens.since(token), tokens.at(token, () -> Literals.number(token.text())));
            case REGEX -> matcher(token);
            case NAME -> named(token);
            case SYMBOL, END -> bracketed(token);
        };
    }

    private Term bracketed(Token open) {
        if (open.is("[")) {
            List<Term> elements = termsUntil("]");
            return Operators.list(tokens.since(open), elements);
        }
        if (!open.is("(")) {
            throw tokens.unexpected(open, "a value such as ctx.name, 'text' or 1");
        }
        Term inner = nested(this::expression);
        tokens.expect(")");
        return inner;
    }

    private Term named(Token name) {
        return switch (name.text()) {
            case "true" -> Term.constant("true", JsonLiteral.TRUE);
            case "false" -> Term.constant("false", JsonLiteral.FALSE);
            case "null" -> Term.constant("null", JsonLiteral.NULL);
            case "ctx" -> context(name);
            case "params" -> parameter(name);
            case "$" -> shortcut(name);
            default -> function(name);
        };
    }

    private Term context(Token first) {
        Suffix suffix = suffix();
        if (suffix == null || !INGEST.equals(suffix.fixedName())) {
            return suffix == null ? Access.RECORD : apply(first, Access.RECORD, suffix);
        }
        Suffix field = suffix();
        JsonString name = field == null ? null : field.fixedName();
        if (name == null) {
            throw tokens.error(
                    suffix.token(),
                    "ctx._ingest as a whole is not supported. Name one of its fields, as in ctx._ingest.on_failure_message != null.");
        }
        return Access.ingest(tokens.since(first), name);
    }

    private Term parameter(Token first) {
        Suffix suffix = suffix();
        JsonString name = suffix == null ? null : suffix.fixedName();
        if (suffix == null || name == null) {
            ObjectBuilder members = new ObjectBuilder(params.size());
            params.forEach(members::add);
            Term all = Term.constant("params", members.build());
            return suffix == null ? all : apply(first, all, suffix);
        }
        Value value = params.get(name.text());
        if (value == null) {
            throw tokens.error(
                    suffix.token(),
                    "There is no parameter " + Excerpts.quoted(name.text()) + ". "
                            + Suggestions.forName(name.text(), params.keySet())
                            + " Add it as " + Tool.PARAMETER + ", or under params of the pipeline step.");
        }
        return Term.constant(tokens.since(first), value).at(Term.PARAMETER);
    }

    private Term shortcut(Token first) {
        List<Term> arguments = tokens.take("(") ? termsUntil(")") : List.of();
        if (arguments.size() != 2 || !(arguments.get(0).constant() instanceof JsonString path)) {
            throw tokens.error(first, "$ takes a fixed path and a default, as in $('user.name', null).");
        }
        return tokens.at(first, () -> FieldShortcut.of(tokens.since(first), path.text(), arguments.get(1)));
    }

    private Term function(Token first) {
        String refusal = Unsupported.refusal(first.text());
        if (refusal != null) {
            throw tokens.error(first, refusal);
        }
        if (!Character.isUpperCase(first.text().charAt(0)) || !tokens.take(".")) {
            throw tokens.error(first, unknownName(first.text()));
        }
        String name = first.text() + "." + tokens.next().text();
        Function<Call, Value> function = tokens.at(first, () -> StaticMethods.named(name));
        tokens.expect("(");
        Term argument = nested(this::expression);
        tokens.expect(")");
        return StaticMethods.call(tokens.since(first), name, function, argument);
    }

    private static String unknownName(String name) {
        if (Types.isKnown(name)) {
            return "Variables and casts, as with '" + name + "', are not supported. Leave the type out.";
        }
        return "The name " + Excerpts.quoted(name) + " is not supported. "
                + Suggestions.forName(name, List.of("ctx", "params", "true", "false", "null"))
                + " Put ctx. before a field, and quotes around a string.";
    }

    private Term matcher(Token first) {
        BoundedRegex regex = regex(first);
        if (tokens.take(".") && tokens.take("matcher") && tokens.take("(")) {
            Term text = nested(this::expression);
            tokens.expect(")");
            boolean called = tokens.take(".");
            boolean whole = tokens.peek().is("matches");
            if (called && (tokens.take("matches") || tokens.take("find"))) {
                tokens.expect("(");
                tokens.expect(")");
                return Operators.match(tokens.since(first), text, regex, whole);
            }
        }
        throw tokens.error(
                first,
                "A regular expression is supported only after =~ or ==~, or before .matcher(…).find() or .matches().");
    }

    private BoundedRegex regex(Token token) {
        return tokens.at(token, () -> Literals.regex(token.text()));
    }

    private List<Term> termsUntil(String close) {
        List<Term> terms = new ArrayList<>();
        if (tokens.take(close)) {
            return terms;
        }
        do {
            refuseMapLiteral(close);
            terms.add(nested(this::expression));
            refuseMapLiteral(close);
        } while (tokens.take(","));
        tokens.expect(close);
        return terms;
    }

    private void refuseMapLiteral(String close) {
        if (close.equals("]") && tokens.peek().is(":")) {
            throw tokens.error(
                    tokens.peek(), "A map literal is not supported. Pass the map under params of a pipeline step.");
        }
    }

    private Token next(Token.Kind kind, String expected) {
        if (tokens.peek().kind() != kind) {
            throw tokens.unexpected(tokens.peek(), expected);
        }
        return tokens.next();
    }

    private Term nested(Supplier<Term> part) {
        if (++depth > MAX_DEPTH) {
            throw tooDeep();
        }
        Term term = part.get();
        depth--;
        return term;
    }

    private Term bounded(Term term) {
        if (term.height() > MAX_DEPTH) {
            throw tooDeep();
        }
        return term;
    }

    private ConfigException tooDeep() {
        return tokens.error(
                tokens.peek(),
                "It nests or chains more than " + MAX_DEPTH
                        + " operations, which is the limit. Divide it among several steps.");
    }
}
