package io.datatransform.core.script.syntax;

import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Suggestions;
import io.datatransform.core.record.Tool;
import io.datatransform.core.record.Value;
import io.datatransform.core.script.library.Library;
import io.datatransform.core.script.library.Member;
import io.datatransform.core.script.tree.Access;
import io.datatransform.core.script.tree.Calls;
import io.datatransform.core.script.tree.Constant;
import io.datatransform.core.script.tree.Local;
import io.datatransform.core.script.tree.MethodCall;
import io.datatransform.core.script.tree.Node;
import io.datatransform.core.script.tree.Operations;
import io.datatransform.core.script.tree.RecordPath;
import io.datatransform.core.script.tree.Root;
import io.datatransform.core.script.tree.Routine;
import io.datatransform.core.script.tree.Variable;
import io.datatransform.core.script.value.ScriptType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a value, and the members, elements and calls that follow it. */
final class OperandParser {
    private static final Set<String> MUTATING = Set.of(
            "add",
            "addAll",
            "clear",
            "compute",
            "computeIfAbsent",
            "computeIfPresent",
            "merge",
            "put",
            "putAll",
            "putIfAbsent",
            "remove",
            "removeAll",
            "removeIf",
            "retainAll",
            "set",
            "sort");

    private final Parser parser;
    private final Tokens tokens;

