package showrunner.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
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
        return execute(InputStream.nullInputStream(), false, environment, arguments);
    }

    /** As if a person watched, and typed this. */
    public static Cli atTerminal(String typed, Map<String, String> environment, Object... arguments) {
        return execute(new ByteArrayInputStream(typed.getBytes(StandardCharsets.UTF_8)), true, environment, arguments);
    }

    private static Cli execute(InputStream in, boolean live, Map<String, String> environment, Object... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        var terminal = new Terminal(in, new PrintWriter(out), new PrintWriter(err), environment, live);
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
