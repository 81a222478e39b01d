package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.datatransform.system.FlowBuilder.Processor;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;

@OnEachNiFi
class InputAndRoutesIT {
    @Parameter
    NiFi nifi;

    @Test
    void eachRouteIsARelationship() {
        FlowBuilder flow = new FlowBuilder(nifi, "routes");
        Processor source = flow.add(
                "org.apache.nifi.processors.standard.GenerateFlowFile",
                Map.of("generate-ff-custom-text", "path,status\n/a,200\n/b,503\n"));
        Processor transform = flow.add(
                "io.datatransform.nifi.TransformJson",
                Map.of(
                        "Input Format", "CSV",
                        "Routes", "errors, slow",
                        "Pipeline", "- route: {to: errors, if: ctx.status >= 500}"));
        flow.control(source).setRunSchedule(Duration.ofDays(1));
        flow.connect(source, "success", transform);
        flow.collect(transform);

        Map<String, List<FlowFile>> outputs = flow.group().run();

        assertThat(transform.relationships()).containsExactlyInAnyOrder("success", "failure", "errors", "slow");
        assertThat(outputs.get("success")).map(FlowFile::text).containsExactly("{\"path\":\"/a\",\"status\":200}\n");
        assertThat(outputs.get("errors")).map(FlowFile::text).containsExactly("{\"path\":\"/b\",\"status\":503}\n");
    }

    /** The canvas hides a property by the dependencies that NiFi sends it. */
    @Test
    void theCsvPropertiesDependOnInputFormat() {
        Processor processor = new FlowBuilder(nifi, "csv").add("io.datatransform.nifi.ConvertToParquet", Map.of());
        JsonNode descriptors =
                nifi.rest().get("/nifi-api/processors/" + processor.id()).at("/component/config/descriptors");

        assertThat(descriptors)
                .filteredOn(descriptor -> descriptor.path("name").asText().startsWith("CSV "))
                .isNotEmpty()
                .allSatisfy(descriptor -> {
                    assertThat(descriptor.at("/dependencies/0/propertyName").asText())
                            .isEqualTo("Input Format");
                    assertThat(descriptor.at("/dependencies/0/dependentValues")).hasToString("[\"CSV\"]");
                });
    }
}
