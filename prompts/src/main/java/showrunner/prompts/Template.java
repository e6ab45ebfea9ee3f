package showrunner.prompts;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.text.Resource;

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
        return new Template(resource, Resource.text(owner, resource).replace("\r\n", "\n"));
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
