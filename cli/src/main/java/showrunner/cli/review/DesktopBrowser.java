package showrunner.cli.review;

import java.io.IOException;
import java.net.URI;
import java.util.List;

/** The person's own browser. AWT's way to it is closed to a headless JVM. */
final class DesktopBrowser {
    private DesktopBrowser() {}

    /** Whether the system's opener could be started. */
    static boolean open(URI address) {
        String system = System.getProperty("os.name");
        List<String> command = system.startsWith("Windows")
                ? List.of("rundll32", "url.dll,FileProtocolHandler", address.toString())
                : List.of(system.startsWith("Mac") ? "open" : "xdg-open", address.toString());
        try {
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return true;
        } catch (IOException noOpener) {
            return false;
        }
    }
}
