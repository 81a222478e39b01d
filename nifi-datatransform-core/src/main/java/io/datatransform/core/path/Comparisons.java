package io.datatransform.core.path;

import io.datatransform.core.record.JsonArray;
import io.datatransform.core.record.JsonNumber;
import io.datatransform.core.record.JsonObject;
import io.datatransform.core.record.JsonString;
import io.datatransform.core.record.Value;
import io.datatransform.core.record.Values;
import org.jspecify.annotations.Nullable;

/** How a filter compares and measures values. Null is the absence of a value. */
final class Comparisons {
    private Comparisons() {}

    static boolean compare(String operator, @Nullable Value left, @Nullable Value right, Evaluation evaluation) {
        if (left != null && right != null) {
            evaluation.spendOn(left.byteSize() < right.byteSize() ? left : right);
        }
        return switch (operator) {
            case "==" -> equal(left, right);
            case "!=" -> !equal(left, right);
            case "<" -> less(left, right);
            case ">" -> less(right, left);
            case "<=" -> less(left, right) || equal(left, right);
            default -> less(right, left) || equal(left, right);
        };
    }

    static boolean isIn(@Nullable Value wanted, @Nullable Value list, Evaluation evaluation) {
        return list instanceof JsonArray array
                && wanted != null
                && array.elements().stream().anyMatch(element -> compare("==", wanted, element, evaluation));
    }

    static @Nullable Value length(@Nullable Value value, Evaluation evaluation) {
        if (value instanceof JsonString string) {
            evaluation.spendOn(string);
            return JsonNumber.of(string.text().codePointCount(0, string.text().length()));
        }
        if (value instanceof JsonArray array) {
            return JsonNumber.of(array.size());
        }
        return value instanceof JsonObject object ? JsonNumber.of(object.size()) : null;
    }

    private static boolean equal(@Nullable Value left, @Nullable Value right) {
        return left == null || right == null ? left == null && right == null : Values.equal(left, right);
    }

    private static boolean less(@Nullable Value left, @Nullable Value right) {
        if (left instanceof JsonNumber a && right instanceof JsonNumber b) {
            int scale = a.shortScale();
            return scale >= 0 && scale == b.shortScale()
                    ? a.unscaled() < b.unscaled()
                    : a.decimal().compareTo(b.decimal()) < 0;
        }
        return left instanceof JsonString a && right instanceof JsonString b && less(a.text(), b.text());
    }

    /** By code points, which Java's own order of strings is not. */
    private static boolean less(String left, String right) {
        for (int i = 0; i < left.length() && i < right.length(); i++) {
            if (left.charAt(i) != right.charAt(i)) {
                return left.codePointAt(i) < right.codePointAt(i);
            }
        }
        return left.length() < right.length();
    }
}
