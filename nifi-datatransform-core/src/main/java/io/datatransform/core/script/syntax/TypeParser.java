package io.datatransform.core.script.syntax;

import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.Suggestions;
import io.datatransform.core.script.library.Library;
import io.datatransform.core.script.library.Member;
import io.datatransform.core.script.value.ScriptType;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the names of types, and checks the names of members. */
final class TypeParser {
    static final int MAX_DIMENSIONS = 20;

    private final Tokens tokens;

    TypeParser(Tokens tokens) {
        this.tokens = tokens;
    }

    /** How many tokens from that one on have the shape of a type, such as {@code Map.Entry[]}. */
    int lengthAt(int ahead) {
        if (!tokens.peek(ahead).isName()) {
            return 0;
        }
        int length = tokens.peek(ahead + 1).is(".") && tokens.peek(ahead + 2).isName() ? 3 : 1;
        while (tokens.peek(ahead + length).is("[")
                && tokens.peek(ahead + length + 1).is("]")) {
            length += 2;
        }
        return length;
    }

    /** Whether a type and then a name follow. */
    boolean startsDeclaration() {
        int length = lengthAt(0);
        Token name = tokens.peek(length);
        return length > 0
                && name.isName()
                && !name.is("instanceof")
                && !name.is("in")
                && !tokens.peek().is("new");
    }

    ScriptType type() {
        ScriptType type = plain(tokens.name("a type such as String"));
        for (int i = 0;
                i < MAX_DIMENSIONS && tokens.peek().is("[") && tokens.peek(1).is("]");
                i++) {
            tokens.next();
            tokens.next();
            type = type.array();
        }
        return type;
    }

    /** The type that starts with this name, which has been taken. */
    ScriptType plain(Token first) {
        ScriptType inner = tokens.peek().is(".")
                ? Library.type(first.text() + "." + tokens.peek(1).text())
                : null;
        if (inner != null) {
            tokens.next();
            tokens.next();
            return inner;
        }
        ScriptType type = Library.type(first.text());
        if (type == null) {
            tokens.note(
                    first,
                    "The type " + Excerpts.quoted(first.text()) + " is not supported. "
                            + hint(first.text(), Library.typeNames()));
        }
        return type == null ? ScriptType.DEF : type;
    }

    /** @param arguments negative if any number will do */
    void checkMethod(Token name, int arguments) {
        if (arguments >= 0 && Library.hasMethod(name.text(), arguments)) {
            return;
        }
        if (Library.named(name.text()).isEmpty()) {
            tokens.note(
                    name,
                    "The method " + Excerpts.quoted(name.text()) + " is not supported. "
                            + hint(name.text(), Library.methodNames()));
        } else if (arguments >= 0) {
            noteCount(name, name.text(), arguments);
        }
    }

    @Nullable
    Member function(Token at, ScriptType type, String member, int arguments) {
        String name = type.name() + "." + member;
        Member function = Library.function(name, arguments);
        if (function == null && Library.named(name).isEmpty()) {
            noteUnknown(at, type, member);
        } else if (function == null) {
            noteCount(at, name, arguments);
        }
        return function;
    }

    void noteUnknown(Token at, ScriptType type, String member) {
        String name = member.equals("new") ? "new " + type.name() : type.name() + "." + member;
        tokens.note(at, Excerpts.quoted(name) + " is not supported. " + hint(name, Library.staticNames(type.name())));
    }

    private void noteCount(Token at, String name, int arguments) {
        String counts = Library.named(name).stream()
                .flatMapToInt(member -> IntStream.rangeClosed(member.leastArguments(), member.mostArguments()))
                .distinct()
                .sorted()
                .mapToObj(String::valueOf)
                .collect(Collectors.joining(" or "));
        tokens.note(at, "The number of arguments of '" + name + "' must be " + counts + ", not " + arguments + ".");
    }

    private static String hint(String name, Set<String> known) {
        return Suggestions.nearest(name, known).orElse("The script library's reference lists all that is supported.");
    }
}
