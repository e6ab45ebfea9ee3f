package showrunner.cli.review;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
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
import showrunner.device.rig.Patience;
import showrunner.device.rig.Programs;
import showrunner.text.Resource;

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

    ReviewerBrowser() throws IOException {
        var service = new ChromeDriverService.Builder()
                .usingDriverExecutable(Programs.onPath("chromedriver").toFile())
                .usingPort(Programs.freePort())
                .withTimeout(Patience.LIMIT)
                .build();
        // No name resolves, so neither the page nor Chromium itself can reach another machine.
        var options = new ChromeOptions()
                .setBinary(Programs.onPath("chromium").toFile())
                .addArguments("--headless=new", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage")
                .addArguments("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server");
        options.setScriptTimeout(Patience.LIMIT);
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

    /** What a form has stored can show before the form has its answer and closes. Until then it takes all keys. */
    void press(CharSequence... keys) {
        until(() -> texts("dialog[open] form[aria-busy=true]").isEmpty(), "the answer to a form");
        new Actions(driver).sendKeys(keys).perform();
    }

    /** Returns when the page has taken up the last letter. On a slow machine it searches for the first ones too. */
    void search(String words) {
        press("/", words);
        until(
                () -> words.equals(evaluate("new URLSearchParams(location.hash.split('?')[1]).get('words')")),
                "the search for " + words);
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

    /** Two clicks on whatever the selector finds each time. The page's clock stands still meanwhile, but for the pause. */
    void clickTwice(String selector, int millisApart) {
        driver.executeAsyncScript("""
                const [selector, pause, done] = arguments;
                const click = (detail) =>
                  document.querySelector(selector).dispatchEvent(new MouseEvent("click", { detail, bubbles: true }));
                const start = performance.now();
                performance.now = () => start;
                click(1);
                setTimeout(() => {
                  performance.now = () => start + pause;
                  click(2);
                  done(delete performance.now);
                }, pause);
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

    void awaitDownload(Path file) {
        until(() -> file.toFile().length() > 0, "the download of " + file);
    }

    /** This server may have the port of an earlier test's, and with it the drafts. */
    void forgetDrafts() {
        driver.executeScript("sessionStorage.clear()");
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
        // What the page draws for a new width comes with its next frame.
        driver.executeAsyncScript("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))");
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
                .withTimeout(Patience.LIMIT)
                .pollingEvery(Duration.ofMillis(50))
                .ignoring(WebDriverException.class)
                .withMessage(() -> what + ", on a page that reads:\n" + evaluate("document.body.innerText") + errors());
    }

    private static List<String> strings(Object list) {
        return ((List<?>) list).stream().map(String::valueOf).toList();
    }
}
