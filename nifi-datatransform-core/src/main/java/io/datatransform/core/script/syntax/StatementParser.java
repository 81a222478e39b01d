package io.datatransform.core.script.syntax;

import io.datatransform.core.record.Excerpts;
import io.datatransform.core.script.tree.Calls;
import io.datatransform.core.script.tree.Constant;
import io.datatransform.core.script.tree.Loops;
import io.datatransform.core.script.tree.Node;
import io.datatransform.core.script.tree.Routine;
import io.datatransform.core.script.tree.Statement;
import io.datatransform.core.script.tree.Statements;
import io.datatransform.core.script.tree.Variable;
import io.datatransform.core.script.value.ScriptType;
import java.util.ArrayList;
import java.util.List;

/** Reads statements, functions and the bodies of lambdas. */
final class StatementParser {
    private static final Statement NOTHING = Statements.block(List.of());

    private final Parser parser;
    private final Tokens tokens;

    StatementParser(Parser parser, Tokens tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    Statement script() {
        List<Statement> statements = new ArrayList<>();
        do {
            if (!isKeyword(tokens.peek())
                    && parser.types.startsDeclaration()
                    && tokens.peek(parser.types.lengthAt(0) + 1).is("(")) {
                function();
            } else {
                statements.add(statement());
            }
        } while (tokens.peek().kind() != Token.Kind.END);
        return last(Statements.block(statements));
    }

    private static boolean isKeyword(Token token) {
        return token.is("return") || token.is("throw") || token.is("do") || token.is("else");
    }

    private Statement last(Statement body) {
        ScriptType type = parser.scope.resultType;
        return type == null ? body : body.asLast(value -> Statements.returning(value, type));
    }

    private void function() {
        int start = tokens.position();
        Scope outer = parser.scope;
        parser.scope = new Scope(null, tokens.take("void") ? null : parser.types.type());
        Token name = tokens.next();
        List<ScriptType> parameters = parameters();
        Routine code = parser.function(name.text(), parameters.size());
        if (code.isDefined()) {
            tokens.note(name, "The function " + Excerpts.quoted(name.text()) + " is defined twice. Rename one.");
        }
        Statement body = last(block());
        code.define(parameters, body, parser.scope.slots, tokens.weightSince(start));
        parser.scope = outer;
    }

    Node lambda() {
        Token first = tokens.peek();
        int start = tokens.position();
        Scope outer = parser.scope;
        Scope scope = new Scope(outer, ScriptType.DEF);
        parser.scope = scope;
        List<ScriptType> parameters = first.is("(") ? parameters() : List.of(parameter());
        tokens.expect("->");
        Statement body = last(tokens.peek().is("{") ? block() : Statements.expression(parser.operators.inner()));
        Routine code = new Routine();
        code.define(parameters, body, scope.slots, tokens.weightSince(start));
        parser.scope = outer;
        return Calls.lambda(
                tokens.since(first),
                code,
                scope.capturedSlots.keySet().stream().mapToInt(slot -> slot).toArray(),
                scope.capturedSlots.values().stream().mapToInt(slot -> slot).toArray());
    }

    private List<ScriptType> parameters() {
        List<ScriptType> types = new ArrayList<>();
        tokens.expect("(");
        if (!tokens.take(")")) {
            do {
                types.add(parameter());
            } while (tokens.take(","));
            tokens.expect(")");
        }
        return types;
    }

    private ScriptType parameter() {
        return variable().type();
    }

    private Variable variable() {
        ScriptType type = parser.types.startsDeclaration() ? parser.types.type() : ScriptType.DEF;
        return parser.scope.declare(tokens.name("a name").text(), type);
    }

    private Statement block() {
        tokens.expect("{");
        return tokens.nested(() -> parser.scope.inBlock(() -> {
            List<Statement> statements = new ArrayList<>();
            while (!tokens.take("}")) {
                if (tokens.peek().kind() == Token.Kind.END) {
                    throw tokens.unexpected(tokens.peek(), "'}'");
                }
                statements.add(statement());
            }
            return Statements.block(statements);
        }));
    }

    private Statement body() {
        return tokens.peek().is("{") ? block() : tokens.nested(() -> parser.scope.inBlock(this::statement));
    }

    private Statement statement() {
        return switch (tokens.peek().text()) {
            case "if" -> choice();
            case "while" -> whileLoop();
            case "for" -> parser.scope.inBlock(this::forLoop);
            case "try" -> attempt();
            case "do" -> ended(doLoop());
            case "break", "continue" -> ended(jump());
            case "return" -> ended(returning());
            case "throw" -> {
                tokens.next();
                yield ended(Statements.throwing(parser.operators.expression()));
            }
            case ";" -> ended(NOTHING);
            default -> parser.types.startsDeclaration() ? ended(declaration()) : expression();
        };
    }

    private Statement expression() {
        Token first = tokens.peek();
        Node node = parser.operators.expression();
        Statement statement = ended(Statements.expression(node));
        boolean mayBeResult = parser.scope.resultType != null
                && (atEnd() || tokens.peek().is("else") || tokens.peek().is(";"));
        if (!node.hasEffect() && !mayBeResult) {
            tokens.note(
                    first,
                    "This statement has no effect. To set a value, write =; to join conditions, write && or ||.");
        }
        return statement;
    }

    private boolean atEnd() {
        return tokens.peek().is("}") || tokens.peek().kind() == Token.Kind.END;
    }

    private Statement ended(Statement statement) {
        if (!tokens.take(";") && !atEnd()) {
            throw tokens.unexpected(tokens.peek(), "';' or an operator such as ==, && or ||");
        }
        return statement;
    }

    private Statement declaration() {
        ScriptType type = parser.types.type();
        List<Statement> declarations = new ArrayList<>();
        do {
            Token name = tokens.name("a name");
            Node value = tokens.take("=")
                    ? parser.operators.expression()
                    : new Constant(tokens.since(name), type.defaultValue(), false);
            declarations.add(Statements.declaration(parser.scope.declare(name.text(), type), value));
        } while (tokens.take(","));
        return Statements.block(declarations);
    }

    private Node test() {
        tokens.expect("(");
        Node test = parser.operators.expression();
        tokens.expect(")");
        return test;
    }

    private Statement choice() {
        List<Node> tests = new ArrayList<>();
        List<Statement> branches = new ArrayList<>();
        do {
            if (tokens.take("if")) {
                tests.add(test());
            }
            branches.add(body());
        } while (tests.size() == branches.size() && tokens.take("else"));
        return Statements.choice(tests.toArray(Node[]::new), branches.toArray(Statement[]::new));
    }

    private Statement loopBody() {
        parser.scope.loops++;
        Statement body = body();
        parser.scope.loops--;
        return body;
    }

    private Statement whileLoop() {
        int start = tokens.position();
        tokens.next();
        return Loops.repeat(test(), true, loopBody(), NOTHING, tokens.weightSince(start));
    }

    private Statement doLoop() {
        int start = tokens.position();
        tokens.next();
        Statement body = loopBody();
        tokens.expect("while");
        return Loops.repeat(test(), false, body, NOTHING, tokens.weightSince(start));
    }

    private Statement forLoop() {
        int start = tokens.position();
        Token keyword = tokens.next();
        tokens.expect("(");
        boolean declares = parser.types.startsDeclaration();
        Token after = tokens.peek(declares ? parser.types.lengthAt(0) + 1 : 1);
        if (after.is(":") || after.is("in")) {
            ScriptType type = declares ? parser.types.type() : ScriptType.DEF;
            Token name = tokens.name("a name");
            tokens.next();
            Node source = parser.operators.expression();
            tokens.expect(")");
            return Loops.each(parser.scope.declare(name.text(), type), source, loopBody(), tokens.weightSince(start));
        }
        Statement first = declares ? declaration() : optional(";");
        tokens.expect(";");
        Node test = tokens.peek().is(";")
                ? new Constant(tokens.since(keyword), true, false)
                : parser.operators.expression();
        tokens.expect(";");
        Statement update = optional(")");
        tokens.expect(")");
        return Statements.block(
                List.of(first, Loops.repeat(test, true, loopBody(), update, tokens.weightSince(start))));
    }

    private Statement optional(String end) {
        return tokens.peek().is(end) ? NOTHING : Statements.expression(parser.operators.expression());
    }

    private Statement jump() {
        Token keyword = tokens.next();
        if (parser.scope.loops == 0) {
            tokens.note(
                    keyword, "'" + keyword.text() + "' is allowed only in a loop. To leave a lambda, write return.");
        }
        return Statements.jump(keyword.is("break") ? Statement.Ending.BREAK : Statement.Ending.CONTINUE);
    }

    private Statement returning() {
        tokens.next();
        ScriptType type = parser.scope.resultType;
        if ((type == null || type == ScriptType.DEF)
                && (atEnd() || tokens.peek().is(";"))) {
            return Statements.jump(Statement.Ending.RETURN);
        }
        return Statements.returning(parser.operators.expression(), type == null ? ScriptType.DEF : type);
    }

    private Statement attempt() {
        tokens.next();
        Statement body = block();
        List<Statements.Handler> handlers = new ArrayList<>();
        do {
            tokens.expect("catch");
            tokens.expect("(");
            handlers.add(parser.scope.inBlock(() -> {
                Token first = tokens.peek();
                Variable variable = variable();
                if (!variable.type().isException()) {
                    tokens.note(first, "catch needs the type of an exception, as in catch (Exception e).");
                }
                tokens.expect(")");
                return new Statements.Handler(variable, block());
            }));
        } while (tokens.peek().is("catch"));
        return Statements.attempt(body, handlers);
    }
}
