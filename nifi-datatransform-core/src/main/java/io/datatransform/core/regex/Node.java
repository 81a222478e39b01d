package io.datatransform.core.regex;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of an expression. */
sealed interface Node {
    int UNBOUNDED = Integer.MAX_VALUE;

    /** Whether it can match without passing a character. */
    default boolean canBeEmpty() {
        return true;
    }

    record Literal(int codePoint) implements Node {
        @Override
        public boolean canBeEmpty() {
            return false;
        }
    }

    record OneOf(CharSet set) implements Node {
        @Override
        public boolean canBeEmpty() {
            return false;
        }
    }

    record Sequence(List<Node> parts) implements Node {
        @Override
        public boolean canBeEmpty() {
            return parts.stream().allMatch(Node::canBeEmpty);
        }
    }

    record Choice(List<Node> alternatives) implements Node {
        @Override
        public boolean canBeEmpty() {
            return alternatives.stream().anyMatch(Node::canBeEmpty);
        }
    }

    record Repeat(Node body, int min, int max, boolean lazy) implements Node {
        @Override
        public boolean canBeEmpty() {
            return min == 0 || body.canBeEmpty();
        }
    }

    record Group(int number, Node body) implements Node {
        @Override
        public boolean canBeEmpty() {
            return body.canBeEmpty();
        }
    }

    /** An atomic group or a lookahead: its body is not tried again once it has matched. */
    record Once(Kind kind, Node body) implements Node {
        @Override
        public boolean canBeEmpty() {
            return kind != Kind.ATOMIC || body.canBeEmpty();
        }
    }

    /** A test of the position, for which some kinds need a set. */
    record Anchor(Kind kind, @Nullable CharSet set) implements Node {}
}
