package io.datatransform.core.regex;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.datatransform.core.record.ConfigException;
import io.datatransform.core.record.JsonString;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** For a wider search, run it with {@code -Dseed=1 -Dexpressions=100000}. */
class RubyRegexTest {
    private static final String[] ATOMS =
            "a a b b 1 é 한 😀 . . \\. \\n \\w \\W \\d \\s \\S \\h [ab] [^a] [a-c&&[^b]] [[:alpha:]] [^\\]é] \\p{L} \\x61 { } ] -"
                    .split(" ");
    private static final String[] ANCHORS = "^ $ \\b \\B \\A (?<!a) (?<=\\w) (?<![0-9é]) (?m)".split(" ");
    private static final String[] GROUPS = "( (?: (?<x> (?<x> (?<y> (?<z> (?> (?= (?! (?m:".split(" ");
    private static final String[] REPEATS = "? * + ?? *? +? ?+ *+ ++ {2} {1,2} {,2} {2,} {1,2}? {2}? {1,}?".split(" ");
    private static final String[] LETTERS = "a|a|a|b|b|c|1| |\n|\r|.|é|한|😀|_|-|]|{|\u00a0|٣".split("\\|");

    private final Random random = new Random(Long.getLong("seed", 0));

    @Test
    void theQuickMatcherGivesTheGroupsOfTheLibrary() {
        int matches = 0;
        List<String> differences = new ArrayList<>();
        for (int i = Integer.getInteger("expressions", 1500); i > 0; i--) {
            String source = i % 2 == 0 ? "(?<all>" + expression(2) + ")" : "(?<x>" + piece(1) + ")" + expression(1);
            RubyRegex regex;
            try {
                regex = new RubyRegex(source);
            } catch (ConfigException e) {
                continue;
            }
            Joni library = new Joni(source);
            for (int t = 0; t < 12 && regex.isQuick(); t++) {
                String text = IntStream.range(0, random.nextInt(8))
                        .mapToObj(n -> any(LETTERS))
                        .collect(Collectors.joining());
                int groups = regex.groupNames().size();
                List<String> ours = groups(regex.search(text.getBytes(UTF_8)), groups);
                List<String> theirs = groups(library.search(text.getBytes(UTF_8)), groups);
                if (!ours.equals(theirs)) {
                    differences.add(source + " on " + JsonString.of(text) + ": " + ours + ", not " + theirs);
                }
                matches += ours.isEmpty() ? 0 : 1;
            }
        }
        differences.sort(Comparator.comparing(String::length));
        assertThat(differences.stream().limit(20))
                .as("of " + differences.size())
                .isEmpty();
        assertThat(matches).isGreaterThan(2000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"^(?:a|aa)+$", "(?i)^(?:a|aa)+$"})
    void aRunawayEndsAndTerminateEndsItSooner(String source) {
        RubyRegex regex = new RubyRegex(source);
        assertThat(regex.isQuick()).isEqualTo(source.startsWith("^"));
        byte[] text = ("a".repeat(80) + "!").getBytes(UTF_8);
        assertThatThrownBy(() -> regex.search(text)).hasMessageContaining("too much backtracking");
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> regex.search(text)).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void aLongTextNeedsNoDeepStackAndNoSecondPass() {
        byte[] text = "ab".repeat(600_000).getBytes(UTF_8);
        assertThat(groups(new RubyRegex("(?<x>(?:a|b)*)$").search(text), 1)).containsExactly("0-1200000");
        assertThat(new RubyRegex("(?<x>.*?)c").search(text)).isInstanceOf(Search.Missed.class);
        assertThatThrownBy(() -> new RubyRegex("(?i)a.*").search(text)).hasMessageContaining("larger than 1 MB");
    }

    private static List<String> groups(Search search, int count) {
        return search instanceof Search.Found found
                ? IntStream.rangeClosed(1, count)
                        .mapToObj(
                                group -> found.start(group) < 0 ? "none" : found.start(group) + "-" + found.end(group))
                        .toList()
                : List.of();
    }

    private String expression(int depth) {
        String sequence = IntStream.range(0, 1 + random.nextInt(3))
                .mapToObj(i -> random.nextInt(7) == 0 ? any(ANCHORS) : piece(depth))
                .collect(Collectors.joining());
        return random.nextInt(4) == 0 ? sequence + "|" + expression(depth) : sequence;
    }

    private String piece(int depth) {
        String atom = depth > 0 && random.nextInt(3) == 0 ? any(GROUPS) + expression(depth - 1) + ")" : any(ATOMS);
        return random.nextBoolean() ? atom : atom + any(REPEATS);
    }

    private String any(String[] choices) {
        return choices[random.nextInt(choices.length)];
    }
}
