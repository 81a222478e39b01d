package io.datatransform.nifi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.datatransform.JsonText;
import io.datatransform.RandomJson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.nifi.util.TestRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvContentTest {
    private static final List<String> PARTS =
            List.of("a", "우유", "😀", ",", ";", "\t", "\"", "\n", "\r\n", " ", "\\", "1");

    @Test
    void givesBackTheCellsThatWereWritten() throws IOException {
        for (int seed = 0; seed < 60; seed++) {
            RandomJson random = new RandomJson(seed);
            String separator = random.oneOf(List.of(",", ";", "\t", "|"));
            String lineEnd = random.oneOf(List.of("\n", "\r\n", "\r"));
            StringBuilder csv = new StringBuilder("id" + separator + "text" + lineEnd);
            StringBuilder json = new StringBuilder();
            for (int row = 0; row < (seed < 3 ? 20_000 : 5); row++) {
                String cell = "x"
                        + Stream.generate(() -> random.oneOf(PARTS))
                                .limit(random.below(6))
                                .collect(Collectors.joining());
                csv.append(row + separator + '"' + cell.replace("\"", "\"\"") + '"' + lineEnd);
                json.append("{\"id\":" + row + ",\"text\":" + new ObjectMapper().writeValueAsString(cell) + "}\n");
            }
            byte[] content = csv.toString().getBytes(UTF_8);

            TestRunner runner = Run.on("ConvertCsvToJson", Map.of(), seed % 2 == 0 ? content : gzip(content));

            assertThat(JsonText.values(Run.text(runner, "success")))
                    .as("seed %d", seed)
                    .isEqualTo(JsonText.values(json.toString()));
        }
    }

    @Test
    void aBufferMayEndAnywhereInALineBreak() {
        for (String lineEnd : List.of("\r\n", "\r")) {
            for (int shift = 1; shift <= 8; shift++) {
                String csv =
                        "a".repeat(shift) + ",b" + lineEnd + ("1,\"x\"" + lineEnd).repeat(30_000) + "1,2,3" + lineEnd;

                TestRunner runner = Run.on("ConvertCsvToJson", Map.of("Error Handling", "Reject Record"), csv);

                assertThat(Run.text(runner, "success")).hasLineCount(30_000);
                assertThat(Run.text(runner, "rejected")).contains("Line 30002", "\"text\":\"1,2,3\"");
            }
        }
    }

    @Test
    void gzipCutAnywhereButBetweenMembersFailsWhole() throws IOException {
        byte[] first = gzip("a,b\n1,2\n".getBytes(UTF_8));
        byte[] both = ArrayUtils.addAll(first, gzip("3,4\n".getBytes(UTF_8)));
        Map<String, String> rejecting = Map.of("Error Handling", "Reject Record");

        assertThat(Run.text(Run.on("ConvertCsvToJson", rejecting, both), "success"))
                .hasLineCount(2);
        for (int length = 2; length < both.length; length++) {
            if (length != first.length) {
                assertThat(Run.error(Run.on("ConvertCsvToJson", rejecting, Arrays.copyOf(both, length))))
                        .as("%d bytes", length)
                        .contains("gzip file is cut off");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"EUC-KR", "UTF-16BE", "UTF-16LE"})
    void anotherCharacterSetIsAnErrorUntilItIsNamed(String charset) {
        byte[] content = "id,name\n1,우유\n".getBytes(Charset.forName(charset));

        assertThat(Run.error(Run.on("ConvertCsvToJson", Map.of(), content))).contains("Character Set");
        assertThat(Run.text(Run.on("ConvertCsvToJson", Map.of("Character Set", charset), content), "success"))
                .isEqualTo("{\"id\":1,\"name\":\"우유\"}\n");
    }

    static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(content);
        }
        return packed.toByteArray();
    }
}
