package io.datatransform.core.script;

import org.jspecify.annotations.Nullable;

/** Names the parts of Painless that a condition may not use. */
final class Unsupported {
    private Unsupported() {}

    /** Null if the token is not known as such a part. */
    static @Nullable String refusal(String token) {
        String name = "'" + token + "'";
        return switch (token) {
            case "if", "else", "try", "catch", "throw", "return", "break", "continue" ->
                "The statement " + name + " is not supported. Write one expression, with &&, || or ? : to choose.";
            case "for", "while", "do" ->
                "The loop " + name + " is not supported. Search a list with contains, or use a foreach step.";
            case "def", "int", "long", "float", "double", "boolean", "byte", "short", "char" ->
                "Variables and casts, as with " + name
                        + ", are not supported. Write one expression over ctx and params.";
            case "=" -> "The assignment '=' is not supported. To compare, write ==.";
            case "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "++", "--" ->
                "The assignment " + name + " is not supported. A condition only reads; change the record in a step.";
            case "->", "::" ->
                "Lambdas, as with " + name + ", are not supported. Search a list with contains, or use a foreach step.";
            case "&", "|", "^", "~", "<<", ">>", ">>>" ->
                "The bit operator " + name + " is not supported. Join conditions with && or ||.";
            case "new" -> "'new' is not supported. Write a list as ['a', 'b'].";
            case "{" -> "Blocks and templates, as with '{', are not supported. Write ctx.name or params.name.";
            default -> null;
        };
    }
}
