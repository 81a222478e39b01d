package io.datatransform.system;

import com.fasterxml.jackson.databind.JsonNode;
import io.datatransform.system.FlowBuilder.Processor;
import java.net.URI;
import java.util.Locale;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** The editor of one processor, in a browser. */
record EditorPage(Browser browser, NiFi nifi, Processor processor) {

    /** With the clicks that a user makes. */
    EditorPage openFrom(URI canvas) {
        String group = component().path("parentGroupId").asText();
        boolean nifi1 = nifi.distribution().isNiFi1();
        String route = nifi1 ? "?processGroupId=%s&componentIds=%s" : "#/process-groups/%s/Processor/%s";
        browser.driver().get(canvas + route.formatted(group, processor.id()));
        // The canvas moves to the processor after it has loaded, so an early click can miss.
        browser.await("Advanced", () -> {
            if (browser.text(nifi1 ? ".button" : ".context-menu-item")
                    .toLowerCase(Locale.ROOT)
                    .contains("advanced")) {
                return true;
            }
            WebElement box = browser.find(By.cssSelector("#id-" + processor.id() + " rect.body"));
            // In its middle is the handle for a new connection.
            Actions mouse = new Actions(browser.driver()).moveToElement(box, 120, -45);
            (nifi1 ? mouse.doubleClick() : mouse.contextClick()).pause(300).perform();
            return false;
        });
        browser.click("Advanced");
        browser.driver().switchTo().frame(browser.find(By.cssSelector("iframe[src*='datatransform-editor']")));
        return awaitAnswer();
    }

    /** Without the canvas around it, which takes seconds to load. */
    EditorPage open() {
        String address = component().at("/config/customUiUrl").asText()
                + (nifi.distribution().isNiFi1() ? "" : "/");
        browser.driver().get(nifi.canvas().resolve(address) + "?clientId=test&id=" + processor.id());
        return awaitAnswer();
    }

    EditorPage awaitAnswer() {
        browser.find(By.cssSelector("#result-panel[aria-busy=false]"));
        return this;
    }

    /** Puts text in place of all that a box has, as a paste does, and leaves the focus at its end. */
    void paste(String box, String text) {
        browser.driver()
                .executeScript(
                        "const box = ace.edit(arguments[0]); box.focus(); box.selectAll(); box.onPaste(arguments[1]);",
                        box,
                        text);
    }

    /** Types, and takes the first suggestion once it is this one. */
    void complete(String keys, String suggestion) {
        browser.type(keys);
        browser.await(
                suggestion,
                () -> browser.text(".ace_autocomplete .ace_selected")
                        .replace(" ", "")
                        .startsWith(suggestion));
        browser.type("\n");
    }

    void save() {
        browser.click(By.cssSelector("#save:enabled"));
        browser.awaitText("#saved", "All saved");
    }

    String saved(String property) {
        return component().at("/config/properties").path(property).asText("");
    }

    JsonNode component() {
        return nifi.rest().get("/nifi-api/processors/" + processor.id()).path("component");
    }
}
