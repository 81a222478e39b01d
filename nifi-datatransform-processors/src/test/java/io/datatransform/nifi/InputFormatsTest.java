package io.datatransform.nifi;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.nifi.components.ConfigVerificationResult;
import org.apache.nifi.processor.VerifiableProcessor;
import org.apache.nifi.util.TestRunner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputFormatsTest {
    private static final Map<String, String> LOG =
            Map.of("Pipeline", "[]", "Input Format", "Text Lines", "First Line Pattern", "^\\d{4}");

    @ParameterizedTest
    @ValueSource(strings = {"JSON", "CSV", "Text Lines"})
    void gzipThatIsCutOffAnywhereFailsWhole(String format) {
        byte[] member = Run.gzip((format.equals("JSON") ? "{\"a\":1}\n" : "name\ntea\n").getBytes(UTF_8));
        byte[] two = ArrayUtils.addAll(member, member);
        for (int length = 2; length < two.length; length++) {
            if (length != member.length) {
                TestRunner runner = rejecting(format, Arrays.copyOf(two, length));

                runner.assertAllFlowFilesTransferred("failure", 1);
                assertThat(Run.error(runner)).as("%d bytes", length).contains("gzip file is cut off");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"JSON", "CSV"})
    void gzipWithoutEndIsRefusedByItsLimit(String format) {
        byte[] member = Run.gzip((" ".repeat(4 << 20) + "\n").getBytes(UTF_8));
        ByteArrayOutputStream members = new ByteArrayOutputStream();
        IntStream.range(0, 70).forEach(i -> members.writeBytes(member));

        TestRunner runner =
                Run.on("TransformJson", Map.of("Pipeline", "[]", "Input Format", format), members.toByteArray());

        assertThat(Run.error(runner)).contains("gzip content expands", "500 times its size", "Max Record Size");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "JSON | a,b~1,2~ | Input Format",
                "JSON | \"a\",\"b\"~1,2~ | Input Format",
                "JSON | 2024-03-01 INFO up~2024-03-01 INFO down~ | Input Format",
                "JSON | [Sun Dec 04] up~[Sun Dec 04] down~ | Input Format",
                "CSV | {\"a\":1}~ | Input Format to JSON",
                "CSV | PK\3\4abc | ZIP",
                "JSON | PAR1\25abc | Record Reader",
                "Text Lines | BZh91AY&SY | CompressContent",
                "Text Lines | BZh11AY&SY | CompressContent"
            })
    void contentInAnotherFormatIsToldTheRemedy(String format, String content, String remedy) {
        assertThat(Run.error(rejecting(format, content.replace('~', '\n').getBytes(ISO_8859_1))))
                .contains(remedy);
    }

    @Test
    void joinedFilesLoseEachByteOrderMark() {
        assertThat(Run.text(Run.on("TransformJson", LOG, "\uFEFF2024 a\r\n\tat b\r\n\r\n\uFEFF2024 c"), "success"))
                .isEqualTo("{\"message\":\"2024 a\\n\\tat b\"}\n{\"message\":\"2024 c\"}\n");
    }

    @Test
    void invalidBytesAreReportedAtTheirOwnLine() {
        assertThat(Run.error(Run.on("TransformJson", LOG, "2024 a\n\tat b\n\tat café\n".getBytes(ISO_8859_1))))
                .contains("Line 3 ", "Character Set");
    }

    @Test
    void aPatternThatMatchesNoLineIsReported() {
        assertThat(Run.on("TransformJson", LOG, "Mar 1 a\nMar 1 b\n")
                        .getLogger()
                        .getWarnMessages())
                .singleElement()
                .satisfies(warning ->
                        assertThat(Arrays.toString(warning.getArgs())).contains("First Line Pattern matches no line"));
        assertThat(Run.on("TransformJson", LOG, "2024 a\nb\n").getLogger().getWarnMessages())
                .isEmpty();
    }

    @Test
    void hiddenPropertiesPlayNoPart() {
        Map<String, String> properties = Map.of("Pipeline", "[]", "CSV Separator", "abc", "First Line Pattern", "(");

        assertThat(Run.text(Run.on("TransformJson", properties, "{\"a\":1}"), "success"))
                .isEqualTo("{\"a\":1}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"TransformJson", "ConvertToParquet"})
    void verifyReadsTheSampleAsCsv(String processor) {
        TestRunner runner = Run.runner(
                processor,
                Map.of("Pipeline", "- uppercase: {field: name}", "Input Format", "CSV", "Sample", "name;n\ntea;1\n"));

        assertThat(((VerifiableProcessor) runner.getProcessor())
                        .verify(runner.getProcessContext(), runner.getLogger(), Map.of()))
                .allMatch(result -> result.getOutcome() == ConfigVerificationResult.Outcome.SUCCESSFUL)
                .anySatisfy(result -> assertThat(result.getExplanation()).contains("\"name\": \"TEA\"", "\"n\": 1"));
    }

    private static TestRunner rejecting(String format, byte[] content) {
        return Run.on(
                "TransformJson",
                Map.of("Pipeline", "[]", "Input Format", format, "Error Handling", "Reject Record"),
                content);
    }

    @Test
    void aLineThatIsNotUtf8IsRejectedWithItsBytes() {
        byte[] content = {'a', '\n', 'b', (byte) 0xE9, '\n', 'c'};
        TestRunner runner = Run.on(
                "TransformJson",
                Map.of("Input Format", "Text Lines", "Error Handling", "Reject Record", "Pipeline", "[]"),
                content);

        assertThat(Run.text(runner, "success")).isEqualTo("{\"message\":\"a\"}\n{\"message\":\"c\"}\n");
        assertThat(Run.text(runner, "rejected")).contains("Line 2 has bytes", "\"base64\":\"Yuk=\"");
    }
}
