package io.datatransform.core.script.syntax;

/** @param text as it stands in the source, with its quotes or slashes */
record Token(Kind kind, String text, int start) {
    enum Kind {
        NAME,
        NUMBER,
        STRING,
        REGEX,
        SYMBOL,
        END
    }

    int end() {
        return start + text.length();
    }

    boolean is(String wanted) {
        return text.equals(wanted);
    }

    boolean isName() {
        return kind == Kind.NAME;
    }

    boolean endsOperand() {
        return kind == Kind.SYMBOL ? is(")") || is("]") || is("++") || is("--") : !is("return");
    }
}
