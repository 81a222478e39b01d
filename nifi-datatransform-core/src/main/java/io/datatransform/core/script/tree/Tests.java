package io.datatransform.core.script.tree;

import io.datatransform.core.record.JsonLiteral;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.script.library.RegexMembers;
import io.datatransform.core.script.value.Arithmetic;
import io.datatransform.core.script.value.Equality;
import io.datatransform.core.script.value.ScriptType;
import io.datatransform.core.text.BoundedRegex;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The expressions that are true or false. */
public final class Tests {
    private abstract static class Test extends Node {
        Test(Span span, Node... operands) {
            super(span, operands);
        }

        @Override
        abstract boolean test(Frame frame);

        @Override
        final Object evaluate(Frame frame) {
            return test(frame);
        }
    }

    private Tests() {}

    public static Node not(Span span, Node operand) {
        return new Test(span, operand) {
            @Override
            boolean test(Frame frame) {
                return !operand.test(frame);
            }
        };
    }

    /** A whole chain of {@code &&} or of {@code ||} is one loop, so that its length costs no stack. */
    public static Node junction(Span span, boolean decisive, Node[] operands) {
        return new Test(span, operands) {
            @Override
            boolean test(Frame frame) {
                for (Node operand : operands) {
                    if (operand.test(frame) == decisive) {
                        return decisive;
                    }
                }
                return !decisive;
            }

            @Override
            public boolean hasEffect() {
                return Stream.of(operands).anyMatch(Node::hasEffect);
            }
        };
    }

    public static Node instance(Span span, Node operand, ScriptType type) {
        return new Test(span, operand) {
            @Override
            boolean test(Frame frame) {
                return type.isInstance(operand.evaluate(frame));
            }
        };
    }

    public static Node equality(Span span, Node left, Node right, boolean wanted) {
        if (right instanceof Constant constant
                && !constant.isProperty
                && (constant.value == null || constant.value instanceof String)) {
            return equalToText(span, left, (String) constant.value, wanted);
        }
        return new Test(span, left, right) {
            @Override
            boolean test(Frame frame) {
                Object a = left.evaluate(frame);
                Object b = right.evaluate(frame);
                try {
                    return Equality.equal(compared(left, a, b), compared(right, b, a), frame.space()) == wanted;
                } catch (RuntimeException e) {
                    throw failed(e, frame, left, right);
                }
            }
        };
    }

    /** The commonest test of all. A field of a condition is compared by its bytes. */
    private static Node equalToText(Span span, Node operand, @Nullable String text, boolean wanted) {
        Value encoded = text == null ? JsonLiteral.NULL : JsonString.of(text);
        return new Test(span, operand) {
            @Override
            boolean test(Frame frame) {
                Value found = operand instanceof RecordPath path ? path.find(frame) : null;
                if (found != null) {
                    return encoded.equals(found) == wanted;
                }
                Object value = operand.evaluate(frame);
                return (text == null ? value == null : text.equals(value)) == wanted;
            }
        };
    }

    public static Node order(Span span, String operator, Node left, Node right) {
        boolean below = operator.startsWith("<");
        boolean orEqual = operator.endsWith("=");
        return new Test(span, left, right) {
            @Override
            boolean test(Frame frame) {
                Object one = left.evaluate(frame);
                Object other = right.evaluate(frame);
                try {
                    Number a = Arithmetic.operand(compared(left, one, other), 0, operator);
                    Number b = Arithmetic.operand(compared(right, other, one), 1, operator);
                    int sign = Arithmetic.compare(a, b);
                    return (sign == 0 ? orEqual : sign < 0 == below) && !Arithmetic.isNaN(a) && !Arithmetic.isNaN(b);
                } catch (RuntimeException e) {
                    throw failed(e, frame, left, right);
                }
            }
        };
    }

    public static Node match(Span span, Node subject, Node pattern, boolean whole) {
        Function<Matcher, Boolean> search = whole ? Matcher::matches : Matcher::find;
        return new Test(span, subject, pattern) {
            @Override
            boolean test(Frame frame) {
                Object value = subject.evaluate(frame);
                Object expression = pattern.evaluate(frame);
                if (!(value instanceof String text)) {
                    throw subject.unfit(
                            frame,
                            value,
                            "but a regular expression needs a string. Test it first with instanceof String.");
                }
                if (!(expression instanceof BoundedRegex regex)) {
                    throw pattern.unfit(frame, expression, "where a regular expression between slashes is needed.");
                }
                try {
                    return BoundedRegex.bounded(RegexMembers.matcher(regex, text, frame.space()), search);
                } catch (RuntimeException e) {
                    throw failed(e, frame, subject);
                }
            }
        };
    }

    private static @Nullable Object compared(Node node, @Nullable Object own, @Nullable Object other) {
        return node instanceof Constant constant && constant.isProperty ? constant.comparedWith(other) : own;
    }
}
