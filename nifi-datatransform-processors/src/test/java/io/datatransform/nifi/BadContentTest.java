package io.datatransform.nifi;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import org.apache.nifi.util.TestRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Content that is too long for a YAML case, or is no UTF-8. */
class BadContentTest {
    private static final Map<String, String> REJECTING = Map.of("Error Handling", "Reject Record");

    @ParameterizedTest
    @ValueSource(strings = {"EUC-KR", "UTF-16", "UTF-16LE", "UTF-16BE"})
    void otherCharacterSetsFailByteForByte(String charset) {
        byte[] content = "{\"a\":\"우유\"}".getBytes(Charset.forName(charset));

        TestRunner runner = Run.on("FlattenKeys", Map.of(), content);

        assertThat(Run.error(runner)).contains("UTF-8", "ConvertCharacterSet");
        assertThat(Run.only(runner, "failure").toByteArray()).isEqualTo(content);
    }

    @Test
    void aRejectedLineKeepsBytesThatAreNoUtf8() {
        String bad = "{\"a\":\"café\"}";

        TestRunner runner = Run.on("FlattenKeys", REJECTING, (bad + "\n{\"b\":1}\n").getBytes(ISO_8859_1));

        assertThat(Run.text(runner, "success")).isEqualTo("{\"b\":1}\n");
        assertThat(Run.text(runner, "rejected")).contains(Base64.getEncoder().encodeToString(bad.getBytes(ISO_8859_1)));
    }

    @Test
    void gzipInsideGzipIsNamed() {
        assertThat(Run.error(Run.on("FlattenKeys", Map.of(), Run.gzip(Run.gzip("{}".getBytes(UTF_8))))))
                .contains("gzip", "CompressContent");
    }

    @ParameterizedTest
    @ValueSource(strings = {"FlattenKeys", "DecodeBase64InArray", "SplitJsonArray"})
    void nestingEndsAt500Levels(String processor) {
        Map<String, String> properties = new HashMap<>(REJECTING);
        switch (processor) {
            case "FlattenKeys" -> properties.put("Nested Objects", "Keep");
            case "DecodeBase64InArray" -> properties.put("Paths", "..b");
            default -> properties.put("Array Path", "$");
        }
        String result = processor.equals("SplitJsonArray") ? "split" : "success";

        assertThat(Run.text(Run.on(processor, properties, nested(500)), result)).isEqualTo(nested(500));
        assertThat(Run.error(Run.on(processor, properties, nested(501)))).contains("500 levels");
    }

    @Test
    void nestingCountsInEmbeddedAndStreamedJson() {
        String embedded = "{\"a\":\"" + "[".repeat(100_000) + "\"}";
        Map<String, String> streaming = Map.of("Array Path", "..b", "Max Record Size", "1 KB");

        assertThat(Run.error(Run.on("SplitJsonArray", Map.of("Array Path", "a"), embedded)))
                .contains("500 levels");
        assertThat(Run.error(Run.on("SplitJsonArray", streaming, nested(100_000))))
                .contains("500 levels");
    }

    @Test
    void aRecordMayBeExactlyMaxRecordSize() {
        Map<String, String> properties = Map.of("Max Record Size", "1 KB", "Error Handling", "Reject Record");
        String fits = "{\"a\":\"" + "x".repeat(1024 - 8) + "\"}\n";

        assertThat(Run.text(Run.on("FlattenKeys", properties, fits + fits), "success"))
                .isEqualTo(fits + fits);
        assertThat(Run.error(Run.on("FlattenKeys", properties, fits + fits.replace("a", "ab"))))
                .contains("Record 2", "Max Record Size (1 KB)");
    }

    @Test
    void aStreamedRecordCannotBeRejectedAndItsPartsHaveTheLimit() {
        Map<String, String> properties = Map.of(
                "Array Path", "a", "Parent Fields", "id", "Max Record Size", "1 KB", "Error Handling", "Reject Record");
        String many = "[" + "1,".repeat(600);

        assertThat(splitError(properties, "{\"a\":" + many + "{\"id\":2}],\"id\":1}"))
                .contains("$.a[600].id", "Parent Prefix");
        assertThat(splitError(properties, "{\"a\":[1," + many + "1]]}")).contains("$.a[1]", "Max Record Size");
        assertThat(splitError(properties, "{\"a\":[1],\"id\":" + many + "1]}"))
                .contains("parent field 'id'", "Max Record Size");
        assertThat(splitError(properties, "{\"a\":" + many)).contains("cut off");
    }

    @Test
    void theNumberOfValuesHasALimit() {
        String record = "{\"a\":[" + "null,".repeat(2 << 20) + "null]}";

        assertThat(Run.error(Run.on("FlattenKeys", Map.of(), record))).contains("2097152 values", "Max Record Size");
    }

    @Test
    void theGrowthOfKeysHasALimit() {
        String record = "{\"" + "k".repeat(1 << 20) + "\":" + nested(200) + "}";

        assertThat(Run.error(Run.on("FlattenKeys", Map.of(), record))).contains("128 MB", "Max Record Size");
    }

    private static String splitError(Map<String, String> properties, String content) {
        TestRunner runner = Run.on("SplitJsonArray", properties, content);
        runner.assertAllFlowFilesTransferred("failure");
        return Run.error(runner);
    }

    private static String nested(int levels) {
        return "{\"a\":".repeat(levels) + "1" + "}".repeat(levels);
    }
}
