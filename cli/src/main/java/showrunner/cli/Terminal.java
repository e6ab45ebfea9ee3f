package showrunner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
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

    /** Asks on standard error. An empty line is the usual answer, and the end of the input is no. */
    public boolean agrees(String question, boolean usually) {
        err.print(question + (usually ? " [Y/n] " : " [y/N] "));
        err.flush();
        try {
            String answer = new BufferedReader(new InputStreamReader(in, UTF_8)).readLine();
            return answer != null && answer.strip().matches(usually ? "(?i)|y|yes" : "(?i)y|yes");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
