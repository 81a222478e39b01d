package io.datatransform.core.regex;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An expression as instructions. It is made from its end, so that each knows which bytes can come next. */
final class Program {
    private static final int MAX_OPS = 200_000;

    final Op start;
    final Op[] ops;
    final int groups;

    private final List<Op> made = new ArrayList<>();
    private final Map<BitSet, boolean[]> tables = new HashMap<>();
    private final Map<boolean[], BitSet> bitsOfTable = new HashMap<>();
    private final Map<CharSet, BitSet> firstBytes = new HashMap<>();
    private final Op accept;

    private Program(String source) {
        BitSet any = new BitSet();
        any.set(0, 0x80);
        any.set(0xC0, Op.END + 1);
        accept = new Op(Kind.ACCEPT, 0);
        accept.first = table(any);
        made.add(accept);
        RegexParser parser = new RegexParser(source);
        start = compile(parser.parse(), accept);
        groups = parser.groups();
        ops = made.toArray(Op[]::new);
    }

    /** Null if only the library can run it. */
    static @Nullable Program of(String source) {
        try {
            return new Program(source);
        } catch (RegexParser.RareSyntax e) {
            return null;
        }
    }

    private Op compile(Node node, Op next) {
        if (node instanceof Node.Literal literal) {
            return bytes(Character.toString(literal.codePoint()), next);
        }
        if (node instanceof Node.OneOf one) {
            return run(Kind.GREEDY, one.set(), 1, 1, next);
        }
        if (node instanceof Node.Sequence sequence) {
            return sequence(sequence.parts(), next);
        }
        if (node instanceof Node.Choice choice) {
            List<Node> alternatives = choice.alternatives();
            Op later = compile(alternatives.get(alternatives.size() - 1), next);
            for (int i = alternatives.size() - 2; i >= 0; i--) {
                later = fork(op(Kind.FORK, next), compile(alternatives.get(i), next), later);
            }
            return later;
        }
        if (node instanceof Node.Repeat repeat) {
            return repeat(repeat, next);
        }
        if (node instanceof Node.Group group) {
            return save(2 * group.number(), compile(group.body(), save(2 * group.number() + 1, next)));
        }
        if (node instanceof Node.Once once) {
            Op op = op(once.kind(), next);
            op.other = compile(once.body(), accept);
            op.first = once.kind() == Kind.NOT_AHEAD ? next.first : op.other.first;
            return op;
        }
        Node.Anchor anchor = (Node.Anchor) node;
        Op op = op(anchor.kind(), next);
        op.set = anchor.set();
        if (op.kind == Kind.LINE_END) {
            BitSet ends = new BitSet();
            ends.set('\n');
            ends.set(Op.END);
            op.first = table(ends);
        }
        return op;
    }

    private Op sequence(List<Node> parts, Op next) {
        Op rest = next;
        StringBuilder backwards = new StringBuilder();
        for (int i = parts.size() - 1; i >= 0; i--) {
            if (parts.get(i) instanceof Node.Literal literal) {
                backwards.appendCodePoint(literal.codePoint());
            } else {
                rest = compile(parts.get(i), bytes(backwards.reverse().toString(), rest));
                backwards.setLength(0);
            }
        }
        return bytes(backwards.reverse().toString(), rest);
    }

    private Op repeat(Node.Repeat repeat, Op next) {
        boolean endless = repeat.max() == Node.UNBOUNDED;
        if (repeat.body() instanceof Node.OneOf one && !repeat.lazy()) {
            return run(Kind.GREEDY, one.set(), repeat.min(), repeat.max(), next);
        }
        Op rest = next;
        if (repeat.body() instanceof Node.OneOf one && endless) {
            rest = run(Kind.LAZY, one.set(), 0, Node.UNBOUNDED, next);
        } else {
            for (int i = endless ? 1 : repeat.max() - repeat.min(); i > 0; i--) {
                // A loop's body leads back to its fork, which must allow any byte until the body is known.
                Op fork = op(Kind.FORK, accept);
                Op body = compile(repeat.body(), endless ? fork : rest);
                rest = repeat.lazy() ? fork(fork, next, body) : fork(fork, body, next);
            }
        }
        for (int i = 0; i < repeat.min(); i++) {
            rest = compile(repeat.body(), rest);
        }
        return rest;
    }

    private Op bytes(String text, Op next) {
        if (text.isEmpty()) {
            return next;
        }
        Op op = op(Kind.BYTES, next);
        op.bytes = text.getBytes(UTF_8);
        BitSet first = new BitSet();
        first.set(op.bytes[0] & 0xFF);
        op.first = table(first);
        return op;
    }

    private Op run(Kind kind, CharSet set, int min, int max, Op next) {
        Op op = op(kind, next);
        op.set = set;
        op.min = min;
        op.max = max;
        boolean[] own = table(firstBytes.computeIfAbsent(set, CharSet::firstBytes));
        op.first = min == 0 ? either(own, next.first) : own;
        return op;
    }

    private Op fork(Op fork, Op preferred, Op other) {
        fork.next = preferred;
        fork.other = other;
        fork.first = either(preferred.first, other.first);
        return fork;
    }

    private Op save(int slot, Op next) {
        Op op = op(Kind.SAVE, next);
        op.slot = slot;
        return op;
    }

    private Op op(Kind kind, Op next) {
        RegexParser.require(made.size() < MAX_OPS);
        Op op = new Op(kind, made.size());
        op.next = next;
        op.first = next.first;
        made.add(op);
        return op;
    }

    private boolean[] either(boolean[] one, boolean[] other) {
        BitSet both = new BitSet();
        both.or(requireNonNull(bitsOfTable.get(one)));
        both.or(requireNonNull(bitsOfTable.get(other)));
        return table(both);
    }

    /** Equal tables are shared, since a long expression has thousands of instructions and few different ones. */
    private boolean[] table(BitSet bytes) {
        return tables.computeIfAbsent(bytes, key -> {
            boolean[] table = new boolean[Op.END + 1];
            key.stream().forEach(b -> table[b] = true);
            bitsOfTable.put(table, key);
            return table;
        });
    }
}
