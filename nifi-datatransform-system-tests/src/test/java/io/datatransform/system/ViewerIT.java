package io.datatransform.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.datatransform.system.FlowBuilder.Processor;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.openqa.selenium.By;

/** Opens a FlowFile of JSON Lines in NiFi's content viewer, in Chromium. */
@OnEachNiFi
class ViewerIT {
    private static final String TYPE = "application/x-ndjson";
    private static final String FIRST = "{\"id\":12345678901234567890.10,\"note\":\"<b>한글</b>\"}";
    private static final String KILOBYTE_LINE = "\"" + "x".repeat(1021) + "\"\n";

    @Parameter
    NiFi nifi;

    @Test
    void showsTheStartAsTextBehindAProxy() throws IOException {
        FlowBuilder flow = new FlowBuilder(nifi, "viewer");
        Processor source = flow.add(
                "org.apache.nifi.processors.standard.GenerateFlowFile",
                Map.of("generate-ff-custom-text", FIRST + "\n" + KILOBYTE_LINE.repeat(300), "mime.type", TYPE));
        Queue queue = flow.collect(source, "success");
        flow.control(source).fill(queue);

        try (Browser browser = Browser.start();
                PathProxy proxy = new PathProxy(nifi)) {
            browser.driver().get(viewer(proxy.canvas(), queue));
            browser.driver().switchTo().frame(browser.find(By.tagName("iframe")));

            browser.awaitText("#summary", "Only the start is shown: 256 lines");
            assertThat(browser.text("#lines > :first-child")).isEqualTo(FIRST);
            browser.click(By.id("indent"));
            assertThat(browser.find(By.cssSelector("#lines > :first-child")).getDomProperty("innerText"))
                    .isEqualTo("{\n  \"id\": 12345678901234567890.10,\n  \"note\": \"<b>한글</b>\"\n}");
            browser.screenshot("viewer-" + nifi.distribution().version());
        }
    }

    /** The address that View content opens. */
    private String viewer(URI canvas, Queue queue) {
        URI content = canvas.resolve("../nifi-api/flowfile-queues/%s/flowfiles/%s/content"
                .formatted(queue.connectionId(), queue.firstAttribute("uuid")));
        String query = "?ref=" + URLEncoder.encode(content.toString(), UTF_8);
        return nifi.distribution().isNiFi1()
                ? canvas.resolve("../nifi-content-viewer/") + query
                : canvas + "#/content-viewer" + query + "&mimeType=" + URLEncoder.encode(TYPE, UTF_8);
    }
}
