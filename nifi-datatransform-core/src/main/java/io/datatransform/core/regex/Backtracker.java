package io.datatransform.core.regex;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;

/** One search of a {@link Program} in one text. Its work is counted, so it needs no clock and no other thread. */
final class Backtracker {
    private static final int FAILED = -1;

    /** Work is counted in bytes passed; an instruction takes about this much longer. */
    private static final int WORK_PER_OP = 8;

    private static final int WORK_PER_WIDE_CHARACTER = 32;
    private static final long BASE_WORK = 300_000_000;
    private static final long WORK_PER_BYTE = 50;
    private static final long WORK_BETWEEN_CHECKS = 1 << 20;

    private static final int ENTRY = 3;
    private static final int MAX_STACK = ENTRY << 22;

    private final Program program;
    private final byte[] text;
    private final int[] bounds;

    /**
     * What to do on a failure, three numbers each: an instruction to take up again, a position, and the least position
     * of a greedy run; or the complement of a slot, and what it held.
     */
    private int[] stack = new int[ENTRY * 32];

    private int top;
    private long work;
    private long nextCheck = WORK_BETWEEN_CHECKS;

    private int attemptStart;
    private int longestAttempt = -1;
    private int lastGroup;
    private int lastGroupEnd;

    Backtracker(Program program, byte[] text) {
        this.program = program;
        this.text = text;
        bounds = new int[2 * (program.groups + 1)];
        Arrays.fill(bounds, -1);
    }

    Search search() {
        Op start = program.start;
        Op lead = start;
        while (lead.kind == Kind.SAVE) {
            lead = lead.next;
        }
        boolean leadsWithRun = lead.max == Node.UNBOUNDED;
        for (int at = 0; at <= text.length; at++) {
            if (start.first[byteAt(at)]) {
                attemptStart = at;
                if (run(start, at) != FAILED) {
                    return new Search.Found(bounds);
                }
                // A later start inside that run could only try again what has just failed.
                at = leadsWithRun ? scan(lead, at, Node.UNBOUNDED) : at;
            }
        }
        return new Search.Missed(lastGroup, lastGroupEnd);
    }

    /** Gives where the match ends. What it leaves on the stack is for the caller to drop. */
    private int run(Op start, int from) {
        int base = top;
        Op op = start;
        int at = from;
        while (true) {
            work += WORK_PER_OP;
            if (work > nextCheck) {
                check();
            }
            Op next = op.next;
            switch (op.kind) {
                case ACCEPT -> {
                    return at;
                }
                case BYTES -> at = afterBytes(op.bytes, at);
                case GREEDY -> at = greedy(op, at);
                case LAZY -> at = lazy(op, at);
                case SAVE -> save(op.slot, at);
                case FORK -> {
                    int b = byteAt(at);
                    if (!next.first[b]) {
                        next = op.other;
                    } else if (op.other.first[b]) {
                        push(op.index, at, 0);
                    }
                }
                case ATOMIC, AHEAD, NOT_AHEAD -> at = once(op, at);
                default -> at = holds(op, at) ? at : FAILED;
            }
            while (at == FAILED) {
                if (top == base) {
                    return FAILED;
                }
                top -= ENTRY;
                if (stack[top] < 0) {
                    bounds[~stack[top]] = stack[top + 1];
                } else {
                    Op earlier = program.ops[stack[top]];
                    next = earlier.kind == Kind.FORK ? earlier.other : earlier.next;
                    at = resume(earlier, stack[top + 1], stack[top + 2]);
                }
            }
            op = next;
        }
    }

    private int resume(Op op, int at, int least) {
        if (op.kind == Kind.FORK) {
            return at;
        }
        if (op.kind == Kind.GREEDY) {
            return giveBack(op, at - 1, least);
        }
        int length = lengthAt(op, at);
        return length == 0 ? FAILED : lazy(op, at + length);
    }

    private int afterBytes(byte[] bytes, int at) {
        if (bytes.length > text.length - at) {
            return FAILED;
        }
        int same = 0;
        while (same < bytes.length && text[at + same] == bytes[same]) {
            same++;
        }
        work += same;
        return same == bytes.length ? at + same : FAILED;
    }

