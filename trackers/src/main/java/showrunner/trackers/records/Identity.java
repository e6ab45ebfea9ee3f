package showrunner.trackers.records;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a record came from, so that an export and the live tracker give one issue one id. */
public record Identity(
        String tracker, String number, @Nullable String url) {
    private static final Pattern GITHUB =
            Pattern.compile("https?://([^/@]+)/(?:api/v3/)?(?:repos/)?([^/]+/[^/]+)/(?:issues|pull)/(\\d+)/?");
    private static final Pattern GITLAB =
            Pattern.compile("https?://([^/@]+)/(.+?)(/-)?/(?:issues|work_items)/(\\d+)/?");
    private static final Pattern JIRA = Pattern.compile("(https?://([^@]+?))/(?:rest/api/\\w+/issue|browse)/[\\w-]+");
    private static final Pattern BUGZILLA = Pattern.compile("https?://([^@]+?)/show_bug\\.cgi\\?id=(\\d+)");
    private static final Pattern WEB = Pattern.compile("https?://[^\\s<>\"]{1,500}");

    /** The tracker id of a repository; the public service's own host is left out. */
    public static String hosted(String service, String host, String project) {
        boolean own = host.matches("(?i)(?:www\\.|api\\.)?" + service + "\\.com");
        return service + ":" + (own ? "" : host + "/") + project;
    }

    /** @param fallback the tracker id of a record that has no telling address */
    static Identity of(Fields fields, String fallback) {
        String number = fields.text(Field.NUMBER)
                .replaceFirst("^#", "")
                .replaceFirst("(?i)^(?:n/?a|nan|null|none|tbd|-?infinity|[-?]+)$", "")
                .replaceFirst("^(\\d+)\\.0$", "$1")
                .replaceAll("[#\\s]+", "-");
        String url = address(fields);
        if (url == null) {
            return new Identity(fallback, number, null);
        }
        Matcher gitLab = GITLAB.matcher(url);
        if (gitLab.matches()
                && (gitLab.group(3) != null
                        || fields.hasAny("iid")
                        || gitLab.group(1).contains("gitlab"))) {
            return new Identity(hosted("gitlab", gitLab.group(1), gitLab.group(2)), gitLab.group(4), url);
        }
        Matcher gitHub = GITHUB.matcher(url);
        if (gitHub.matches() && (gitHub.group(1).contains("github") || fields.hasAny("htmlurl"))) {
            return new Identity(hosted("github", gitHub.group(1), gitHub.group(2)), gitHub.group(3), url);
        }
        Matcher jira = JIRA.matcher(url);
        if (jira.matches() && !number.isEmpty()) {
            return new Identity("jira:" + jira.group(2), number, jira.group(1) + "/browse/" + number);
        }
        Matcher bugzilla = BUGZILLA.matcher(url);
        return bugzilla.matches()
                ? new Identity("bugzilla:" + bugzilla.group(1), bugzilla.group(2), url)
                : new Identity(fallback, number, url);
    }

    private static @Nullable String address(Fields fields) {
        // In Bugzilla, "url" is the page on which the bug was seen, which may be another tracker's issue.
        boolean bugzilla = fields.hasAny("creationtime", "lastchangetime", "bugid", "isopen");
        Stream<JsonNode> candidates = bugzilla
                ? Stream.of(fields.named("link"))
                : Stream.concat(fields.all(Field.URL), Stream.of(fields.named("self")));
        return candidates
                .map(value -> value.asText().strip())
                .filter(WEB.asMatchPredicate())
                .findFirst()
                .orElse(null);
    }
}
