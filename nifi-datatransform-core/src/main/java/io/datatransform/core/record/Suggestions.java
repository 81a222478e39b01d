package io.datatransform.core.record;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Words the answer to a name that is not known. */
public final class Suggestions {
    private static final int MAX_LISTED = 60;

    private Suggestions() {}

    /** A sentence that offers the nearest known name, or else lists them. */
    public static String forName(String name, Collection<String> known) {
        return nearest(name, known).orElseGet(() -> known.isEmpty() ? "There are none." : listed(known));
    }

    /** A sentence that offers the nearest known name, if one is near. */
    public static Optional<String> nearest(String name, Collection<String> known) {
        return nearestName(name, known).map(nearest -> "Did you mean '" + nearest + "'?");
    }

    /** With more edits than these a short word becomes another word, as delete becomes date. */
    public static Optional<String> nearestName(String name, Collection<String> known) {
        String typed = name.toLowerCase(Locale.ROOT);
        DamerauLevenshteinDistance edits =
                new DamerauLevenshteinDistance(typed.length() > 7 ? 3 : typed.length() > 4 ? 2 : 1);
        ToIntFunction<String> distance = candidate -> edits.apply(typed, candidate.toLowerCase(Locale.ROOT));
        return known.stream()
                .filter(candidate -> distance.applyAsInt(candidate) >= 0)
                .min(Comparator.comparingInt(distance));
    }

    private static String listed(Collection<String> known) {
        String end = known.size() > MAX_LISTED ? " and more." : ".";
        return known.stream().limit(MAX_LISTED).collect(Collectors.joining(", ", "There are: ", end));
    }
}
