package io.datatransform.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** Uses the editor over TLS, after a login, on a NiFi of its own: the first of those that are chosen. */
class SecuredEditorIT {
    private static final String UPPERCASE = "- uppercase: {field: a}";

    @Test
    void savesOnlyWithThePermissionAndLosesNothingWithTheLogin(@TempDir Path folder) throws Exception {
        try (Browser browser = Browser.start();
                SecuredNiFi secured =
                        SecuredNiFi.start(Distribution.of(Distribution.chosen().get(0)), folder)) {
            NiFi nifi = secured.nifi();
            Map<String, String> properties = Map.of("Pipeline", "[]", "Sample", "{\"a\": \"x\"}");
            EditorPage page = new EditorPage(
                    browser,
                    nifi,
                    new FlowBuilder(nifi, "secured").add("io.datatransform.nifi.TransformJson", properties));

            logIn(browser, secured, SecuredNiFi.READER);
            page.openFrom(nifi.canvas());
            page.paste("pipeline", UPPERCASE);
            browser.awaitText("#detail", "\"X\"");
            browser.awaitText("#notices", "you lack the permission to modify this processor");
            assertThat(browser.find(By.id("save")).isEnabled()).isFalse();
            browser.screenshot("editor-read-only");

            browser.driver().executeCdpCommand("Network.clearBrowserCookies", Map.of());
            page.paste("sample", "{\"a\": \"y\"}");
            browser.awaitText("#result", "Your login has ended");

            logIn(browser, secured, SecuredNiFi.WRITER);
            page.open();
            browser.awaitText("#detail", "\"Y\"");
            page.save();
            assertThat(page.saved("Pipeline")).isEqualTo(UPPERCASE);
        }
    }

    private static void logIn(Browser browser, SecuredNiFi secured, String user) {
        browser.driver().get("about:blank");
        browser.driver()
                .get(secured.nifi().canvas() + (secured.nifi().distribution().isNiFi1() ? "login" : "#/login"));
        browser.find(By.cssSelector("input[type=text]")).sendKeys(user);
        browser.find(By.cssSelector("input[type=password]")).sendKeys(secured.password(), Keys.ENTER);
        browser.find(By.cssSelector("#canvas-container svg"));
    }
}
