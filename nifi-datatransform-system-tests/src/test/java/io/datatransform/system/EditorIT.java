package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.datatransform.system.FlowBuilder.Processor;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** Uses the editor in Chromium. Pictures of it are left in {@code target/screenshots/}. */
@OnEachNiFi
class EditorIT {
    private static final String TRANSFORM = "io.datatransform.nifi.TransformJson";
    private static final Map<String, String> TRIMMING =
            Map.of("Pipeline", "- trim: {field: a}", "Sample", "{\"a\": \" x \"}");
    private static final String UPPERCASE = "- uppercase: {field: a}";

    private static Browser browser;

    @Parameter
    NiFi nifi;

    private FlowBuilder flow;

    @BeforeAll
    static void startBrowser() {
        browser = Browser.start();
    }

    @AfterAll
    static void closeBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    @BeforeEach
    void createGroup() {
        flow = new FlowBuilder(nifi, "editor");
    }

    @Test
    void buildsAGrokPipelineFromTheCanvasBehindAProxy() throws IOException {
        try (PathProxy proxy = new PathProxy(nifi)) {
            EditorPage page = page(flow.add(TRANSFORM, Map.of())).openFrom(proxy.canvas());
            page.paste("sample", "192.0.2.7 GET 512\n");
            browser.click("Read it as Text Lines");
            browser.awaitText("#detail", "\"message\": \"192.0.2.7 GET 512\"");

            browser.click(By.id("pipeline"));
            page.complete("proc", "processors");
            page.complete("gro", "grok");
            page.complete("", "message");
            page.complete("\t%{IPORH", "IPORHOST");
            browser.type("client\t %{WORD:verb} %{INT:bytes:long}");
            browser.awaitText("#detail", "\"client\": \"192.0.2.7\"", "\"bytes\": 512");
            browser.awaitText("#help", "%{PATTERN:field:type}");
            browser.click("grok #1");
            browser.awaitText("#detail", "+ verb: \"GET\"");
            browser.screenshot("editor-" + nifi.distribution().version());

            browser.click("Keep as test");
            browser.awaitText("#tabs", "1 passed");
            page.save();

            assertThat(page.saved("Input Format")).isEqualTo("Text Lines");
            assertThat(page.saved("Sample")).isEqualTo("192.0.2.7 GET 512\n");
            assertThat(page.saved("Pipeline")).isEqualTo("""
                    processors:
                      - grok:
                          field: message
                          patterns:
                            - '%{IPORHOST:client} %{WORD:verb} %{INT:bytes:long}'
                    tests:
                      - name: "sample 1"
                        input_format: "text_lines"
                        input: |
                          192.0.2.7 GET 512
                        output: {"message": "192.0.2.7 GET 512", "client": "192.0.2.7", "verb": "GET", "bytes": 512}""");
            assertFollowsTheDarkLook();
        }
    }

    @Test
    void runsWithParametersAndRoutesAndShowsDataAsText() {
        useParameters(
                Map.of("name", "zone", "value", "eu"), Map.of("name", "key", "value", "s3cr3t", "sensitive", true));
        Map<String, String> properties = Map.of(
                "Pipeline", "- set: {field: to, value: '#{zone} {{params.feed}} {{params.token}}'}\n- route: {to: big}",
                "Sample", "{\"html\": \"<b>x</b>\", \"n\": 12345678901234567890.10}",
                "feed", "${source}",
                "token", "#{key}");
        EditorPage page =
                page(flow.add(TRANSFORM, properties, List.of("token"))).open();

        browser.awaitText("#mistakes", "Line 2", "no route 'big'");
        browser.find(By.cssSelector("#pipeline .mistake-mark"));
        browser.click("Add big to Routes");
        browser.click("Options and attributes");
        browser.find(By.name("source")).sendKeys("web", Keys.ESCAPE);
        browser.awaitText(
                "#detail", "To the route big", "\"eu web (sensitive)\"", "\"<b>x</b>\"", "12345678901234567890.10");
        page.save();
        assertThat(page.component().path("relationships").findValuesAsText("name"))
                .contains("big");

        page.paste("sample", "{\"a\": \"#{key} #{open\"}");
        page.paste("pipeline", "- set: {field: at, value: '{{_ingest.timestamp}}'}");
        browser.awaitText("#detail", "\"#{key} #{open\"", "\"at\"");
        browser.click("Keep as test");
        browser.awaitText("#tabs", "1 passed");
        page.save();
        assertThat(page.saved("Sample")).isEqualTo("{\"a\": \"##{key} ##{open\"}");

        page.paste("pipeline", "- set: {field: a, value: '#{key}'}");
        browser.awaitText("#mistakes", "'key' is sensitive");
        assertThat(browser.text("body")).doesNotContain("s3cr3t");
    }

