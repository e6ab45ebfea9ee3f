package showrunner.benchmarks.review;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.openqa.selenium.MutableCapabilities;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Times pages in headless Chromium. */
final class Chromium implements AutoCloseable {
    /** Two frames after the element is there, it has been painted. */
    private static final String PAINTED = """
            const [selector, done] = arguments;
            const look = () => document.querySelector(selector)
              ? requestAnimationFrame(() => requestAnimationFrame(() => done(performance.now())))
              : setTimeout(look, 2);
            look();
            """;

    private final Process server;
    private final RemoteWebDriver driver;

    Chromium() throws IOException {
        int port = PortProber.findFreePort();
        server = new ProcessBuilder("chromedriver", "--port=" + port)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            PortProber.waitForPortUp(port, 30, TimeUnit.SECONDS);
            List<String> flags = List.of(
                    "--headless=new",
                    "--no-sandbox",
                    "--disable-gpu",
                    "--disable-dev-shm-usage",
                    "--window-size=1440,900",
                    "--no-proxy-server",
                    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
            var wanted = new MutableCapabilities(Map.of("goog:chromeOptions", Map.of("args", flags)));
            driver = new RemoteWebDriver(URI.create("http://127.0.0.1:" + port).toURL(), wanted, false);
        } catch (RuntimeException e) {
            server.destroy();
            throw e;
        }
    }

    /** Milliseconds from the start of navigation until the page has loaded and that element is painted. */
    double open(URI address, String selector) {
        driver.get("about:blank");
        driver.get(address.toString());
        return ((Number) Objects.requireNonNull(driver.executeAsyncScript(PAINTED, selector))).doubleValue();
    }

    @Override
    public void close() {
        try {
            driver.quit();
        } finally {
            server.destroy();
        }
    }
}
