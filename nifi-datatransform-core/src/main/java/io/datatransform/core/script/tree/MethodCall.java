package io.datatransform.core.script.tree;

import io.datatransform.core.script.library.Library;
import io.datatransform.core.script.library.Member;
import io.datatransform.core.script.value.ScriptError;
import org.jspecify.annotations.Nullable;

/** Calls a method of the library. It remembers the member for each class that it has met. */
public final class MethodCall extends Node {
    private record Known(
            Class<?> type, Member member, @Nullable Known next) {}

    private final String name;
    private final boolean nullSafe;

    /** The receiver, and then the arguments. */
    private final Node[] operands;

    /** A thread may miss what another has added, and then finds it again. */
    private @Nullable Known known;

    public MethodCall(Span span, String name, boolean nullSafe, Node[] operands) {
        super(span, operands);
        this.name = name;
        this.nullSafe = nullSafe;
        this.operands = operands;
    }

    @Override
    public boolean hasEffect() {
        return true;
    }

    @Override
    @Nullable
    Object evaluate(Frame frame) {
        Object receiver = operands[0].evaluate(frame);
        if (receiver == null) {
            if (nullSafe) {
                return null;
            }
            throw operands[0].unfit(
                    frame,
                    null,
                    "so it has no " + name + "(). Write ?." + name
                            + "(…) and compare the result, as with == true, or test it first with != null.");
        }
        @Nullable Object[] arguments = evaluateAll(operands, 1, frame);
        try {
            return memberFor(receiver).call(receiver, frame.space(), arguments);
        } catch (RuntimeException e) {
            throw failed(e, frame, operands);
        }
    }

    private Member memberFor(Object receiver) {
        Known first = known;
        for (Known each = first; each != null; each = each.next()) {
            if (each.type() == receiver.getClass()) {
                return each.member();
            }
        }
        Member member = find(receiver, name, operands.length - 1);
        known = new Known(receiver.getClass(), member, first);
        return member;
    }

    static Member find(@Nullable Object receiver, String name, int arguments) {
        Member member = receiver == null ? null : Library.method(receiver, name, arguments);
        if (member == null) {
            throw ScriptError.unfit(
                    receiver == null ? NullPointerException.class : IllegalArgumentException.class,
                    0,
                    receiver,
                    "so it has no such " + name + "(). Test its type first with instanceof.");
        }
        return member;
    }
}
