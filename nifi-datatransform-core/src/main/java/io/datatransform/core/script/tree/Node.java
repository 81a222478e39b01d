package io.datatransform.core.script.tree;

import io.datatransform.core.record.Location;
import io.datatransform.core.script.value.ScriptError;
import io.datatransform.core.script.value.ScriptList;
import io.datatransform.core.script.value.ScriptMap;
import io.datatransform.core.script.value.ScriptType;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An expression. */
public abstract class Node {
    final Span span;
    private final int height;

    Node(Span span, Node... operands) {
        this.span = span;
        this.height = 1 + Stream.of(operands).mapToInt(Node::height).max().orElse(0);
    }

    /** How many nodes deep its evaluation goes. */
    public final int height() {
        return height;
    }

    /** Whether it can stand alone as a statement. */
    public boolean hasEffect() {
        return false;
    }

    /** Whether it is {@code ctx} or a part of that. */
    public boolean isInRecord() {
        return false;
    }

    abstract @Nullable Object evaluate(Frame frame);

    boolean test(Frame frame) {
        Object value = evaluate(frame);
        if (value instanceof Boolean truth) {
            return truth;
        }
        throw unfit(
                frame,
                value,
                "where true or false is needed. Compare it with a value, as in == true, == 'yes' or != null.");
    }

    /** Whether it only reads, so that it may be evaluated again to find the place of an error. */
    boolean isPlain() {
        return false;
    }

    /** Where in the record its value lies; asked only for an error. */
    @Nullable
    Location place(Frame frame) {
        return isPlain() ? placeOf(evaluate(frame)) : null;
    }

    static @Nullable Location placeOf(@Nullable Object value) {
        return value instanceof ScriptMap map ? map.place() : value instanceof ScriptList list ? list.place() : null;
    }

    /** Its value as one of the type. */
    final @Nullable Object evaluateAs(ScriptType type, Frame frame) {
        Object value = evaluate(frame);
        try {
            return type.convert(value);
        } catch (RuntimeException e) {
            throw failed(e, frame, this);
        }
    }

    final ScriptError unfit(Frame frame, @Nullable Object found, String why) {
        return failed(ScriptError.unfit(0, found, why), frame, this);
    }

    /** Gives an error its places: those of the operand at fault, or else its own and that of the only field that it reads. */
    final ScriptError failed(RuntimeException cause, Frame frame, Node... operands) {
        ScriptError error = ScriptError.from(cause);
        if (error.isPlaced()) {
            return error;
        }
        try {
            if (error.operand() >= 0 && error.operand() < operands.length) {
                Node culprit = operands[error.operand()];
                return error.at(culprit.span.focus(), culprit.span.text(), culprit.place(frame));
            }
            List<Location> places = Stream.of(operands)
                    .map(operand -> operand.place(frame))
                    .filter(Objects::nonNull)
                    .distinct()
                    .toList();
            return error.at(span.focus(), "A value", places.size() == 1 ? places.get(0) : null);
        } catch (ScriptError changedSince) {
            return error.at(span.focus(), "A value", null);
        }
    }

    static @Nullable Object[] evaluateAll(Node[] nodes, int from, Frame frame) {
        @Nullable Object[] values = new Object[nodes.length - from];
        for (int i = 0; i < values.length; i++) {
            values[i] = nodes[from + i].evaluate(frame);
        }
        return values;
    }
}
