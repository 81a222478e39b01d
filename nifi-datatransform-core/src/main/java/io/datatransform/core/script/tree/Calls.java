package io.datatransform.core.script.tree;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.script.library.Library;
import io.datatransform.core.script.library.Member;
import io.datatransform.core.script.value.Lambda;
import io.datatransform.core.script.value.Workspace;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Calls of functions, and functions as values. */
public final class Calls {
    /** What a reference that is looked up at each call costs. */
    private static final int LOOKUP_STEPS = 6;

    private abstract static class Call extends Node {
        Call(Span span, Node... arguments) {
            super(span, arguments);
        }

        @Override
        public final boolean hasEffect() {
            return true;
        }
    }

    private record Closure(
            Routine code,
            Execution execution,
            int[] slots,
            @Nullable Object[] captured) implements Lambda {
        @Override
        public @Nullable Object call(@Nullable Object... arguments) {
            return run(code.slotsWith(arguments));
        }

        @Override
        public @Nullable Object apply(@Nullable Object argument) {
            Lambda.checkCount(code.parameters.length, 1);
            @Nullable Object[] filled = code.newSlots();
            filled[0] = code.parameters[0].convert(argument);
            return run(filled);
        }

        @Override
        public boolean takesOne() {
            return code.parameters.length == 1;
        }

        private @Nullable Object run(@Nullable Object[] filled) {
            for (int i = 0; i < slots.length; i++) {
                filled[slots[i]] = captured[i];
            }
            return code.call(execution, filled);
        }
    }

    private Calls() {}

    public static Node function(Span span, Routine function, Node[] arguments) {
        return new Call(span, arguments) {
            @Override
            @Nullable
            Object evaluate(Frame frame) {
                @Nullable Object[] slots = function.newSlots();
                for (int i = 0; i < arguments.length; i++) {
                    slots[i] = arguments[i].evaluateAs(function.parameters[i], frame);
                }
                return function.call(frame.execution, slots);
            }
        };
    }

    public static Node library(Span span, Member member, Node[] arguments) {
        Node[] operands = Stream.concat(Stream.of(new Constant(span, null, false)), Stream.of(arguments))
                .toArray(Node[]::new);
        return new Call(span, arguments) {
            @Override
            @Nullable
            Object evaluate(Frame frame) {
                @Nullable Object[] values = evaluateAll(arguments, 0, frame);
                try {
                    return member.call(member, frame.space(), values);
                } catch (RuntimeException e) {
                    throw failed(e, frame, operands);
                }
            }
        };
    }

    /** It copies the values of the outer slots, now, to its own. */
    public static Node lambda(Span span, Routine code, int[] outerSlots, int[] ownSlots) {
        return new Node(span) {
            @Override
            Object evaluate(Frame frame) {
                @Nullable Object[] captured = new Object[outerSlots.length];
                for (int i = 0; i < captured.length; i++) {
                    captured[i] = frame.slots[outerSlots[i]];
                }
                return new Closure(code, frame.execution, ownSlots, captured);
            }
        };
    }

    /** @param overloads by their number of parameters */
    public static Node functionReference(Span span, Map<Integer, Routine> overloads) {
        return new Node(span) {
            @Override
            Object evaluate(Frame frame) {
                return (Lambda) arguments -> {
                    Routine code = overloads.get(arguments.length);
                    code = code == null ? overloads.values().iterator().next() : code;
                    return code.call(frame.execution, code.slotsWith(arguments));
                };
            }
        };
    }

    /** {@code variable::method}. */
    public static Node boundReference(Span span, Node receiver, String name) {
        return new Node(span, receiver) {
            @Override
            Object evaluate(Frame frame) {
                Object target = receiver.evaluate(frame);
                return (Lambda) arguments -> invoke(target, name, arguments, frame.space());
            }
        };
    }

    /** {@code Type::method}: a static one, or else one of the first argument. */
    public static Node typeReference(Span span, String type, String name) {
        boolean takesOne = Library.function(type + "." + name, 1) != null || Library.hasMethod(name, 0);
        return new Node(span) {
            @Override
            Object evaluate(Frame frame) {
                return new Lambda() {
                    @Override
                    public @Nullable Object call(@Nullable Object... arguments) {
                        frame.space().step(LOOKUP_STEPS);
                        Member function = Library.function(type + "." + name, arguments.length);
                        if (function != null) {
                            return function.call(function, frame.space(), arguments);
                        }
                        Lambda.checkCount(Math.max(arguments.length, 1), arguments.length);
                        return invoke(
                                arguments[0], name, Arrays.copyOfRange(arguments, 1, arguments.length), frame.space());
                    }

                    @Override
                    public boolean takesOne() {
                        return takesOne;
                    }
                };
            }
        };
    }

    private static @Nullable Object invoke(
            @Nullable Object receiver, String name, @Nullable Object[] arguments, Workspace space) {
        space.step(LOOKUP_STEPS);
        return MethodCall.find(receiver, name, arguments.length).call(requireNonNull(receiver), space, arguments);
    }
}
