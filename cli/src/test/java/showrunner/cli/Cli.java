package showrunner.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;

/** One command, run in this process with an environment of the test's own. */
public record Cli(int exit, String out, String err) {
    public static final Path DEMO = Path.of(System.getProperty("showrunner.home"), "demo");

    public static Cli run(Object... arguments) {
        return runWith(Map.of(), arguments);
    }

    public static Cli runWith(Map<String, String> environment, Object... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        var terminal = new Terminal(
                InputStream.nullInputStream(), new PrintWriter(out), new PrintWriter(err), environment, false);
        int exit = Main.execute(
                terminal, Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Cli(exit, out.toString(), err.toString());
    }

    /** Standard output, which must be one JSON document and nothing else. */
    public JsonNode json() {
        try {
            return new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(out);
        } catch (JsonProcessingException e) {
            throw new AssertionError("not JSON:\n" + out + "\n" + err, e);
        }
    }
}