    OperandParser(Parser parser, Tokens tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    Node operand() {
        Token first = tokens.peek();
        Node node = tokens.bounded(primary());
        while (tokens.peek().is("[") || tokens.peek().is(".") || tokens.peek().is("?.")) {
            node = tokens.bounded(suffix(first, node));
        }
        return node;
    }

    private Node suffix(Token first, Node target) {
        Token sign = tokens.next();
        if (sign.is("[")) {
            Node key = parser.operators.inner();
            tokens.expect("]");
            return access(first, target, key, Access.Kind.BRACKETS);
        }
        Token name = tokens.next();
        if (!name.isName() && name.kind() != Token.Kind.NUMBER) {
            throw tokens.error(
                    name, "A name must follow the dot. Write any other key as ['key'], or null-safe as ?.get('key').");
        }
        if (!tokens.take("(")) {
            Node key = new Constant(tokens.since(name), name.text(), false);
            return access(first, target, key, sign.is("?.") ? Access.Kind.NULL_SAFE_DOT : Access.Kind.DOT);
        }
        Node[] arguments = until(")");
        parser.types.checkMethod(name, arguments.length);
        if (parser.condition && target.isInRecord() && MUTATING.contains(name.text())) {
            tokens.note(
                    name,
                    "The method '" + name.text()
                            + "' is not supported. A condition only reads; change the record in a step.");
        }
        Node[] operands = Stream.concat(Stream.of(target), Stream.of(arguments)).toArray(Node[]::new);
        return new MethodCall(tokens.since(first, name), name.text(), sign.is("?."), operands);
    }

    private Node access(Token first, Node target, Node key, Access.Kind kind) {
        Access access = new Access(tokens.since(first), target, key, kind);
        Node node = parser.condition ? RecordPath.of(access) : access;
        if (node instanceof RecordPath path) {
            parser.paths.remove(target);
            parser.paths.add(path);
        }
        return node;
    }

    private Node primary() {
        Token token = tokens.next();
        return switch (token.kind()) {
            case STRING -> constant(token, tokens.at(token, () -> Literals.string(token.text())));
            case NUMBER -> constant(token, tokens.at(token, () -> Literals.number(token.text(), false)));
            case REGEX -> constant(token, tokens.at(token, () -> Literals.regex(token.text())));
            case NAME -> named(token);
            case SYMBOL, END -> bracketed(token);
        };
    }

    private Node constant(Token first, @Nullable Object value) {
        return new Constant(tokens.since(first), value, false);
    }

    private Node bracketed(Token open) {
        if (open.is("[")) {
            return collection(open);
        }
        if (!open.is("(")) {
            throw tokens.unexpected(open, "a value such as ctx.name, 'text' or 1");
        }
        Node inner = parser.operators.inner();
        tokens.expect(")");
        return inner;
    }

    private Node collection(Token open) {
        List<Node> parts = new ArrayList<>();
        boolean map = tokens.take(":");
        if (!map && !tokens.peek().is("]")) {
            do {
                parts.add(parser.operators.inner());
                map |= parts.size() == 1 && tokens.peek().is(":");
                if (map) {
                    tokens.expect(":");
                    parts.add(parser.operators.inner());
                }
            } while (tokens.take(","));
        }
        tokens.expect("]");
        Node[] nodes = parts.toArray(Node[]::new);
        if (!map
                && tokens.peek().is(".")
                && tokens.peek(1).is("contains")
                && parts.stream().allMatch(Constant.class::isInstance)) {
            // It is only searched, so all runs can share one.
            return constant(
                    open,
                    Arrays.asList(parts.stream()
                            .map(part -> ((Constant) part).value())
                            .toArray()));
        }
        return map ? Operations.map(tokens.since(open), nodes) : Operations.list(tokens.since(open), nodes);
    }

    private Node named(Token name) {
        if (name.is("new")) {
            return creation(name);
        }
        if (tokens.take("(")) {
            return call(name, until(")"));
        }
        Variable variable = parser.scope.find(name.text());
        if (variable != null) {
            return referenceOr(name, new Local(tokens.since(name), variable));
        }
        return switch (name.text()) {
            case "true", "false" -> constant(name, name.is("true"));
            case "null" -> constant(name, null);
            case "ctx" -> referenceOr(name, context(name));
            case "params" -> referenceOr(name, parameter(name));
            case "this" -> {
                tokens.expect("::");
                Token function = tokens.name("the name of a function");
                parser.uses(function, -1);
                yield Calls.functionReference(tokens.since(name), parser.overloads(function.text()));
            }
            default -> ofType(name);
        };
    }

    private Node referenceOr(Token first, Node receiver) {
        if (!tokens.take("::")) {
            return receiver;
        }
        Token method = tokens.name("the name of a method");
        parser.types.checkMethod(method, -1);
        return Calls.boundReference(tokens.since(first), receiver, method.text());
    }

    private Node call(Token name, Node[] arguments) {
        boolean ownField = parser.overloads("field").values().stream().anyMatch(Routine::isDefined);
        if (!name.is("$") && !(name.is("field") && arguments.length == 1 && !ownField)) {
            parser.uses(name, arguments.length);
            return Calls.function(tokens.since(name), parser.function(name.text(), arguments.length), arguments);
        }
        if (name.is("$") && arguments.length != 2) {
            throw tokens.error(name, "$ takes a path and a default, as in $('user.name', null).");
        }
        if (arguments[0] instanceof Constant constant
                && constant.value() instanceof String path
                && path.startsWith("_ingest.")) {
            tokens.note(
                    name,
                    name.text() + " reads only the record. Write ctx." + Excerpts.shortened(path, 60) + " instead.");
        }
        return Operations.field(tokens.since(name), arguments);
    }

    /** The key of the {@code .name} or {@code ['name']} that follows, if one does. */
    private @Nullable String fixedKey() {
        if (tokens.peek().is(".") || tokens.peek().is("?.")) {
            return tokens.peek(1).isName() && !tokens.peek(2).is("(")
                    ? tokens.peek(1).text()
                    : null;
        }
        if (!tokens.peek().is("[")
                || tokens.peek(1).kind() != Token.Kind.STRING
                || !tokens.peek(2).is("]")) {
            return null;
        }
        Token key = tokens.peek(1);
        return tokens.at(key, () -> Literals.string(key.text()));
    }

    private Token takeFixedKey() {
        boolean brackets = tokens.next().is("[");
        Token key = tokens.next();
        if (brackets) {
            tokens.next();
        }
        return key;
    }

    private Node context(Token first) {
        if (!"_ingest".equals(fixedKey())) {
            return new Root(tokens.since(first), Root.Kind.CONTEXT);
        }
        Token ingest = takeFixedKey();
        String name = fixedKey();
        if (name == null) {
            throw tokens.error(
                    ingest,
                    "ctx._ingest as a whole is not supported. Name one of its fields, as in ctx._ingest.on_failure_message != null.");
        }
        parser.ingestNames.add(name);
        return new Root(tokens.since(first), Root.Kind.INGEST);
    }

    private Node parameter(Token first) {
        String name = fixedKey();
        boolean own = name == null || (parser.own != null && parser.own.indexOf(JsonString.of(name)) >= 0);
        if (name != null && !own) {
            Value value = parser.inherited.get(name);
            if (value instanceof JsonString text) {
                takeFixedKey();
                return new Constant(tokens.since(first), text.text(), true);
            }
            if (value == null && parser.condition) {
                tokens.note(
                        tokens.peek(1),
                        "There is no parameter " + Excerpts.quoted(name) + ". "
                                + Suggestions.forName(name, parser.inherited.keySet())
                                + " Add it as " + Tool.PARAMETER + ", or under params of the pipeline step.");
            }
            parser.namedParameters.add(name);
        }
        return new Root(tokens.since(first), Root.Kind.PARAMS);
    }

    private Node ofType(Token first) {
        boolean reference = tokens.peek().is("::");
        if (!(reference || tokens.peek().is("."))
                || !Character.isUpperCase(first.text().charAt(0))) {
            tokens.note(
                    first,
                    "The name " + Excerpts.quoted(first.text()) + " is not known. "
                            + Suggestions.forName(first.text(), parser.scope.names())
                            + " Put ctx. before a field, quotes around a string, and def before a new variable.");
            return new Local(tokens.since(first), new Variable(0, ScriptType.DEF, false));
        }
        ScriptType type = parser.types.plain(first);
        if (tokens.take("::")) {
            Token method = tokens.name("the name of a method");
            if (Library.named(type.name() + "." + method.text()).isEmpty()) {
                parser.types.checkMethod(method, -1);
            }
            return Calls.typeReference(tokens.since(first), type.name(), method.text());
        }
        tokens.expect(".");
        Token member = tokens.name("a name");
        if (tokens.take("(")) {
            return libraryCall(first, type, member.text());
        }
        Object value = Library.constant(type.name() + "." + member.text());
        if (value == null) {
            parser.types.noteUnknown(first, type, member.text());
        }
        return constant(first, value);
    }

    private Node libraryCall(Token first, ScriptType type, String name) {
        Node[] arguments = until(")");
        Member member = parser.types.function(first, type, name, arguments.length);
        return member == null ? constant(first, null) : Calls.library(tokens.since(first), member, arguments);
    }

    private Node creation(Token first) {
        Token name = tokens.peek();
        ScriptType type = parser.types.type();
        ScriptType element = type.element();
        if (element != null) {
            tokens.expect("{");
            Node[] elements = until("}");
            return Operations.arrayOf(tokens.since(first), element, elements);
        }
        if (!tokens.peek().is("[")) {
            tokens.expect("(");
            return libraryCall(name, type, "new");
        }
        List<Node> lengths = new ArrayList<>();
        while (lengths.size() < TypeParser.MAX_DIMENSIONS && tokens.take("[")) {
            lengths.add(parser.operators.inner());
            tokens.expect("]");
            type = type.array();
        }
        return Operations.emptyArray(tokens.since(first), type, lengths.toArray(Node[]::new));
    }

    private Node[] until(String close) {
        List<Node> nodes = new ArrayList<>();
        if (!tokens.take(close)) {
            do {
                nodes.add(parser.operators.inner());
            } while (tokens.take(","));
            tokens.expect(close);
        }
        return nodes.toArray(Node[]::new);
    }
}