    private int greedy(Op op, int from) {
        int least = from;
        for (int i = 0; i < op.min; i++) {
            int length = lengthAt(op, least);
            if (length == 0) {
                return FAILED;
            }
            least += length;
        }
        return op.max == op.min ? least : giveBack(op, scan(op, least, op.max - op.min), least);
    }

    /** Passes at most so many characters of the set. */
    private int scan(Op op, int from, int most) {
        boolean[] ascii = requireNonNull(op.set).ascii;
        int at = from;
        int left = most;
        while (true) {
            int start = at;
            int limit = at + Math.min(left, text.length - at);
            while (at < limit && ascii[text[at] & 0xFF]) {
                at++;
            }
            work += at - start;
            int wide = at < limit && text[at] < 0 ? lengthAt(op, at) : 0;
            if (wide == 0) {
                return at;
            }
            left -= at - start + 1;
            at += wide;
        }
    }

    /** The last position of a run from which the match can go on. */
    private int giveBack(Op op, int end, int least) {
        boolean[] wanted = op.next.first;
        int at = end;
        while (at >= least && !wanted[byteAt(at)]) {
            at--;
        }
        work += end - at;
        if (at > least) {
            push(op.index, at, least);
        }
        return at < least ? FAILED : at;
    }

    /** The first position of a run from which the match can go on. */
    private int lazy(Op op, int from) {
        boolean[] wanted = op.next.first;
        int at = from;
        while (!wanted[byteAt(at)]) {
            int length = lengthAt(op, at);
            if (length == 0) {
                return FAILED;
            }
            at += length;
        }
        push(op.index, at, 0);
        return at;
    }

    private int once(Op op, int at) {
        int base = top;
        int end = run(op.other, at);
        if (end == FAILED) {
            return op.kind == Kind.NOT_AHEAD ? at : FAILED;
        }
        // The body's other ways are dropped, but its groups must still be undone on a failure.
        int kept = base;
        for (int entry = base; entry < top; entry += ENTRY) {
            if (stack[entry] < 0) {
                stack[kept] = stack[entry];
                stack[kept + 1] = stack[entry + 1];
                kept += ENTRY;
            }
        }
        top = kept;
        return op.kind == Kind.ATOMIC ? end : op.kind == Kind.AHEAD ? at : FAILED;
    }

    private boolean holds(Op op, int at) {
        return switch (op.kind) {
            case LINE_START -> at == 0 || (text[at - 1] == '\n' && at < text.length);
            case LINE_END -> at == text.length || text[at] == '\n';
            case TEXT_START -> at == 0;
            case BEHIND, NOT_BEHIND -> isBefore(op, at) == (op.kind == Kind.BEHIND);
            default -> (isBefore(op, at) != (lengthAt(op, at) > 0)) == (op.kind == Kind.BOUNDARY);
        };
    }

    private void save(int slot, int at) {
        push(~slot, bounds[slot], 0);
        bounds[slot] = at;
        if (slot % 2 == 1 && at - attemptStart > longestAttempt) {
            longestAttempt = at - attemptStart;
            lastGroup = slot / 2;
            lastGroupEnd = at;
        }
    }

    private boolean isBefore(Op op, int at) {
        work += at > 0 && text[at - 1] < 0 ? WORK_PER_WIDE_CHARACTER : 0;
        return requireNonNull(op.set).isBefore(text, at);
    }

    private int lengthAt(Op op, int at) {
        work += byteAt(at) < 0x80 ? 2 : WORK_PER_WIDE_CHARACTER;
        return requireNonNull(op.set).lengthAt(text, at);
    }

    private int byteAt(int at) {
        return at < text.length ? text[at] & 0xFF : Op.END;
    }

    private void push(int what, int position, int least) {
        if (top == stack.length) {
            if (top >= MAX_STACK) {
                throw Stops.runaway();
            }
            stack = Arrays.copyOf(stack, 2 * top);
        }
        stack[top] = what;
        stack[top + 1] = position;
        stack[top + 2] = least;
        top += ENTRY;
    }

    private void check() {
        Stops.checkInterrupt();
        if (work > BASE_WORK + WORK_PER_BYTE * text.length) {
            throw Stops.runaway();
        }
        nextCheck = work + WORK_BETWEEN_CHECKS;
    }
}