    @Test
    void keepsWhatIsTypedThroughAReloadAndAConflict() {
        Processor processor = flow.add(TRANSFORM, TRIMMING);
        EditorPage page = page(processor).open();
        page.paste("pipeline", UPPERCASE);
        flow.control(processor).setProperty("Pipeline", "- lowercase: {field: a}");
        flow.control(processor).setProperty("Sample", "{\"a\": \"theirs\"}");

        page.open();
        browser.awaitText("#detail", "THEIRS");
        browser.click("Save");
        browser.awaitText("#conflict", "lowercase", "uppercase");
        assertThat(page.saved("Pipeline")).contains("lowercase");

        browser.click("Save mine over theirs");
        browser.awaitText("#saved", "All saved");
        assertThat(page.saved("Pipeline")).isEqualTo(UPPERCASE);
        assertThat(page.saved("Sample")).contains("theirs");
    }

    @Test
    void stopsAndStartsARunningProcessor() {
        Processor processor = flow.add(TRANSFORM, TRIMMING);
        flow.connect(flow.add("org.apache.nifi.processors.standard.GenerateFlowFile", Map.of()), "success", processor);
        flow.collect(processor);
        EditorPage page = page(processor).open();
        flow.control(processor).start();

        page.paste("pipeline", UPPERCASE);
        browser.awaitText("#notices", "The processor is running");
        browser.click("Stop the processor");
        browser.awaitText("#detail", "\" X \"");
        page.save();
        browser.click("Start it again");
        browser.awaitText("#notices", "The processor is running");

        assertThat(page.saved("Pipeline")).isEqualTo(UPPERCASE);
        assertThat(page.component().path("state").asText()).isEqualTo("RUNNING");
        flow.group().stop();
    }

    @Test
    void insertsAnExampleAndShowsTheColumnsOfATable() {
        Map<String, String> properties =
                Map.of("Input Format", "CSV", "Partition Fields", "day", "Sample", "day,line\nmon,192.0.2.7 GET 512\n");
        page(flow.add("io.datatransform.nifi.ConvertToParquet", properties)).open();

        browser.type(Keys.F1, "regexp", Keys.ENTER, Keys.ENTER);
        browser.awaitText("#detail", "\"verb\": \"GET\"");
        browser.click("Table");

        browser.awaitText("#result", "bytes bigint", "day string (partition)", "day=mon");
    }

    private void assertFollowsTheDarkLook() {
        if (!nifi.distribution().isNiFi1()) {
            browser.driver()
                    .executeCdpCommand(
                            "Emulation.setEmulatedMedia",
                            Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", "dark"))));
            browser.find(By.cssSelector("html.dark"));
            browser.screenshot("editor-dark");
            browser.driver().executeCdpCommand("Emulation.setEmulatedMedia", Map.of());
        }
    }

    private void useParameters(Map<String, ?> one, Map<String, ?> other) {
        RestClient rest = nifi.rest();
        Map<String, ?> context = Map.of(
                "name",
                UUID.randomUUID().toString(),
                "parameters",
                List.of(Map.of("parameter", one), Map.of("parameter", other)));
        JsonNode id = rest.post(
                        "/nifi-api/parameter-contexts", Map.of("revision", Map.of("version", 0), "component", context))
                .path("id");
        String group = "/nifi-api/process-groups/" + flow.group().id();
        Map<String, ?> component = Map.of("id", flow.group().id(), "parameterContext", Map.of("id", id));
        rest.put(group, Map.of("revision", rest.get(group).path("revision"), "component", component));
    }

    private EditorPage page(Processor processor) {
        return new EditorPage(browser, nifi, processor);
    }
}
