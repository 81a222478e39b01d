package io.datatransform.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.nifi.Case;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.nifi.annotation.behavior.InputRequirement;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs each "###" section of a help page that has an input. A table in it sets properties, and the line above a block
 * of code says what that is: "Input:", a `relationship`, `error.message`, or the name of a property.
 */
class HelpExamplesTest {
    private static final Pattern SETTING = Pattern.compile("(?m)^\\| ([A-Za-z][^|]*) \\| `(.*)` \\|$");
    private static final Pattern BLOCK = Pattern.compile("(?ms)^([^\n]+):\n\n```\\w*\n(.*?)\n```");

    @ParameterizedTest
    @MethodSource("io.datatransform.docs.Help#ofAllProcessors")
    void examplesGiveWhatTheyShow(Help help) throws IOException {
        List<String> examples = Stream.of(help.handwritten().split("(?m)^(?=##)"))
                .filter(section -> section.startsWith("### ") && section.contains("\nInput:\n"))
                .toList();
        assertThat(examples.isEmpty()).as("has no example").isEqualTo(isSource(help));
        examples.forEach(section -> toCase(help, section).check());
    }

    private static boolean isSource(Help help) {
        return help.processor().getClass().getAnnotation(InputRequirement.class).value()
                == InputRequirement.Requirement.INPUT_FORBIDDEN;
    }

    private static Case toCase(Help help, String section) {
        Map<String, String> properties = new HashMap<>();
        SETTING.matcher(section).results().forEach(row -> properties.put(row.group(1), row.group(2)));
        List<Case.Input> inputs = new ArrayList<>();
        Map<String, List<Case.Expected>> expect = new HashMap<>();
        BLOCK.matcher(section).results().forEach(block -> {
            String label = block.group(1);
            String text = block.group(2);
            if (label.equals("Input")) {
                inputs.add(new Case.Input(text, null, null, false));
            } else if (label.equals("`error.message`")) {
                expect.put("failure", List.of(new Case.Expected(null, null, Map.of("error.message", text), null)));
            } else if (label.startsWith("`")) {
                boolean json = block.group().contains("```json");
                expect.computeIfAbsent(label.replace("`", ""), relationship -> new ArrayList<>())
                        .add(new Case.Expected(json ? text : null, json ? null : text, null, null));
            } else {
                properties.put(label, text);
            }
        });
        return new Case(
                section.lines().findFirst().get(),
                help.name(),
                properties,
                null,
                inputs,
                null,
                expect,
                null,
                null,
                null);
    }
}
