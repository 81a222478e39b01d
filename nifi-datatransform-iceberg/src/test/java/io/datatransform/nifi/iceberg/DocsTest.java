package io.datatransform.nifi.iceberg;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.core.io.ErrorHandling;
import io.datatransform.nifi.support.CommonProperties;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.nifi.annotation.behavior.DynamicProperties;
import org.apache.nifi.annotation.behavior.WritesAttributes;
import org.apache.nifi.annotation.documentation.CapabilityDescription;
import org.apache.nifi.components.AllowableValue;
import org.apache.nifi.components.PropertyDescriptor;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files that are generated from the processor and its additionalDetails.md; 'mvn verify -Ddocs.update' writes them anew. */
class DocsTest {
    private static final Class<PutIcebergTable> TYPE = PutIcebergTable.class;
    private static final Path HELP = Path.of("src/main/resources/docs", TYPE.getName(), "additionalDetails.md");
    private static final Path RELEASED = Path.of("src/test/resources/released/interface.txt");

    private final PutIcebergTable processor = new PutIcebergTable();

    @Test
    void helpForNiFi1IsCurrent() throws IOException {
        assertCurrent(HELP.resolveSibling("additionalDetails.html"), """
                <!DOCTYPE html>
                <!-- Generated from additionalDetails.md. -->
                <html lang="en">
                <head>
                <meta charset="utf-8"/>
                <title>PutIcebergTable</title>
                <link rel="stylesheet" href="../../../../../css/component-usage.css" type="text/css"/>
                </head>
                <body>
                %s</body>
                </html>
                """.formatted(
                HtmlRenderer.builder().build().render(Parser.builder().build().parse(Files.readString(HELP)))));
    }

    @Test
    void referencePageIsCurrent() throws IOException {
        StringBuilder page = new StringBuilder(
                "<!-- Generated from the processor and its additionalDetails.md. -->\n# PutIcebergTable\n\n");
        page.append(TYPE.getAnnotation(CapabilityDescription.class).value() + "\n\n" + Files.readString(HELP));
        page.append("\nSee [Iceberg tables](../iceberg.md) for catalogs, engines and limits.\n");
        page.append("\n## Properties\n\nDefaults are in **bold**. EL marks those that take Expression Language.\n\n");
        page.append("| Property | Values | Meaning |\n|---|---|---|\n");
        processor
                .getPropertyDescriptors()
                .forEach(each -> page.append(row(each.getName(), values(each), each.getDescription())));
        Stream.of(TYPE.getAnnotation(DynamicProperties.class).value())
                .forEach(each -> page.append(row(
                        each.name().contains("<") ? "`" + each.name() + "`" : "any other that you add",
                        "EL",
                        each.description())));
        page.append("\n## Relationships\n\n| Relationship | Gets |\n|---|---|\n");
        processor.onPropertyModified(CommonProperties.ERROR_HANDLING, null, ErrorHandling.REJECT_RECORD.label());
        processor.getRelationships().stream()
                .sorted()
                .forEach(each -> page.append(row("`" + each.getName() + "`", null, each.getDescription())));
        page.append("\n## Attributes written\n\n| Attribute | Holds |\n|---|---|\n");
        Stream.of(TYPE.getAnnotation(WritesAttributes.class).value())
                .forEach(each -> page.append(row("`" + each.attribute() + "`", null, each.description())));
        assertCurrent(Path.of("../docs/processors/PutIcebergTable.md"), page.toString());
    }

    /** Saved flows refer to each line, so a line may be added but never changed or removed. */
    @Test
    void allThatWasReleasedIsStillOfferedAndAllThatIsOfferedIsListed() throws IOException {
        List<String> facts = new ArrayList<>();
        facts.add("relationships by default "
                + processor.getRelationships().stream().sorted().toList());
        Stream.of(TYPE.getAnnotation(WritesAttributes.class).value())
                .forEach(each -> facts.add("attribute " + each.attribute()));
        for (PropertyDescriptor property : processor.getPropertyDescriptors()) {
            String name = "property " + property.getName() + " | ";
            facts.add(name
                    + (property.getDefaultValue() == null ? "no default" : "default " + property.getDefaultValue()));
            facts.add(name + (property.isExpressionLanguageSupported() ? "takes expressions" : "takes no expressions"));
            choices(property).forEach(value -> facts.add(name + "value " + value));
        }
        List<String> lines = facts.stream()
                .map(fact -> TYPE.getName() + " | " + fact)
                .sorted()
                .toList();

        assertThat(lines).containsAll(Files.readAllLines(RELEASED));
        assertCurrent(RELEASED, String.join("\n", lines) + "\n");
    }

    @Test
    void theExampleOfTheHelpGivesItsColumns(@TempDir Path folder) throws IOException {
        String[] blocks = Files.readString(HELP).split("```\\w*\n");
        try (Lake lake = new Lake(folder)) {
            blocks[1]
                    .lines()
                    .forEach(line -> lake.set(
                            line.split(": ")[0],
                            line.startsWith("Warehouse") ? folder.toString() : line.split(": ")[1]));

            assertThat(lake.put(blocks[3]).columns())
                    .isEqualTo(blocks[5].strip().replace('\n', ',').replace(" ", ""));
        }
    }

    private static List<String> choices(PropertyDescriptor property) {
        return Stream.ofNullable(property.getAllowableValues())
                .flatMap(List::stream)
                .map(AllowableValue::getValue)
                .toList();
    }

    private static String values(PropertyDescriptor property) {
        String preset = property.getDefaultValue();
        List<String> notes = new ArrayList<>();
        for (String value : choices(property)) {
            String shown = value.length() == 1 ? "`" + value + "`" : value;
            notes.add(value.equals(preset) ? "**" + shown + "**" : shown);
        }
        if (notes.isEmpty() && (preset != null || property.isRequired())) {
            notes.add(preset == null ? "required" : "**`" + preset + "`**");
        }
        if (property.isExpressionLanguageSupported()) {
            notes.add("EL");
        }
        return String.join(", ", notes);
    }

    private static String row(String name, String values, String prose) {
        return Stream.of(name, values, prose.replaceAll("[*$<\\\\]", "\\\\$0"))
                .filter(Objects::nonNull)
                .map(cell -> cell.replace("|", "\\|"))
                .collect(Collectors.joining(" | ", "| ", " |\n"));
    }

    private static void assertCurrent(Path file, String content) throws IOException {
        if (Boolean.getBoolean("docs.update")) {
            Files.writeString(file, content);
        }
        assertThat(file).as("'mvn verify -Ddocs.update' writes it anew").hasContent(content);
    }
}
