package showrunner.cli.review;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.FluentWait;
import showrunner.reports.text.Resource;

/** Headless Chromium, used as a reviewer would: it waits for what it needs to appear. */
final class ReviewerBrowser implements AutoCloseable {
    private static final String AUDIT = """
            const done = arguments[0];
            const tooWide = [document.documentElement, ...document.querySelectorAll("main, .detail, .rows, .board")]
              .filter((part) => part.scrollWidth > part.clientWidth)
              .map((part) => `scrolls sideways: ${part.tagName}.${part.className}`);
            axe.run().then(({ violations }) => done([...tooWide, ...violations.map(
              (broken) => `${broken.id}: ${broken.nodes[0].html} ${broken.nodes[0].failureSummary}`)]));
            """;

    private final ChromeDriver driver;

    ReviewerBrowser() {
        var service = new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver"))
                .build();
        // No name resolves, so neither the page nor Chromium itself can reach another machine.
        var options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments("--headless=new", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage")
                .addArguments("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server");
        driver = new ChromeDriver(service, options);
    }

    void open(String address) {
        driver.get("about:blank");
        errors();
        emulate(1360, "light");
        driver.get(address);
    }

    void emulate(int width, String scheme) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 850, "deviceScaleFactor", 1, "mobile", false));
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", scheme))));
    }

    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    /** The first visible element of that kind that holds the text. */
    WebElement see(String selector, String text) {
        return patiently(selector + " with \"" + text + "\"").until(page -> find(selector, text));
    }

    void click(String selector, String text) {
        patiently("a click on " + selector + " \"" + text + "\"").until(page -> {
            WebElement element = find(selector, text);
            if (element != null) {
                element.click();
            }
            return element;
        });
    }

    /** Two clicks on whatever the selector finds each time. The page times them, so that load cannot stretch the pause. */
    void clickTwice(String selector, int millisApart) {
        driver.executeAsyncScript("""
                const [selector, pause, done] = arguments;
                const click = (detail) =>
                  document.querySelector(selector).dispatchEvent(new MouseEvent("click", { detail, bubbles: true }));
                click(1);
                setTimeout(() => done(click(2)), pause);
                """, selector, millisApart);
    }

    /** Lets the answers to what the page has asked so far come back. */
    void awaitAnswers() {
        driver.executeAsyncScript("fetch('/api/findings' + location.search).then(() => setTimeout(arguments[0], 500))");
    }

    /** From now on, answers from addresses that hold this text arrive late. */
    void delayAnswers(String part, int millis) {
        driver.executeScript("""
                const [part, millis] = arguments;
                const ask = window.fetch;
                window.fetch = (url, init) => ask(url, init).then(
                  (answer) => new Promise((late) => setTimeout(() => late(answer), url.includes(part) ? millis : 0)));
                """, part, millis);
    }

    void cutOff(boolean offline) {
        driver.executeCdpCommand("Network.enable", Map.of());
        driver.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", offline ? List.of("*/api/*") : List.of()));
    }

    void downloadInto(Path folder) {
        driver.executeCdpCommand(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", folder.toString()));
    }

    void until(BooleanSupplier condition, String what) {
        patiently(what).until(page -> condition.getAsBoolean());
    }

    /** Waits until the elements of that kind read so, and there are no others. */
    void seeOnly(String selector, String... texts) {
        patiently(selector + " as " + List.of(texts))
                .until(page -> texts(selector).equals(List.of(texts)));
    }

    List<String> texts(String selector) {
        return strings(driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map((found) => found.textContent)", selector));
    }

    Object evaluate(String expression) {
        return driver.executeScript("return " + expression);
    }

    /** What axe-core holds against the page, and whether it is wider than the window. */
    List<String> flaws() {
        if (evaluate("typeof axe").equals("undefined")) {
            driver.executeScript(Resource.text(ReviewerBrowser.class, "/axe.min.js"));
        }
        return strings(driver.executeAsyncScript(AUDIT));
    }

    /** What the console got since the last call. */
    List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }

    private WebElement find(String selector, String text) {
        return driver.findElements(By.cssSelector(selector)).stream()
                .filter(element -> element.getDomProperty("textContent").contains(text) && element.isDisplayed())
                .findFirst()
                .orElse(null);
    }

    private FluentWait<ChromeDriver> patiently(String what) {
        return new FluentWait<>(driver)
                .withTimeout(Duration.ofSeconds(90))
                .pollingEvery(Duration.ofMillis(50))
                .ignoring(WebDriverException.class)
                .withMessage(() -> what + ", on a page that reads:\n" + evaluate("document.body.innerText") + errors());
    }

    private static List<String> strings(Object list) {
        return ((List<?>) list).stream().map(String::valueOf).toList();
    }

    private static File onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(program + " is missing; .ci/install-programs adds it."));
    }
}
