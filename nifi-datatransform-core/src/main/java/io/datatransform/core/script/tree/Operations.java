package io.datatransform.core.script.tree;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.script.library.FieldHandle;
import io.datatransform.core.script.value.Arithmetic;
import io.datatransform.core.script.value.Operator;
import io.datatransform.core.script.value.ScriptError;
import io.datatransform.core.script.value.ScriptList;
import io.datatransform.core.script.value.ScriptMap;
import io.datatransform.core.script.value.ScriptType;
import io.datatransform.core.script.value.Workspace;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The expressions that make a value of others. */
public final class Operations {
    /** Makes a value of the operands' values. */
    private interface Maker {
        @Nullable
        Object make(@Nullable Object[] values, Workspace space);
    }

    private Operations() {}

    private static Node of(Span span, Maker maker, Node... operands) {
        return new Node(span, operands) {
            @Override
            @Nullable
            Object evaluate(Frame frame) {
                @Nullable Object[] values = evaluateAll(operands, 0, frame);
                try {
                    return maker.make(values, frame.space());
                } catch (RuntimeException e) {
                    throw failed(e, frame, operands);
                }
            }
        };
    }

    public static Node binary(Span span, Operator operator, Node left, Node right) {
        return new Node(span, left, right) {
            @Override
            Object evaluate(Frame frame) {
                Object a = left.evaluate(frame);
                Object b = right.evaluate(frame);
                try {
                    return operator.apply(a, b, frame.space());
                } catch (RuntimeException e) {
                    throw failed(e, frame, left, right);
                }
            }
        };
    }

    /** @param operator one of {@code - + ~} */
    public static Node unary(Span span, String operator, Node operand) {
        return of(
                span,
                (values, space) -> {
                    Number number = Arithmetic.operand(values[0], 0, operator);
                    return switch (operator) {
                        case "-" -> Arithmetic.negated(number, space);
                        case "~" -> Operator.XOR.apply(number, -1, space);
                        default -> number;
                    };
                },
                operand);
    }

    public static Node cast(Span span, ScriptType type, Node operand) {
        return of(
                span,
                (values, space) -> {
                    space.step(type == ScriptType.DOUBLE || type == ScriptType.FLOAT ? 20 : 0);
                    return type.cast(values[0]);
                },
                operand);
    }

    public static Node list(Span span, Node[] elements) {
        return of(span, (values, space) -> ScriptList.of(space, Arrays.asList(values)), elements);
    }

    public static Node map(Span span, Node[] keysAndValues) {
        return of(
                span,
                (values, space) -> {
                    ScriptMap map = new ScriptMap(space);
                    for (int i = 0; i < values.length; i += 2) {
                        map.put(values[i], values[i + 1]);
                    }
                    return map;
                },
                keysAndValues);
    }

    public static Node arrayOf(Span span, ScriptType element, Node[] elements) {
        return of(
                span,
                (values, space) -> {
                    ScriptList array = ScriptList.array(space, element, values.length);
                    for (int i = 0; i < values.length; i++) {
                        array.set(i, values[i]);
                    }
                    return array;
                },
                elements);
    }

    /** @param type with a dimension for each length */
    public static Node emptyArray(Span span, ScriptType type, Node[] lengths) {
        return of(span, (values, space) -> emptyArray(type, values, 0, space), lengths);
    }

    private static Object emptyArray(ScriptType type, @Nullable Object[] lengths, int level, Workspace space) {
        ScriptType element = requireNonNull(type.element());
        ScriptList array =
                ScriptList.array(space, element, (Integer) requireNonNull(ScriptType.INT.convert(lengths[level])));
        for (int i = 0; level + 1 < lengths.length && i < array.size(); i++) {
            array.set(i, emptyArray(element, lengths, level + 1, space));
        }
        return array;
    }

    /** {@code field(path)}, or with a default {@code $(path, default)}. */
    public static Node field(Span span, Node[] arguments) {
        Node[] operands = Stream.concat(Stream.of(arguments), Stream.of(new Root(span, Root.Kind.CONTEXT)))
                .toArray(Node[]::new);
        return of(
                span,
                (values, space) -> {
                    if (!(values[0] instanceof String path)) {
                        throw ScriptError.unfit(0, values[0], "where the path of a field is needed.");
                    }
                    FieldHandle field = new FieldHandle(values[values.length - 1], path, space);
                    return arguments.length == 1 ? field : field.get(values[1]);
                },
                operands);
    }

    public static Node choice(Span span, Node test, Node then, Node otherwise) {
        return new Node(span, test, then, otherwise) {
            @Override
            @Nullable
            Object evaluate(Frame frame) {
                return (test.test(frame) ? then : otherwise).evaluate(frame);
            }

            @Override
            public boolean hasEffect() {
                return then.hasEffect() || otherwise.hasEffect();
            }
        };
    }

    public static Node elvis(Span span, Node left, Node right) {
        return new Node(span, left, right) {
            @Override
            @Nullable
            Object evaluate(Frame frame) {
                Object value = left.evaluate(frame);
                return value == null ? right.evaluate(frame) : value;
            }

            @Override
            public boolean hasEffect() {
                return right.hasEffect();
            }
        };
    }
}
