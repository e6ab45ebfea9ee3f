package showrunner.reports.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import showrunner.reports.finding.Resemblance;

/** The addresses that a report may link to: web pages, and nothing that a browser would run. */
public final class Links {
    private static final Pattern WEB = Pattern.compile("https?://[^\\s<>\"\\\\\\p{Cc}]++", Pattern.CASE_INSENSITIVE);
    private static final String HOST = "([\\w-]++(?:\\.[\\w-]++){1,9}(?::\\d++)?";

    /** The name of a report, and the address that follows from it. */
    private record Page(Pattern name, String address) {
        Page(String name, String address) {
            this(Pattern.compile(name), address);
        }
    }

    private static final List<Page> PAGES = List.of(
            new Page("github:([\\w.-]++/[\\w.-]++)#(\\d++)", "https://github.com/$1/issues/$2"),
            new Page("github:" + HOST + "/[\\w./-]++)#(\\d++)", "https://$1/issues/$2"),
            new Page("gitlab:" + HOST + "/[\\w./-]++)#(\\d++)", "https://$1/-/issues/$2"),
            new Page("gitlab:([\\w-]++/[\\w./-]++)#(\\d++)", "https://gitlab.com/$1/-/issues/$2"),
            new Page("bugzilla:" + HOST + "[\\w./-]*+)#(\\d++)", "https://$1/show_bug.cgi?id=$2"),
            new Page("jira:" + HOST + "[\\w./-]*+)#(\\w++-\\d++)", "https://$1/browse/$2"));

    private Links() {}

    public static Optional<String> web(String url) {
        return Optional.of(url).filter(WEB.asMatchPredicate());
    }

    /** The page of a report such as "github:o/r#12", where its name tells it. */
    public static Optional<String> ofSource(String source) {
        return PAGES.stream()
                .filter(page -> page.name().matcher(source).matches())
                .map(page -> page.name().matcher(source).replaceFirst(page.address()))
                .findFirst();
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
