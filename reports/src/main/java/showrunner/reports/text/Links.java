package showrunner.reports.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.reports.finding.Resemblance;

/** The addresses that a report may link to: web pages, and nothing that a browser would run. */
public final class Links {
    private static final Pattern WEB = Pattern.compile("https?://[^\\s<>\"\\\\\\p{Cc}]++", Pattern.CASE_INSENSITIVE);
    private static final Pattern GITHUB = Pattern.compile("github:([\\w.-]++/[\\w.-]++)#(\\d++)");

    private Links() {}

    public static Optional<String> web(String url) {
        return Optional.of(url).filter(WEB.asMatchPredicate());
    }

    /** The page of a report such as "github:o/r#12", where its name tells it. */
    public static Optional<String> ofSource(String source) {
        Matcher github = GITHUB.matcher(source);
        return github.matches()
                ? Optional.of("https://github.com/" + github.group(1) + "/issues/" + github.group(2))
                : Optional.empty();
    }

    /** The pages of those reports that have one, by report. */
    public static Map<String, String> ofSources(List<String> sources) {
        Map<String, String> links = new HashMap<>();
        sources.forEach(source -> ofSource(source).ifPresent(url -> links.put(source, url)));
        return links;
    }

    public static Optional<String> of(Resemblance issue) {
        return web(issue.url()).or(() -> ofSource(issue.source()));
    }
}
