package io.datatransform.core.script.syntax;

import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.ObjectBuilder;
import io.datatransform.core.record.Suggestions;
import io.datatransform.core.record.Value;
import io.datatransform.core.script.tree.Inputs;
import io.datatransform.core.script.tree.RecordPath;
import io.datatransform.core.script.tree.Routine;
import io.datatransform.core.script.tree.Statement;
import io.datatransform.core.script.value.KeyIndexes;
import io.datatransform.core.script.value.ScriptType;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Compiles one script or condition. It holds what the parsers of statements and expressions share. */
public final class Parser {
    private static final Set<String> NO_FIELDS = Set.of("length", "empty");

    final Tokens tokens;
    final boolean condition;
    final Map<String, Value> inherited;
    final @Nullable JsonObject own;
    final Set<String> namedParameters = new TreeSet<>();
    final Set<String> ingestNames = new TreeSet<>();
    final Set<RecordPath> paths = new LinkedHashSet<>();
    final StatementParser statements;
    final OperatorParser operators;
    final OperandParser operands;
    final TypeParser types;
    Scope scope;

    private final Map<String, Map<Integer, Routine>> functions = new TreeMap<>();

    /** Where functions are used, with the number of arguments, or -1 for a reference. */
    private final Map<Token, Integer> uses = new LinkedHashMap<>();

    /** @param reads the names that lead to each field that a condition spells out */
    public record Compiled(Routine code, Inputs inputs, List<List<JsonString>> reads) {}

    private Parser(String source, boolean condition, Map<String, Value> inherited, @Nullable JsonObject own) {
        this.tokens = new Tokens(source, condition);
        this.condition = condition;
        this.inherited = new TreeMap<>(inherited);
        this.own = own;
        this.scope = new Scope(null, condition ? ScriptType.BOOLEAN : null);
        this.types = new TypeParser(tokens);
        this.statements = new StatementParser(this, tokens);
        this.operators = new OperatorParser(this, tokens);
        this.operands = new OperandParser(this, tokens);
    }

    /**
     * @param inherited the pipeline's parameters
     * @param own the script's. If it has some, it sees only those of the pipeline that it names.
     * @throws ConfigException with the position of each mistake
     */
    public static Compiled compile(
            String source, boolean condition, Map<String, Value> inherited, @Nullable JsonObject own) {
        return new Parser(source, condition, inherited, own).compile();
    }

    private Compiled compile() {
        Routine code = new Routine();
        Statement body = statements.script();
        code.define(List.of(), body, scope.slots, 1);
        uses.forEach(this::checkDefined);
        tokens.throwIfMistaken();
        ObjectBuilder members = new ObjectBuilder(inherited.size());
        for (int i = 0; own != null && i < own.size(); i++) {
            members.add(own.key(i), own.value(i));
        }
        inherited.forEach((name, value) -> members.addIfPresent(
                JsonString.of(name), own == null || namedParameters.contains(name) ? value : null));
        JsonObject params = members.build();
        return new Compiled(
                code,
                new Inputs(
                        condition,
                        params,
                        new KeyIndexes(params),
                        ingestNames.stream().map(JsonString::of).toList()),
                paths.stream()
                        .map(path -> path.names().stream()
                                .takeWhile(name -> !NO_FIELDS.contains(name.text()))
                                .toList())
                        .filter(names -> !names.isEmpty())
                        .toList());
    }

    Map<Integer, Routine> overloads(String name) {
        return functions.computeIfAbsent(name, key -> new TreeMap<>());
    }

    Routine function(String name, int parameters) {
        return overloads(name).computeIfAbsent(parameters, count -> new Routine());
    }

    void uses(Token name, int arguments) {
        uses.put(name, arguments);
    }

    private void checkDefined(Token name, int arguments) {
        boolean known = isDefined(name.text());
        if (!known) {
            tokens.note(
                    name,
                    "There is no function " + Excerpts.quoted(name.text()) + ". "
                            + Suggestions.forName(
                                    name.text(),
                                    functions.keySet().stream()
                                            .filter(this::isDefined)
                                            .toList()));
        } else if (arguments >= 0 && !function(name.text(), arguments).isDefined()) {
            tokens.note(
                    name,
                    "The function " + Excerpts.quoted(name.text()) + " does not take " + arguments + " arguments.");
        }
    }

    private boolean isDefined(String name) {
        return overloads(name).values().stream().anyMatch(Routine::isDefined);
    }
}
