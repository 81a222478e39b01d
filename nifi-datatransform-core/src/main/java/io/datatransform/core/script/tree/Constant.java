package io.datatransform.core.script.tree;

import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.script.value.Arithmetic;
import org.jspecify.annotations.Nullable;

/** A value that nothing can change. */
public final class Constant extends Node {
    final @Nullable Object value;

    /** A processor's property is always text. Compared with a number or a boolean, it means the one that it spells. */
    final boolean isProperty;

    public Constant(Span span, @Nullable Object value, boolean isProperty) {
        super(span);
        this.value = value;
        this.isProperty = isProperty;
    }

    public @Nullable Object value() {
        return value;
    }

    @Override
    @Nullable
    Object evaluate(Frame frame) {
        return value;
    }

    @Override
    boolean isPlain() {
        return true;
    }

    @Nullable
    Object comparedWith(@Nullable Object other) {
        if (!(value instanceof String written) || other == null || other instanceof String) {
            return value;
        }
        String text = written.strip();
        if (other instanceof Number) {
            JsonNumber number = JsonNumber.parse(text);
            return number == null ? value : Arithmetic.of(number);
        }
        boolean truth = text.equalsIgnoreCase("true");
        return other instanceof Boolean && (truth || text.equalsIgnoreCase("false")) ? truth : value;
    }
}
