package io.datatransform.docs;

import java.io.IOException;
import java.util.List;
import java.util.ResourceBundle;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Additional Details, as each line of NiFi shows it. The two differ in their format and in the addresses of links. */
final class HelpPage {
    /** The address of another processor's help on NiFi 2.x. The Iceberg NAR has no other processor. */
    private static final String NIFI_2_ADDRESS = "#/documentation/Processor/io.datatransform/nifi-datatransform-nar/"
            + ResourceBundle.getBundle("io.datatransform.docs.build").getString("version") + "/";

    private HelpPage() {}

    static String forNiFi2(Help help) throws IOException {
        String generated = generated(help, type -> NIFI_2_ADDRESS + type);
        return help.handwritten() + (generated.isEmpty() ? "" : Help.MARK + generated);
    }

    static String forNiFi1(Help help) throws IOException {
        String markdown = help.handwritten() + "\n" + generated(help, type -> "../" + type + "/additionalDetails.html");
        return """
                <!DOCTYPE html>
                <!-- Generated from additionalDetails.md. -->
                <html lang="en">
                <head>
                <meta charset="utf-8"/>
                <title>%s</title>
                <link rel="stylesheet" href="../../../../../css/component-usage.css" type="text/css"/>
                <style>summary { cursor: pointer; padding: 2px 0; } details[open] { margin-bottom: 16px; }</style>
                </head>
                <body>
                <h1>%1$s</h1>
                %s</body>
                </html>
                """.formatted(help.name(), Html.of(markdown));
    }

    /** @param address of the help of a processor's class */
    private static String generated(Help help, UnaryOperator<String> address) throws IOException {
        String reference = (help.name().equals("TransformJson") ? StepReference.foldedList() : "")
                + (help.takesPaths() ? PathSyntax.markdown() : "");
        return reference + linksToThoseNamed(help, help.handwritten() + reference, address);
    }

    private static String linksToThoseNamed(Help help, String text, UnaryOperator<String> address) {
        List<String> links = Help.ofAllProcessors()
                .filter(other -> !other.name().equals(help.name()) && text.contains(other.name()))
                .map(other -> "- [%s](%s): %s\n"
                        .formatted(
                                other.name(),
                                address.apply(other.processor().getClass().getName()),
                                ReferencePage.prose(Sentences.first(other.description()))))
                .sorted()
                .toList();
        return links.isEmpty() ? "" : links.stream().collect(Collectors.joining("", "\n## Related processors\n\n", ""));
    }
}
