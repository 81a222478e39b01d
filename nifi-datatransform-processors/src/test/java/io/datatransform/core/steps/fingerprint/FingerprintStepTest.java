package io.datatransform.core.steps.fingerprint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.datatransform.core.pipeline.TestPipeline;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FingerprintStepTest {
    private static String hash(String options, String record) {
        return TestPipeline.compile("- fingerprint: {" + options + "}\n- select: {fields: [fingerprint]}")
                .run(record.replace('\'', '"'))
                .get(0)
                .split("\"")[3];
    }

    @Test
    void hashesTheBytesThatElasticsearchDoes() {
        byte[] bytes = HexFormat.of()
                .parseHex("73" + "00c3a9" + "0061" + "0001" + "0002" + "00" + "0062" + "00feffffff"
                        + "000000000001000000" + "00000000000000f83f");
        assertThat(hash("fields: [y, x], salt: s", "{'y':{'b':[-2,4294967296,1.50],'a':[true,false,null]},'x':'é'}"))
                .isEqualTo(Base64.getEncoder().encodeToString(DigestUtils.sha1(bytes)));
    }

    @ParameterizedTest
    @CsvSource({
        "integer, 2, 02000000",
        "long, 2, 0200000000000000",
        "auto, 2, 02000000",
        "float, 1.5, 0000c03f",
        "auto, 1.5, 0000c03f",
        "double, 1.5, 000000000000f83f"
    })
    void hashesANumberAsTheTypeThatItWasConvertedTo(String type, String text, String bytes) {
        String hash = Base64.getEncoder()
                .encodeToString(DigestUtils.sha1(HexFormat.of().parseHex("00" + bytes)));
        assertThat(TestPipeline.compile("- convert: {field: x, type: " + type + "}\n- fingerprint: {fields: [x]}")
                        .run("{\"x\":\"" + text + "\"}"))
                .containsExactly("{\"x\":" + text + ",\"fingerprint\":\"" + hash + "\"}");
    }

    @Test
    void murmurIsTheSearchEnginesOwn() {
        byte[] bytes = "\0more than one block of sixteen".getBytes(UTF_8);
        var theirs = org.opensearch.common.hash.MurmurHash3.hash128(
                bytes, 0, bytes.length, 0, new org.opensearch.common.hash.MurmurHash3.Hash128());
        assertThat(hash("fields: [x], method: MurmurHash3", "{'x':'more than one block of sixteen'}"))
                .isEqualTo(Base64.getEncoder()
                        .encodeToString(ByteBuffer.allocate(16)
                                .putLong(theirs.h1)
                                .putLong(theirs.h2)
                                .array()));
    }

    @Test
    void leavesOutWhatIsMissingOnlyIfTold() {
        assertThat(hash("fields: [x, y, z], ignore_missing: true", "{'x':1,'y':null}"))
                .isEqualTo(hash("fields: [x]", "{'x':1}"));
        assertThat(TestPipeline.compile("- fingerprint: {fields: [x], ignore_missing: true}")
                        .run("{}"))
                .containsExactly("{}");
        assertThatThrownBy(() -> hash("fields: [x]", "{'x':null}")).hasMessageContaining("ignore_missing");
    }
}
