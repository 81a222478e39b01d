package io.datatransform.core.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.datatransform.core.pipeline.text.Definitions;
import io.datatransform.core.pipeline.text.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredScriptFilesTest {
    @TempDir
    Path folder;

    @Test
    void readsPlainTextAndElasticsearchsFormAndSeesAnEdit() throws IOException {
        Files.writeString(folder.resolve("plain.painless"), "\uFEFFctx.a = 1");
        Files.writeString(
                folder.resolve("stored.json"),
                "PUT _scripts/stored\n{\"script\": {\"lang\": \"painless\", \"source\": \"ctx.b = 2\"}}");
        Sources sources = new Sources("[]", "", folder.toString(), "");
        assertThat(sources.read().storedScript("plain")).isEqualTo("ctx.a = 1");
        assertThat(sources.read().storedScript("stored")).isEqualTo("ctx.b = 2");

        List<String> stamp = sources.stamp();
        Files.writeString(folder.resolve("plain.painless"), "ctx.a = 123456");
        assertThat(sources.stamp()).isNotEqualTo(stamp);
    }

    @Test
    void showsNothingOfAFileThatIsNoScript() throws IOException {
        Path other = Files.writeString(folder.resolve("login.txt"), "hunter2");
        Definitions definitions = new Sources("[]", "", other.toString(), "").read();
        assertThatThrownBy(() -> definitions.storedScript("login"))
                .hasMessageContaining(".painless")
                .hasMessageNotContaining("hunter2");
        assertThatThrownBy(() -> definitions.storedScript("logon")).hasMessageNotContaining("login");
    }
}
