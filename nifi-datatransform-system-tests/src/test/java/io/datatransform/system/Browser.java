package io.datatransform.system;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.UnexpectedAlertBehaviour;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;

/** Headless Chromium from the PATH, with a page of 1280 by 720. Nothing is downloaded. */
record Browser(ChromeDriver driver) implements AutoCloseable {
    private static final Duration LIMIT = Duration.ofSeconds(45);
    private static final Duration PAUSE = Duration.ofMillis(40);

    /** Skips the test if Chromium is not installed. */
    static Browser start() {
        Optional<File> chromium = onPath("chromium");
        Optional<File> chromedriver = onPath("chromedriver");
        String missing =
                "chromium and chromedriver must be on the PATH. Debian's packages are chromium and chromium-driver.";
        assumeTrue(SharedDatabases.areRequired() || (chromium.isPresent() && chromedriver.isPresent()), missing);
        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.orElseThrow(() -> new HarnessException(missing)))
                .addArguments(
                        "--headless", "--disable-gpu", "--disable-quic", "--disable-dev-shm-usage", "--no-first-run")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync")
                .addArguments(
                        "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE " + NiFiHome.LOOPBACK);
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        // The only certificate that it meets is the one that a test has just made.
        options.setAcceptInsecureCerts(true).setUnhandledPromptBehaviour(UnexpectedAlertBehaviour.ACCEPT);
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(chromedriver.orElseThrow(() -> new HarnessException(missing)))
                .build();
        ChromeDriver driver = new ChromeDriver(service, options);
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", 1280, "height", 720, "deviceScaleFactor", 1, "mobile", false));
        return new Browser(driver);
    }

    /** The first one that can be seen, once there is one. */
    WebElement find(By what) {
        WebElement[] found = new WebElement[1];
        await(what.toString(), () -> {
            found[0] = driver.findElements(what).stream()
                    .filter(WebElement::isDisplayed)
                    .findFirst()
                    .orElse(null);
            return found[0] != null;
        });
        return found[0];
    }

    /** Clicks the element that has this very text. */
    void click(String text) {
        click(By.xpath("//*[normalize-space(text())='" + text + "']"));
    }

    void click(By what) {
        await("a click on " + what, () -> {
            find(what).click();
            return true;
        });
    }

    /** Types into whatever has the focus. */
    void type(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    /** Of all elements that fit and can be seen, on one line. */
    String text(String selector) {
        String script =
                "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()).map(e => e.innerText).join(' ')";
        return String.valueOf(driver.executeScript(script, selector)).replaceAll("\\s+", " ");
    }

    void awaitText(String selector, String... parts) {
        await(
                selector + " to show " + String.join(" and ", parts),
                () -> Stream.of(parts).allMatch(text(selector)::contains));
    }

    /** A page may replace or cover an element at any moment, so an error counts as not yet. */
    void await(String what, BooleanSupplier condition) {
        try {
            Await.until(what, LIMIT, PAUSE, () -> {
                try {
                    return condition.getAsBoolean();
                } catch (WebDriverException notYet) {
                    return false;
                }
            });
        } catch (HarnessException e) {
            throw new AssertionError(
                    e.getMessage() + ". See " + screenshot("failure-" + System.currentTimeMillis())
                            + ". The page says: " + text("body"),
                    e);
        }
    }

    Path screenshot(String name) {
        try {
            Path folder = Files.createDirectories(Project.systemTests().resolve("target/screenshots"));
            return Files.write(folder.resolve(name + ".png"), driver.getScreenshotAs(OutputType.BYTES));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        driver.quit();
    }

    private static Optional<File> onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }
}
