package io.datatransform.core.steps.useragent;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.text.BoundedRegex;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One entry of a regexes.yaml. Its groups are a name and the parts of a version, unless it has replacements for them. */
final class Rule {
    private static final Pattern GROUP_REFERENCE = Pattern.compile("\\$([1-9])");

    private final BoundedRegex regex;
    private final int[][][] requiredWords;
    private final List<@Nullable String> replacements = new ArrayList<>();

    /** @param version empty if it has none */
    record Product(String name, String version) {}

    /** @param keys those of the replacements, the name's first */
    Rule(Map<?, ?> entry, List<String> keys) {
        if (!(entry.get("regex") instanceof String written)) {
            throw new ConfigException("An entry has no regex. Write the file as ua-parser's regexes.yaml.");
        }
        regex = new BoundedRegex(written, "i".equals(entry.get("regex_flag")) ? Pattern.CASE_INSENSITIVE : 0);
        requiredWords = RequiredWords.of(written).stream()
                .map(choice -> choice.stream().map(Trigrams::of).toArray(int[][]::new))
                .toArray(int[][][]::new);
        keys.forEach(key -> replacements.add(entry.get(key) instanceof String text ? text : null));
    }

    boolean mayMatch(Trigrams agent) {
        for (int[][] choice : requiredWords) {
            if (!agent.mayHoldOneOf(choice)) {
                return false;
            }
        }
        return true;
    }

    @Nullable
    Product match(String agent) {
        return regex.match(agent, matcher -> Optional.ofNullable(matcher.find() ? product(matcher) : null))
                .orElse(null);
    }

    private @Nullable Product product(MatchResult match) {
        String name = part(match, 0);
        if (name.isEmpty()) {
            return null;
        }
        return new Product(
                name,
                IntStream.range(1, replacements.size())
                        .mapToObj(i -> part(match, i))
                        .takeWhile(part -> !part.isEmpty())
                        .collect(Collectors.joining(".")));
    }

    private String part(MatchResult match, int index) {
        String replacement = replacements.get(index);
        if (replacement == null) {
            return group(match, index + 1);
        }
        return GROUP_REFERENCE
                .matcher(replacement)
                .replaceAll(reference -> Matcher.quoteReplacement(group(match, Integer.parseInt(reference.group(1)))))
                .strip();
    }

    private static String group(MatchResult match, int number) {
        return number > match.groupCount() ? "" : Objects.toString(match.group(number), "");
    }
}
