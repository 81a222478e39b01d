package io.datatransform.system;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/** What went into an example and what came out, as text for the terminal and the browser. */
record Transcript(String text, boolean isAsExpected) {
    /** @param results what each round added */
    static Transcript of(Example example, List<SortedMap<String, String>> results) throws IOException {
        StringBuilder text = new StringBuilder("== examples/%s%n%s%n".formatted(example.name(), example.summary()));
        List<Round> rounds = example.rounds();
        boolean asExpected = true;
        for (int i = 0; i < rounds.size(); i++) {
            Round round = rounds.get(i);
            if (rounds.size() > 1) {
                text.append("%n-- Round %d%n".formatted(i + 1));
            }
            append(text, "In", round.input());
            append(text, "Out", results.get(i));
            if (!results.get(i).equals(round.expected())) {
                asExpected = false;
                append(text, "Expected", round.expected());
            }
        }
        text.append("%n%s%n".formatted(asExpected ? "As expected." : "NOT as expected."));
        return new Transcript(text.toString(), asExpected);
    }

    private static void append(StringBuilder text, String heading, Map<String, String> contents) {
        contents.forEach((name, content) -> text.append("%n%s (%s):%n%s".formatted(heading, name, content.indent(2))));
    }
}
