package io.datatransform.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.nifi.TransformJson;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.nifi.annotation.documentation.Tags;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GeneratedDocsTest {
    @Test
    void stepReferenceIsCurrent() throws IOException {
        GeneratedFile.assertCurrent(Path.of("../docs/steps.md"), StepReference.page());
    }

    @ParameterizedTest
    @MethodSource("io.datatransform.docs.Help#ofAllProcessors")
    void pagesAreCurrent(Help help) throws IOException {
        help.assertPagesCurrent("");
    }

    @ParameterizedTest
    @MethodSource("io.datatransform.docs.Help#ofAllProcessors")
    void helpLinksOnlyToWhatABrowserInNiFiCanReach(Help help) throws IOException {
        assertThat(Pattern.compile("<a href=\"([^\"]*)")
                        .matcher(HelpPage.forNiFi1(help))
                        .results())
                .map(link -> link.group(1))
                .allMatch(address -> address.startsWith("https://") || address.startsWith("../io.datatransform."));
    }

    @Test
    void allThatWasReleasedIsStillOfferedAndAllThatIsOfferedIsListed() throws IOException {
        ReleasedInterface.assertKept(Stream.concat(ReleasedInterface.ofProcessors(), ReleasedInterface.ofSteps()));
    }

    @Test
    void theAddProcessorDialogFindsTransformJsonByWhatPeopleSearchFor() {
        assertThat(TransformJson.class.getAnnotation(Tags.class).value())
                .contains("ndjson", "yaml", "grok", "painless");
    }
}
