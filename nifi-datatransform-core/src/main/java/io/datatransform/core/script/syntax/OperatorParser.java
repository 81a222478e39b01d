package io.datatransform.core.script.syntax;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.script.library.Library;
import io.datatransform.core.script.tree.Access;
import io.datatransform.core.script.tree.Assignment;
import io.datatransform.core.script.tree.Constant;
import io.datatransform.core.script.tree.Local;
import io.datatransform.core.script.tree.Node;
import io.datatransform.core.script.tree.Operations;
import io.datatransform.core.script.tree.Span;
import io.datatransform.core.script.tree.Tests;
import io.datatransform.core.script.value.Operator;
import io.datatransform.core.script.value.ScriptType;
import io.datatransform.core.text.BoundedRegex;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Reads expressions, down to the operands of their operators. */
final class OperatorParser {
    /** From the loosest to the tightest. */
    private static final List<Set<String>> PRECEDENCE = List.of(
            Set.of("?:"),
            Set.of("||"),
            Set.of("&&"),
            Set.of("|"),
            Set.of("^"),
            Set.of("&"),
            Set.of("==", "!=", "===", "!=="),
            Set.of("instanceof"),
            Set.of("<", "<=", ">", ">="),
            Set.of("<<", ">>", ">>>"),
            Set.of("=~", "==~"),
            Set.of("+", "-"),
            Set.of("*", "/", "%"));

    private static final Set<String> ASSIGNMENTS =
            Set.of("=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", ">>>=");

    private final Parser parser;
    private final Tokens tokens;

    OperatorParser(Parser parser, Tokens tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    /** An expression inside another. */
    Node inner() {
        return tokens.nested(this::expression);
    }

    Node expression() {
        if (startsLambda()) {
            return parser.statements.lambda();
        }
        Token first = tokens.peek();
        Node node = binary(0);
        if (ASSIGNMENTS.contains(tokens.peek().text())) {
            Token sign = tokens.next();
            Node value = inner();
            return assignment(first, sign, node, Operator.spelled(StringUtils.chop(sign.text())), value, false);
        }
        if (!tokens.take("?")) {
            return node;
        }
        Node then = inner();
        tokens.expect(":");
        Node otherwise = inner();
        return tokens.bounded(Operations.choice(tokens.since(first), node, then, otherwise));
    }

    private boolean startsLambda() {
        if (!tokens.peek().is("(")) {
            return tokens.peek().isName() && tokens.peek(1).is("->");
        }
        int ahead = 1;
        while (tokens.peek(ahead).isName()
                || Set.of(",", ".", "[", "]").contains(tokens.peek(ahead).text())) {
            ahead++;
        }
        return tokens.peek(ahead).is(")") && tokens.peek(ahead + 1).is("->");
    }

    private Node assignment(
            Token first, Token sign, Node target, @Nullable Operator operator, Node value, boolean givesOld) {
        String compare = sign.is("=") ? " To compare, write ==." : "";
        if (parser.condition && target.isInRecord()) {
            tokens.note(
                    sign,
                    "The assignment '" + sign.text()
                            + "' is not supported here. A condition only reads; change the record in a step."
                            + compare);
        } else if (target instanceof Local local && local.variable().captured()) {
            tokens.note(
                    sign,
                    "A lambda cannot set a variable from outside it. Use a for loop, or keep the value in a list or a map.");
        } else if (!(target instanceof Local || target instanceof Access)) {
            tokens.note(sign, "Only a variable, a field or an element can be set." + compare);
        }
        return tokens.bounded(new Assignment(tokens.since(first), target, operator, value, givesOld));
    }

    private Node binary(int loosest) {
        Token first = tokens.peek();
        Node left = unary();
        for (int level = level(); level >= loosest; level = level()) {
            left = tokens.bounded(operation(first, left, level));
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

    private Node operation(Token first, Node left, int level) {
        Token sign = tokens.next();
        String operator = sign.text();
        if (operator.equals("&&") || operator.equals("||")) {
            List<Node> operands = new ArrayList<>(List.of(left));
            do {
                operands.add(binary(level + 1));
            } while (tokens.take(operator));
            return Tests.junction(tokens.since(first), operator.equals("||"), operands.toArray(Node[]::new));
        }
        if (operator.equals("instanceof")) {
            ScriptType type = parser.types.type();
            return Tests.instance(tokens.since(first), left, type);
        }
        Token second = tokens.peek();
        Node right = binary(level + 1);
        Span span = tokens.since(first, sign);
        return switch (operator) {
            case "?:" -> Operations.elvis(span, left, right);
            case "==", "===", "!=", "!==" -> Tests.equality(span, left, right, operator.startsWith("="));
            case "<", "<=", ">", ">=" -> Tests.order(span, operator, left, right);
            case "=~", "==~" -> {
                if (right instanceof Constant constant && !(constant.value() instanceof BoundedRegex)) {
                    tokens.note(second, "Expected a regular expression between slashes.");
                }
                yield Tests.match(span, left, right, operator.equals("==~"));
            }
            default -> Operations.binary(span, requireNonNull(Operator.spelled(operator)), left, right);
        };
    }

    private Node unary() {
        Token first = tokens.peek();
        if (first.is("-")
                && tokens.peek(1).kind() == Token.Kind.NUMBER
                && !tokens.peek(2).is(".")) {
            tokens.next();
            Token digits = tokens.next();
            return new Constant(
                    tokens.since(first), tokens.at(digits, () -> Literals.number(digits.text(), true)), false);
        }
        if (Set.of("!", "-", "+", "~", "++", "--").contains(first.text())) {
            tokens.next();
            Node operand = tokens.nested(this::unary);
            if (first.text().length() == 2) {
                return increment(first, first, operand);
            }
            Span span = tokens.since(first);
            return tokens.bounded(
                    first.is("!") ? Tests.not(span, operand) : Operations.unary(span, first.text(), operand));
        }
        if (startsCast()) {
            tokens.next();
            ScriptType type = parser.types.type();
            tokens.expect(")");
            Node operand = tokens.nested(this::unary);
            return tokens.bounded(Operations.cast(tokens.since(first), type, operand));
        }
        Node node = parser.operands.operand();
        return tokens.peek().is("++") || tokens.peek().is("--") ? increment(first, tokens.next(), node) : node;
    }

    private Node increment(Token first, Token sign, Node target) {
        Node one = new Constant(tokens.since(sign), sign.is("++") ? -1 : 1, false);
        // By subtraction, since + would also join a string.
        return assignment(first, sign, target, Operator.SUBTRACT, one, first != sign);
    }

    private boolean startsCast() {
        int length = tokens.peek().is("(") ? parser.types.lengthAt(1) : 0;
        if (length == 0 || !tokens.peek(length + 1).is(")")) {
            return false;
        }
        String name = tokens.peek(1).text();
        if (name.equals("ctx") || name.equals("params") || parser.scope.find(name) != null) {
            return false;
        }
        return Library.type(tokens.peek(2).is(".") ? name + "." + tokens.peek(3).text() : name) != null;
    }
}
