package showrunner.device.rig;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A real hub, and for each Appium server a relay node that takes one session at a time. */
public final class SeleniumGrid implements AutoCloseable {
    private static final String COMMON = """
            [server]
            host = "%s"
            bind-host = true
            port = %d
            [events]
            publish = "tcp://%1$s:%d"
            subscribe = "tcp://%1$s:%d"
            [logging]
            tracing = false
            """;
    private static final String RELAY = """
            [node]
            detect-drivers = false
            session-timeout = 3600
            [relay]
            url = "%s"
            status-endpoint = "/status"
            protocol-version = "HTTP/1.1"
            configs = ["1", '{"browserName": "chrome", "platformName": "linux", "appium:automationName": "Chromium"}']
            """;

    private final List<Child> children = new ArrayList<>();
    private final int port = Programs.freePort();
    private final int publish = Programs.freePort();
    private final int subscribe = Programs.freePort();
    private final Path folder;

    public SeleniumGrid(Path folder, List<AppiumServer> servers) throws IOException, InterruptedException {
        this.folder = folder;
        Child hub = start("hub", port, "");
        for (AppiumServer server : servers) {
            start("node", Programs.freePort(), RELAY.formatted(server.address()));
        }
        hub.await(() -> count("\"availability\"\\s*:\\s*\"UP\"") == servers.size());
    }

    public String address() {
        return "http://" + Programs.HOST + ":" + port;
    }

    /**
     * Waits until no session is open. The hub hears of a session's end by an event, some time after its client does.
     * A session that nobody ends lasts an hour, which is longer than this waits.
     */
    public void awaitNoSession() throws IOException, InterruptedException {
        children.get(0).await(() -> count("\"sessionId\"") == 0);
    }

    @Override
    public void close() {
        children.forEach(Child::close);
    }

    private long count(String inStatus) {
        return Pattern.compile(inStatus)
                .matcher(Programs.request("GET", address() + "/status"))
                .results()
                .count();
    }

    private Child start(String role, int on, String settings) throws IOException {
        Path file = Files.writeString(
                folder.resolve(role + on + ".toml"),
                COMMON.formatted(Programs.HOST, on, publish, subscribe) + settings);
        var child = new Child(
                folder.resolve(role + on + ".log"),
                Map.of("SE_OFFLINE", "true", "SE_AVOID_STATS", "true"),
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                Programs.HOME.resolve("grid/lib") + "/*",
                "org.openqa.selenium.grid.Main",
                role,
                "--config",
                file);
        children.add(child);
        return child;
    }
}
