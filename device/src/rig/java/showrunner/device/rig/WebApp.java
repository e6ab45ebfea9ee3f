package showrunner.device.rig;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Serves a small shopping list, in which emptying an empty list throws. */
public final class WebApp implements AutoCloseable {
    private final HttpServer server = HttpServer.create(new InetSocketAddress(Programs.HOST, 0), 0);

    private volatile CountDownLatch company = new CountDownLatch(0);
    private volatile boolean waitedInVain;

    public WebApp() throws IOException {
        Path page = Path.of(System.getProperty("showrunner.checkout"), "device/src/rig/shopping-list.html");
        byte[] html = Files.readAllBytes(page);
        server.createContext("/", exchange -> {
            try (exchange) {
                awaitCompany();
                exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
                exchange.sendResponseHeaders(200, html.length);
                exchange.getResponseBody().write(html);
            }
        });
        server.setExecutor(work -> Programs.inBackground(work::run));
        server.start();
    }

    /** No page is served until so many browsers wait for one, which only scenarios that overlap can bring about. */
    public void holdPagesUntilAskedBy(int browsers) {
        company = new CountDownLatch(browsers);
    }

    public boolean wasAskedTogether() {
        return !waitedInVain;
    }

    private void awaitCompany() throws IOException {
        company.countDown();
        try {
            waitedInVain |= !company.await(50, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            throw new IOException(e);
        }
    }

    public String address() {
        return "http://" + Programs.HOST + ":" + server.getAddress().getPort();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
