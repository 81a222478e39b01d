package io.datatransform.core.jolt;

import static java.util.Objects.requireNonNull;

import io.datatransform.core.record.Limits;
import io.joltcommunity.jolt.SpecDriven;
import io.joltcommunity.jolt.Transform;
import io.joltcommunity.jolt.common.Optional;
import io.joltcommunity.jolt.common.tree.MatchedElement;
import io.joltcommunity.jolt.common.tree.WalkedPath;
import io.joltcommunity.jolt.shiftr.spec.ShiftrCompositeSpec;
import java.util.AbstractMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Jolt's shift. Jolt's writer drops a value that it cannot place, and fills an array with nulls up to any index, so
 * Jolt only does the matching. It gets a spec with a number in place of each target, and a map to write into that
 * hands each value on to a {@link ShiftOutput}.
 */
final class Shift implements Transform {
    private static final String ROOT = SpecDriven.ROOT_KEY;

    private final Map<String, ShiftTarget> targets = new HashMap<>();
    private final ShiftrCompositeSpec matcher;
    private final Limits limits;

    Shift(Map<String, @Nullable Object> spec, Limits limits) {
        this.limits = limits;
        this.matcher = StarKeys.madeLinear(new ShiftrCompositeSpec(ROOT, withNumberedTargets(spec)));
    }

    @Override
    public @Nullable Object transform(@Nullable Object input) {
        Writes writes = new Writes();
        writes.walked.add(input, new MatchedElement(ROOT));
        matcher.apply(ROOT, Optional.of(input), writes.walked, Map.of(ROOT, writes), null);
        return writes.output.root();
    }

    private Map<String, @Nullable Object> withNumberedTargets(Map<?, ?> spec) {
        Map<String, @Nullable Object> numbered = new LinkedHashMap<>();
        spec.forEach((key, value) -> numbered.put(
                key.toString(),
                value instanceof Map<?, ?> inner
                        ? withNumberedTargets(inner)
                        : value instanceof List<?> list
                                ? list.stream().map(this::number).toList()
                                : number(value)));
        return numbered;
    }

    /** What is no text stays, for Jolt to judge. */
    private @Nullable Object number(@Nullable Object target) {
        if (!(target instanceof String text)) {
            return target;
        }
        String number = Integer.toString(targets.size());
        targets.put(number, new ShiftTarget(text));
        return number;
    }

    /** Holds nothing itself. */
    private final class Writes extends AbstractMap<String, Object> {
        private final WalkedPath walked = new InterruptiblePath();
        private final ShiftOutput output = new ShiftOutput(limits);

        @Override
        public @Nullable Object put(String number, @Nullable Object value) {
            ShiftTarget target = requireNonNull(targets.get(number));
            Object[] path = target.path(walked, value);
            if (path != null) {
                output.write(target, path, value);
            }
            return null;
        }

        @Override
        public boolean containsKey(Object number) {
            return false;
        }

        @Override
        public Set<Map.Entry<String, Object>> entrySet() {
            return Set.of();
        }
    }

    /** Lookups with @ can walk one array for each element of another, and write nothing for a long time. */
    private static final class InterruptiblePath extends WalkedPath {
        private static final long serialVersionUID = 1;

        @Override
        public boolean add(@Nullable Object tree, MatchedElement matched) {
            Interruption.check();
            return super.add(tree, matched);
        }
    }
}
