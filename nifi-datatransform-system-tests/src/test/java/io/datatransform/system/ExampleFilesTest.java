package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource("io.datatransform.system.Example#all")
class ExampleFilesTest {
    @Parameter
    Example example;

    @Test
    void theFlowSendsWhatTheInputFilesShow() throws IOException {
        Round first = example.rounds().get(0);
        assertThat(first.input()).isNotEmpty();
        assertThat(example.flow().findValuesAsText("generate-ff-custom-text"))
                .containsExactlyInAnyOrderElementsOf(
                        first.isDelivered() ? List.of() : first.input().values());
    }

    @Test
    void itsSummaryFitsTheDemosGrid() throws IOException {
        assertThat(DemoCanvas.wrapped(example.summary()).lines()).hasSizeBetween(1, 2);
    }

    /** NiFi fits the whole flow into the window, and draws its panels over the top left. */
    @Test
    void onlyANoteAtTheBottomIsInTheColumnOfNiFisPanels() throws IOException {
        assertThat(example.flow().findValues("position"))
                .filteredOn(position -> position.path("x").asInt() < 0)
                .singleElement()
                .matches(
                        note -> note.path("x").asInt() <= -400 && note.path("y").asInt() >= 560);
    }

    @Test
    void noFailureIsDiscarded() throws IOException {
        assertThat(example.flow().findValues("autoTerminatedRelationships").stream()
                        .flatMap(JsonNode::valueStream))
                .map(JsonNode::asText)
                .doesNotContain("failure", "rejected");
    }
}
