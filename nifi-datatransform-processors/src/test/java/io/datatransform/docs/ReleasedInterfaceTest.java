package io.datatransform.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.core.pipeline.CommonOptions;
import io.datatransform.core.pipeline.api.OneOf;
import io.datatransform.core.pipeline.api.Option;
import io.datatransform.core.steps.StepTypes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.nifi.annotation.behavior.WritesAttributes;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.processor.Processor;
import org.junit.jupiter.api.Test;

/** Saved flows and users' tests refer to each line of the list, so a line may be added but never changed or removed. */
class ReleasedInterfaceTest {
    private static final Path LIST = Path.of("src/test/resources/released/interface.txt");

    @Test
    void allThatWasReleasedIsStillOffered() throws IOException {
        assertThat(Files.readAllLines(LIST)).isNotEmpty().isSubsetOf(offered());
    }

    @Test
    void allThatIsOfferedIsListed() throws IOException {
        Set<String> lines = offered();
        lines.addAll(Files.readAllLines(LIST));

        GeneratedFile.assertCurrent(LIST, String.join("\n", lines) + "\n");
    }

    private static Set<String> offered() {
        Set<String> lines = new TreeSet<>();
        Help.ofAllProcessors()
                .forEach(help -> describe(help.processor())
                        .forEach(fact -> lines.add(help.processor().getClass().getName() + " | " + fact)));
        StepTypes.ALL.forEach(type -> {
            lines.add("step " + type.name());
            describe(type.options()).forEach(fact -> lines.add("step " + type.name() + " | " + fact));
        });
        describe(CommonOptions.ALL).forEach(fact -> lines.add("every step | " + fact));
        return lines;
    }

    private static List<String> describe(Processor processor) {
        List<String> facts = new ArrayList<>();
        Class<?> type = processor.getClass();
        // A relationship that is always there makes a saved flow invalid if it is new, so these are one line.
        facts.add("relationships by default " + new TreeSet<>(processor.getRelationships()));
        facts.add("required without a default "
                + processor.getPropertyDescriptors().stream()
                        .filter(property -> property.isRequired() && property.getDefaultValue() == null)
                        .map(PropertyDescriptor::getName)
                        .sorted()
                        .toList());
        ReferencePage.allRelationships(processor)
                .forEach(relationship -> facts.add("relationship " + relationship.getName()));
        Stream.of(type.getAnnotation(WritesAttributes.class).value())
                .forEach(written -> facts.add("attribute " + written.attribute()));
        Stream.of(type.getFields()).forEach(field -> facts.add("constant " + field.getName()));
        for (PropertyDescriptor property : processor.getPropertyDescriptors()) {
            String name = "property " + property.getName();
            facts.add(name + " | "
                    + (property.getDefaultValue() == null ? "no default" : "default " + property.getDefaultValue()));
            facts.add(name + " | "
                    + (property.isExpressionLanguageSupported() ? "takes expressions" : "takes no expressions"));
            ReferencePage.choices(property).forEach(value -> facts.add(name + " | value " + value));
        }
        return facts;
    }

    private static List<String> describe(List<Option<?>> options) {
        List<String> facts = new ArrayList<>();
        for (Option<?> option : options) {
            String name = "option " + option.name();
            facts.add(name + " | "
                    + (option.required()
                            ? "required"
                            : option.preset() == null ? "no default" : "default " + option.preset()));
            if (option.reader() instanceof OneOf<?> choice) {
                choice.constants().keySet().forEach(value -> facts.add(name + " | value " + value));
            }
        }
        return facts;
    }
}
