package io.datatransform.core.steps.useragent;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds words without which a regular expression cannot match, so that of a thousand patterns only a few are run. The result is a list of
 * choices: of each choice, one word must be in the text.
 */
final class RequiredWords {
    /** Flags, look-around, quoting, escapes of several characters and unusual classes. A pattern with one is always run. */
    private static final Pattern NOT_UNDERSTOOD = Pattern.compile(
            "\\(\\?[^:]|\\\\[0-9QEcxupPkN]|\\\\b\\{|\\[\\^?]|\\[(?:\\\\.|[^]\\\\])*?\\[|[^\\x00-\\x7F]");

    private static final Pattern CLASS = Pattern.compile("\\[(?:\\\\.|[^]\\\\])*+]");
    private static final Pattern REPETITION = Pattern.compile("(?:[?*+]|\\{[0-9,]+})+");

    private final String regex;
    private int at;

    private RequiredWords(String regex) {
        this.regex = regex;
    }

    /** @param regex a valid one */
    static List<List<String>> of(String regex) {
        return NOT_UNDERSTOOD.matcher(regex).find() ? List.of() : new RequiredWords(regex).alternatives();
    }

    private List<List<String>> alternatives() {
        List<List<List<String>>> branches = new ArrayList<>(List.of(sequence()));
        while (at < regex.length() && regex.charAt(at) == '|') {
            at++;
            branches.add(sequence());
        }
        if (branches.size() == 1) {
            return branches.get(0);
        }
        if (branches.stream().anyMatch(List::isEmpty)) {
            return List.of();
        }
        // A branch's first word tends to be a product's name, and its last a common one such as "Build".
        return List.of(
                branches.stream().flatMap(choices -> choices.get(0).stream()).toList());
    }

    private List<List<String>> sequence() {
        List<List<String>> choices = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        while (at < regex.length() && regex.charAt(at) != '|' && regex.charAt(at) != ')') {
            List<List<String>> inGroup = List.of();
            String literal = "";
            if (regex.charAt(at) == '(') {
                at += regex.startsWith("(?:", at) ? 3 : 1;
                inGroup = alternatives();
                at++;
            } else {
                literal = atom();
            }
            String repetition = take(REPETITION, "?*+{");
            if (repetition.isEmpty()) {
                word.append(literal);
            }
            if (literal.isEmpty() || !repetition.isEmpty()) {
                end(word, choices);
            }
            if (repetition.isEmpty() || repetition.equals("+")) {
                choices.addAll(inGroup);
            }
        }
        end(word, choices);
        return choices;
    }

    /** The character that the next atom stands for, or nothing if it is not just one. */
    private String atom() {
        if (!take(CLASS, "[").isEmpty() || !take(REPETITION, "?*+{").isEmpty()) {
            return "";
        }
        char first = regex.charAt(at++);
        if (first == '\\') {
            char escaped = regex.charAt(at++);
            return Character.isLetter(escaped) ? "" : String.valueOf(escaped);
        }
        return ".^$".indexOf(first) >= 0 ? "" : String.valueOf(first);
    }

    /** @param starts the characters that it can start with; a matcher for every other one would slow each start-up */
    private String take(Pattern syntax, String starts) {
        if (at == regex.length() || starts.indexOf(regex.charAt(at)) < 0) {
            return "";
        }
        Matcher matcher = syntax.matcher(regex).region(at, regex.length());
        if (!matcher.lookingAt()) {
            return "";
        }
        at = matcher.end();
        return matcher.group();
    }

    private static void end(StringBuilder word, List<List<String>> choices) {
        if (word.length() >= 2) {
            choices.add(List.of(word.toString()));
        }
        word.setLength(0);
    }
}
