package io.datatransform.core.path;

import java.util.List;

/** A path in a filter, from {@code @} or from {@code $}. */
record Query(boolean fromRoot, List<Segment> segments) implements Expression {
    List<Match> matches(Match current, Evaluation evaluation) {
        return fromRoot ? evaluation.fromRoot(this) : evaluation.select(segments, current);
    }

    boolean isDefinite() {
        return segments.stream().allMatch(Segment::isDefinite);
    }

    /** Its value, if it has exactly one match. */
    Operand onlyValue() {
        if (fromRoot || !isDefinite()) {
            return (current, evaluation) -> {
                List<Match> matches = matches(current, evaluation);
                return matches.size() == 1 ? matches.get(0).value() : null;
            };
        }
        return (current, evaluation) -> {
            Match match = current;
            for (int i = 0; match != null && i < segments.size(); i++) {
                match = segments.get(i).childOf(match.value(), match.at());
            }
            return match == null ? null : match.value();
        };
    }
}
