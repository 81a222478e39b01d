package io.datatransform.docs;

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

/** Saved flows and users' tests refer to each line of a module's list, so a line may be added but never changed or removed. */
public final class ReleasedInterface {
    private static final Path LIST = Path.of("src/test/resources/released/interface.txt");

    private ReleasedInterface() {}

    /** All that was released is still offered, and all that is offered is listed. */
    public static void assertKept(Stream<String> facts) throws IOException {
        Set<String> offered = new TreeSet<>(facts.toList());
        List<String> lost = Files.readAllLines(LIST).stream()
                .filter(line -> !offered.contains(line))
                .toList();
        if (!lost.isEmpty()) {
            throw new AssertionError("Released, but no longer offered:\n" + String.join("\n", lost));
        }
        GeneratedFile.assertCurrent(LIST, String.join("\n", offered) + "\n");
    }

    public static Stream<String> ofProcessors() {
        return Help.ofAllProcessors()
                .map(Help::processor)
                .flatMap(processor -> describe(processor).stream()
                        .map(fact -> processor.getClass().getName() + " | " + fact));
    }

    static Stream<String> ofSteps() {
        List<String> lines = new ArrayList<>();
        StepTypes.ALL.forEach(type -> {
            lines.add("step " + type.name());
            describe(type.options()).forEach(fact -> lines.add("step " + type.name() + " | " + fact));
        });
        describe(CommonOptions.ALL).forEach(fact -> lines.add("every step | " + fact));
        return lines.stream();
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
