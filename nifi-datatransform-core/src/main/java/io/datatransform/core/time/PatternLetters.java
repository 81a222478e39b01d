package io.datatransform.core.time;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The parts of a java.time pattern: its runs of one letter, outside quotes. */
final class PatternLetters {

    private static final Pattern QUOTE_OR_RUN = Pattern.compile("'[^']*+'|([a-zA-Z])\\1*+");
    private static final Pattern UTC_LABEL = Pattern.compile("' ?(Z|UTC|GMT|\\+00:?00)'");

    private final String pattern;
    private final List<MatchResult> runs;

    PatternLetters(String pattern) {
        this.pattern = pattern;
        this.runs = QUOTE_OR_RUN
                .matcher(pattern)
                .results()
                .filter(run -> run.group(1) != null && !run.group(1).equals("p"))
                .toList();
    }

    int size() {
        return runs.size();
    }

    boolean has(String anyOf) {
        return runs.stream().anyMatch(run -> anyOf.contains(run.group(1)));
    }

    /** False beyond either end. */
    boolean is(int index, String anyOf) {
        return index >= 0
                && index < runs.size()
                && anyOf.contains(runs.get(index).group(1));
    }

    int width(int index) {
        return runs.get(index).group().length();
    }

    boolean followsColon(int index) {
        return pattern.startsWith(":", runs.get(index).start() - 1);
    }

    boolean hasZoneName() {
        return has("zvV");
    }

    boolean hasLongZoneName() {
        return runs.stream().anyMatch(run -> run.group().equals("zzzz"));
    }

    /** Whether its only zone is a quoted Z, UTC, GMT or +00:00, which java.time takes for decoration. */
    boolean isLabelledUtc() {
        return !has("zvVOXxZ") && UTC_LABEL.matcher(pattern).find();
    }

    /** The pattern with a zone's id in place of each abbreviation. */
    String withZoneIds() {
        return replacing("z{1,3}|v", run -> "VV");
    }

    /** The pattern with a change to each run of letters that the regular expression matches. */
    String replacing(String regex, UnaryOperator<String> change) {
        return QUOTE_OR_RUN
                .matcher(pattern)
                .replaceAll(run ->
                        Matcher.quoteReplacement(run.group().matches(regex) ? change.apply(run.group()) : run.group()));
    }
}
