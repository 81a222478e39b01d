package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;

/** The flow is as a NiFi with the NAR of 0.1.0 gave it for download. Unlike {@link UpgradeIT}, this needs no git history. */
@OnEachNiFi
class ReleasedFlowIT {
    @Parameter
    NiFi nifi;

    @Test
    void aFlowDefinitionOfAnEarlierReleaseRuns(@TempDir Path folder) throws IOException {
        String definition;
        try (InputStream saved = Project.resource("released/flow-0.1.0.json")) {
            definition = new String(saved.readAllBytes(), StandardCharsets.UTF_8);
        }

        Map<String, List<FlowFile>> outputs =
                ProcessGroup.upload(nifi, "saved by 0.1.0", definition).run();

        assertThat(outputs.get("success")).hasSize(1);
        FlowFile file = outputs.get("success").get(0);
        assertThat(file.attributes()).containsEntry("partition.path", "shop=north");
        assertThat(DuckDb.text(Files.write(folder.resolve("north.parquet"), file.content())))
                .isEqualTo("""
                id BIGINT, total DOUBLE, gift BOOLEAN
                {"id":1,"total":2.5,"gift":true}
                """);
    }
}
