package io.datatransform.docs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ServiceLoader;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.nifi.annotation.documentation.CapabilityDescription;
import org.apache.nifi.processor.Processor;

/** A processor's pages. People write the first part of its additionalDetails.md; all else is generated. */
public record Help(Processor processor) {
    static final String MARK = "\n[//]: # (What follows is generated.)\n\n";

    /** Of the module whose tests are running, which are those of one NAR. */
    static Stream<Help> ofAllProcessors() {
        return ServiceLoader.load(Processor.class).stream()
                .filter(provider -> provider.type().getPackageName().startsWith("io.datatransform.nifi"))
                .map(provider -> new Help(provider.get()));
    }

    /** @param seeAlso Markdown for the manual's page, with links to other pages of the manual; or nothing */
    public void assertPagesCurrent(String seeAlso) throws IOException {
        GeneratedFile.assertCurrent(file("md"), HelpPage.forNiFi2(this));
        GeneratedFile.assertCurrent(file("html"), HelpPage.forNiFi1(this));
        GeneratedFile.assertCurrent(Path.of("../docs/processors", name() + ".md"), ReferencePage.of(this, seeAlso));
    }

    public String handwritten() throws IOException {
        return Files.readString(file("md")).split(Pattern.quote(MARK))[0];
    }

    String name() {
        return processor.getClass().getSimpleName();
    }

    String description() {
        return processor.getClass().getAnnotation(CapabilityDescription.class).value();
    }

    boolean takesPipeline() {
        return hasProperty("Pipeline");
    }

    boolean takesPaths() {
        return takesPipeline() || hasProperty(".*Paths?");
    }

    private boolean hasProperty(String namePattern) {
        return processor.getPropertyDescriptors().stream()
                .anyMatch(property -> property.getName().matches(namePattern));
    }

    private Path file(String extension) {
        return Path.of("src/main/resources/docs", processor.getClass().getName(), "additionalDetails." + extension);
    }

    @Override
    public String toString() {
        return name();
    }
}
