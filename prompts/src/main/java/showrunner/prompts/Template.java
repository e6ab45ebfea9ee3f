package showrunner.prompts;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A prompt kept as a Markdown resource, with gaps written {@code {{name}}}. */
public final class Template {
    private static final Pattern GAP = Pattern.compile("\\{\\{([\\w.-]+)}}");

    private final String resource;
    private final String text;

    private Template(String resource, String text) {
        this.resource = resource;
        this.text = text;
    }

    /** Reads a resource that lies beside its owner. */
    public static Template load(Class<?> owner, String resource) {
        try (InputStream in = owner.getResourceAsStream(resource)) {
            if (in == null) {
                throw new IllegalStateException("No template " + resource + " beside " + owner.getName());
            }
            return new Template(resource, new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Fills every gap in one pass, so a value that looks like a gap stays as it is. */
    public String fill(Map<String, String> values) {
        return GAP.matcher(text)
                .replaceAll(gap -> {
                    String value = values.get(gap.group(1));
                    if (value == null) {
                        throw new IllegalStateException("No value for " + gap.group() + " in " + resource);
                    }
                    return Matcher.quoteReplacement(value);
                })
                .strip();
    }
}
