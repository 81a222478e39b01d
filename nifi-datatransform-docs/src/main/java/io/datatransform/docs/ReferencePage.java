package io.datatransform.docs;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.nifi.annotation.behavior.DynamicProperties;
import org.apache.nifi.annotation.behavior.DynamicProperty;
import org.apache.nifi.annotation.behavior.WritesAttribute;
import org.apache.nifi.annotation.behavior.WritesAttributes;
import org.apache.nifi.components.AllowableValue;
import org.apache.nifi.components.PropertyDescriptor;
import org.apache.nifi.processor.Processor;
import org.apache.nifi.processor.Relationship;

/** A processor's page in the manual: what NiFi's help shows, as one Markdown file. */
final class ReferencePage {
    private ReferencePage() {}

    /** @param seeAlso Markdown that links to other pages of the manual, or nothing */
    static String of(Help help, String seeAlso) throws IOException {
        Processor processor = help.processor();
        Class<?> type = processor.getClass();
        StringBuilder page = new StringBuilder("<!-- Generated from the processor and its additionalDetails.md. -->\n");
        page.append("# " + help.name() + "\n\n" + prose(help.description()) + "\n\n");
        page.append(help.handwritten());
        if (help.takesPipeline()) {
            page.append(
                    "\nSee the [steps](../steps.md), the [conditions](../conditions.md) and the [paths](../records-and-paths.md#paths).\n");
        } else if (help.takesPaths()) {
            page.append("\nSee the [syntax of paths](../records-and-paths.md#paths).\n");
        }
        page.append(seeAlso);
        page.append("\n## Properties\n\nDefaults are in **bold**. EL marks those that take Expression Language.\n\n");
        page.append("| Property | Values | Meaning |\n|---|---|---|\n");
        for (PropertyDescriptor property : processor.getPropertyDescriptors()) {
            page.append(row(property.getName(), values(property), prose(property.getDescription())));
        }
        for (DynamicProperty added : dynamicProperties(type)) {
            // A name such as catalog.<key> is a pattern; any other is a description.
            String name = added.name().contains("<") ? "`" + added.name() + "`" : "any other that you add";
            page.append(row(name, "EL", prose(added.description())));
        }
        page.append("\n## Relationships\n\n| Relationship | Gets |\n|---|---|\n");
        for (Relationship relationship : allRelationships(processor)) {
            page.append(row("`" + relationship.getName() + "`", prose(relationship.getDescription())));
        }
        page.append("\n## Attributes written\n\n| Attribute | Holds |\n|---|---|\n");
        for (WritesAttribute attribute :
                type.getAnnotation(WritesAttributes.class).value()) {
            page.append(row("`" + attribute.attribute() + "`", prose(attribute.description())));
        }
        return page.toString();
    }

    private static List<DynamicProperty> dynamicProperties(Class<?> type) {
        DynamicProperties several = type.getAnnotation(DynamicProperties.class);
        return List.of(several == null ? type.getAnnotationsByType(DynamicProperty.class) : several.value());
    }

    /** Some exist only with a certain value of a property. */
    static Set<Relationship> allRelationships(Processor processor) {
        Set<Relationship> all = new TreeSet<>(processor.getRelationships());
        for (PropertyDescriptor property : processor.getPropertyDescriptors()) {
            for (String value : choices(property).isEmpty() ? List.of("any") : choices(property)) {
                processor.onPropertyModified(property, null, value);
                all.addAll(processor.getRelationships());
            }
        }
        return all;
    }

    static List<String> choices(PropertyDescriptor property) {
        return property.getAllowableValues() == null
                ? List.of()
                : property.getAllowableValues().stream()
                        .map(AllowableValue::getValue)
                        .toList();
    }

    private static String values(PropertyDescriptor property) {
        String preset = property.getDefaultValue();
        List<String> notes = new ArrayList<>();
        for (String value : choices(property)) {
            // A lone comma or point would be lost in the list.
            String shown = value.length() == 1 ? "`" + value + "`" : value;
            notes.add(value.equals(preset) ? "**" + shown + "**" : shown);
        }
        if (notes.isEmpty() && preset != null) {
            notes.add("**`" + preset + "`**");
        } else if (notes.isEmpty() && property.isRequired()) {
            notes.add("required");
        }
        if (property.isExpressionLanguageSupported()) {
            notes.add("EL");
        }
        return String.join(", ", notes);
    }

    static String prose(String text) {
        return text.replaceAll("[*$<\\\\]", "\\\\$0");
    }

    static String row(String... cells) {
        return Stream.of(cells).map(cell -> cell.replace("|", "\\|")).collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
