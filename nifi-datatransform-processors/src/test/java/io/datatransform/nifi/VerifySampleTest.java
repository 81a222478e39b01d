package io.datatransform.nifi;

import static io.datatransform.nifi.VerifyTest.verify;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Verify on the processors without a pipeline. */
class VerifySampleTest {
    @Test
    void usesTheAttributesAndShowsEveryBadRecord() {
        List<String> report = verify(
                "FlattenKeys",
                Map.of(
                        "Separator", "${feed}",
                        "Sample", "{\"a\":{\"b\":1.10}}\n{\"a.b\":1,\"a\":{\"b\":2}}\n{\"x\":}"));

        assertThat(report).hasSize(4);
        assertThat(report.get(0))
                .startsWith("FAILED Sample: 1 passed, 2 failed. So the whole input would go to 'failure'.");
        assertThat(report.get(1)).contains("FAILED Record 2", "$.a.b", "set On Collision to Add Suffix");
        assertThat(report.get(2)).contains("FAILED Record 3", "line 3 (byte 45)");
        assertThat(report.get(3)).isEqualTo("SUCCESSFUL Output, to success: {\"awebb\": 1.10}");
    }

    @Test
    void namesAPathThatMatchedNothing() {
        assertThat(verify(
                        "DecodeBase64InArray",
                        Map.of("Paths", "v, paylod", "Sample", "[{\"v\":\"aGk=\",\"payload\":1}]")))
                .containsExactly(
                        "SUCCESSFUL Sample: 1 passed, 0 failed.",
                        "SKIPPED Paths that matched nothing: The path 'paylod' has matched nothing so far. Did you mean 'payload'?",
                        "SUCCESSFUL Output, to success: [{\"v\": \"hi\", \"payload\": 1}]");
    }

    @Test
    void showsTheFirstSplitsAndCountsTheRest() {
        assertThat(verify(
                        "SplitJsonArray",
                        Map.of("Array Path", "xs", "Sample", "{\"xs\":[" + "{\"a\":1},".repeat(22) + "{}]}")))
                .contains("SUCCESSFUL Output 20, to split: {\"a\": 1}")
                .endsWith("SKIPPED Further outputs: 3 more, not shown.");
    }

    @Test
    void showsNoOutputOfAnInputThatFailsAsAWhole() {
        assertThat(verify("SplitJsonArray", Map.of("Max Splits", "1", "Sample", "[1,2]")))
                .singleElement()
                .asString()
                .contains("FAILED", "raise Max Splits");
    }

    @Test
    void saysHowCsvWasRead() {
        assertThat(verify(
                        "ConvertCsvToJson",
                        Map.of(
                                "Character Set", "EUC-KR",
                                "Column Types", "paid: boolean",
                                "Sample", "Orders\r\nzip;이름;price;paid;note\r\n01067;김;1,50;true;\r\n")))
                .containsExactly(
                        "SUCCESSFUL Sample: 1 passed, 0 failed.",
                        "SUCCESSFUL How it was read: Separator: ';' • Header: line 2. Rows skipped at the top: 1 • Column zip: text"
                                + " • Column 이름: text • Column price: number, with a decimal comma • Column paid: boolean, as declared • Column note: empty",
                        "SUCCESSFUL Output, to success: {\"zip\": \"01067\", \"이름\": \"김\", \"price\": 1.50, \"paid\": true, \"note\": null}");
    }

    @Test
    void showsEachRelationship() {
        assertThat(verify(
                        "DropDuplicates",
                        Map.of("Keep", "Last", "Key Paths", "id", "Sample", "{\"id\":1,\"v\":1}{\"id\":1,\"v\":2}")))
                .endsWith(
                        "SUCCESSFUL Attributes: duplicate.count = 1",
                        "SUCCESSFUL Output 1, to success: {\"id\": 1, \"v\": 2}",
                        "SUCCESSFUL Output 2, to duplicate: {\"id\": 1, \"v\": 1}");
    }

    @Test
    void keepsToItsLimits() {
        assertThat(verify("FlattenKeys", Map.of())).singleElement().asString().startsWith("SKIPPED Sample");
        assertThat(verify("FlattenKeys", Map.of("Sample", "{}".repeat(600_000))))
                .containsExactly("FAILED Sample: It is larger than 1 MB, which is the limit. Shorten it.");
        assertThat(verify("FlattenKeys", Map.of("Sample", "{\"a\":\"" + "김".repeat(9000) + "\"}")))
                .last()
                .asString()
                .endsWith("김… • and 11008 more bytes");
    }
}
