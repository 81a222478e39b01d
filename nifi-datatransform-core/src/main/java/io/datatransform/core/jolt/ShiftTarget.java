package io.datatransform.core.jolt;

import io.datatransform.core.record.DataException;
import io.datatransform.core.record.ErrorKind;
import io.datatransform.core.record.Excerpts;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.Limits;
import io.datatransform.core.record.Setting;
import io.joltcommunity.jolt.SpecDriven;
import io.joltcommunity.jolt.common.pathelement.ArrayPathElement;
import io.joltcommunity.jolt.common.pathelement.EvaluatablePathElement;
import io.joltcommunity.jolt.common.pathelement.TransposePathElement;
import io.joltcommunity.jolt.common.tree.WalkedPath;
import io.joltcommunity.jolt.shiftr.ShiftrWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The right side of an entry of a shift, such as {@code rows[&1].@(1,name)}. */
final class ShiftTarget {
    static final int APPEND = -1;

    private final String text;
    private final List<Level> levels = new ArrayList<>();

    private record Level(EvaluatablePathElement element, boolean isIndex) {}

    ShiftTarget(String text) {
        this.text = text;
        String root = SpecDriven.ROOT_KEY;
        ShiftrWriter parsed = new ShiftrWriter(text.isBlank() ? root : root + "." + text);
        if (parsed.size() > Limits.MAX_DEPTH + 1) {
            throw TreeSize.tooDeep();
        }
        for (int i = 1; i < parsed.size(); i++) {
            EvaluatablePathElement element = (EvaluatablePathElement) parsed.get(i);
            String key = element.getRawKey();
            boolean isIndex = element instanceof ArrayPathElement;
            // Jolt's own lookup of an index would cut a fraction off, and wrap a long number.
            boolean looksUp = isIndex && key.startsWith("[@");
            levels.add(new Level(
                    looksUp ? TransposePathElement.parse(key.substring(1, key.length() - 1)) : element, isIndex));
        }
    }

    String text() {
        return text;
    }

    /**
     * @return a String for each key and an Integer for each index; null if the record gives none and the value is null,
     *     so that nothing is lost
     */
    Object @Nullable [] path(WalkedPath walked, @Nullable Object value) {
        Object[] path = new Object[levels.size()];
        for (int i = 0; i < path.length; i++) {
            Level level = levels.get(i);
            String key = level.element() instanceof TransposePathElement lookup
                    ? keyOf(lookup.objectEvaluate(walked).get())
                    : level.element().evaluate(walked);
            Object step = key != null && level.isIndex() ? indexOf(key, level) : key;
            if (step == null) {
                if (value == null) {
                    return null;
                }
                throw noPlace(level);
            }
            path[i] = step;
        }
        return path;
    }

    private static @Nullable String keyOf(@Nullable Object found) {
        if (found instanceof WrittenNumber number) {
            Long whole = JsonNumber.ofCheckedJson(number.toString()).exactLong();
            return whole == null ? number.toString() : whole.toString();
        }
        return found instanceof String || found instanceof Number || found instanceof Boolean ? found.toString() : null;
    }

    private static @Nullable Integer indexOf(String key, Level level) {
        if (level.element().getRawKey().equals("[]")) {
            return APPEND;
        }
        try {
            int index = Integer.parseInt(key);
            return index < 0 ? null : index;
        } catch (NumberFormatException e) {
            return null;
        }
    }

    private DataException noPlace(Level level) {
        String start = "The shift has a value for " + Excerpts.quoted(text) + ", but "
                + Excerpts.quoted(level.element().getRawKey());
        return new DataException(
                ErrorKind.BAD_VALUE,
                level.isIndex()
                        ? start
                                + " gives no index, which is a whole number from 0. If it is a key of an object, count with [#2] or append with []; if the spec is for a whole array, check "
                                + Setting.TOP_LEVEL_ARRAY + "."
                        : start + " gives no key: it is absent, null, an object or an array. Set it first with a"
                                + " default operation, or match on it so that the shift leaves such values out.");
    }
}
