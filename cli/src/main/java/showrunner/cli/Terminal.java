package showrunner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.InputStream;
import java.io.PrintWriter;
import java.util.Map;

/**
 * All that a command knows of the process around it.
 *
 * @param out for the result alone
 * @param err for progress and messages
 * @param live whether a person watches, so that a line may be redrawn
 */
public record Terminal(
        InputStream in, PrintWriter out, PrintWriter err, Map<String, String> environment, boolean live) {
    static Terminal system() {
        return new Terminal(
                System.in,
                new PrintWriter(System.out, true, UTF_8),
                new PrintWriter(System.err, true, UTF_8),
                System.getenv(),
                System.console() != null && System.getenv("CI") == null && System.getenv("TERM") != null);
    }
}
