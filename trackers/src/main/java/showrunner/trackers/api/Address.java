package showrunner.trackers.api;

import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import okhttp3.HttpUrl;
import showrunner.trackers.BadSourceException;
import showrunner.trackers.TrackerAccess;
import showrunner.trackers.records.Identity;

/**
 * One project of one tracker, as in {@code github:o/r} or {@code bugzilla:https://HOST/PRODUCT?component=UI}.
 *
 * @param root where the API's paths begin; for Bugzilla and Jira, the site
 */
public record Address(Service service, HttpUrl root, String project, Map<String, String> options) {
    private static final Pattern NAMED = Pattern.compile("(?is)(github|gitlab|bugzilla|jira):([^?]*)(?:\\?(.*))?");
    private static final Pattern PASTED = Pattern.compile("(?i)https://(?:www\\.)?(github|gitlab)\\.com/([^?#]*).*");
    private static final Pattern JIRA_PAGE =
            Pattern.compile("(.*?)(?:/jira/(?:software|core|servicedesk)(?:/c)?)?/(?:browse|projects)/(\\w+).*");
    private static final String SEGMENT = "(?!\\.{1,2}(?:/|$))[\\w.-]++";

    /** Whether the text is meant as a tracker rather than as a file. */
    public static boolean namesTracker(String text) {
        return NAMED.matcher(text.strip()).matches() || text.matches("(?is)\\s*https?://.*");
    }

    public static Address parse(String text, TrackerAccess access) {
        Matcher pasted = PASTED.matcher(text.strip());
        Matcher named = NAMED.matcher(
                pasted.matches() ? pasted.group(1) + ":" + pasted.group(1) + ".com/" + pasted.group(2) : text.strip());
        if (!named.matches()) {
            throw new BadSourceException(
                    "Name a tracker as github:OWNER/REPO, gitlab:GROUP/PROJECT, bugzilla:https://HOST/PRODUCT or jira:https://HOST/KEY.");
        }
        Service service = Service.valueOf(named.group(1).toUpperCase(Locale.ROOT));
        Map<String, String> options = options(service, Objects.toString(named.group(3), ""));
        String rest = named.group(2).strip().replaceFirst("/$", "");
        if (!hasHost(service, rest)) {
            return new Address(service, defaultRoot(service, access), project(service, rest), options);
        }
        HttpUrl url = url(service, rest.contains("://") ? rest : "https://" + rest);
        String path = "/" + String.join("/", url.pathSegments());
        HttpUrl origin = url.newBuilder().encodedPath("/").fragment(null).build();
        if (service.hostsRepositories()) {
            return new Address(service, apiRoot(service, origin), project(service, path.substring(1)), options);
        }
        Matcher page = JIRA_PAGE.matcher(path);
        boolean pastedPage = service == Service.JIRA && page.matches();
        String site = pastedPage ? page.group(1) : path.substring(0, path.lastIndexOf('/'));
        String project = pastedPage ? page.group(2) : path.substring(path.lastIndexOf('/') + 1);
        return new Address(
                service, origin.newBuilder().encodedPath(site + "/").build(), project(service, project), options);
    }

    /** Whether a request would carry a token to a server that is neither the service's own nor the environment's. */
    public boolean sendsTokenElsewhere(TrackerAccess access) {
        Stream<HttpUrl> usual = Stream.concat(
                service.hostsRepositories()
                        ? Stream.of(defaultRoot(service, TrackerAccess.of(Map.of())))
                        : Stream.empty(),
                access.variable(service.serverVariable).map(value -> url(service, value)).stream());
        return new AccessToken(this, access).present()
                && usual.noneMatch(server -> Objects.equals(server.resolve("/"), root.resolve("/")));
    }

    /** The part of an issue's source id before the {@code #}. */
    public String tracker() {
        String host = root.host() + (root.port() == HttpUrl.defaultPort(root.scheme()) ? "" : ":" + root.port());
        return service.hostsRepositories()
                ? Identity.hosted(service.word(), host, project)
                : service.word() + ":" + host + root.encodedPath().replaceFirst("/$", "");
    }

    /** The project, for messages. */
    public String name() {
        return service.hostsRepositories() ? tracker() : tracker() + "/" + project;
    }

    /** The API address with these path segments, each of which is escaped. */
    public HttpUrl.Builder at(String... segments) {
        HttpUrl.Builder url = root.newBuilder();
        Stream.of(segments).forEach(url::addPathSegment);
        return url;
    }

    /** The address of a GitHub or GitLab project's issues. */
    public HttpUrl.Builder issues() {
        return service == Service.GITHUB
                ? at("repos").addPathSegments(project + "/issues")
                : at("projects", project, "issues");
    }

    /** A GitHub owner has no dot in its name and a GitLab group seldom has, so a dot marks a host. */
    private static boolean hasHost(Service service, String rest) {
        String[] segments = rest.split("/");
        return rest.contains("://")
                || (segments.length > (service.hostsRepositories() ? 2 : 1) && segments[0].matches(".*[.:].*"));
    }

    private static HttpUrl defaultRoot(Service service, TrackerAccess access) {
        Optional<HttpUrl> server = access.variable(service.serverVariable).map(value -> url(service, value));
        return switch (service) {
            case GITHUB -> server.orElse(HttpUrl.get("https://api.github.com"));
            case GITLAB -> apiRoot(service, server.orElse(HttpUrl.get("https://gitlab.com")));
            case BUGZILLA, JIRA -> server.orElseThrow(() -> malformed(service));
        };
    }

    private static HttpUrl apiRoot(Service service, HttpUrl site) {
        if (service == Service.GITHUB && site.host().matches("(www\\.)?github\\.com|[^.]+\\.ghe\\.com")) {
            return site.newBuilder()
                    .host("api." + site.host().replaceFirst("^www\\.", ""))
                    .build();
        }
        return site.newBuilder()
                .addPathSegments(service == Service.GITHUB ? "api/v3" : "api/v4")
                .build();
    }

    private static HttpUrl url(Service service, String text) {
        HttpUrl url = HttpUrl.parse(text);
        if (url == null) {
            throw malformed(service);
        }
        if (!url.username().isEmpty() || !url.password().isEmpty()) {
            throw new BadSourceException("A tracker's address must not hold a user name or token. Set "
                    + service.tokenVariables.get(0) + " instead.");
        }
        return url;
    }

    private static String project(Service service, String given) {
        String project = switch (service) {
            case GITHUB -> given.replaceFirst("^([^/]+/[^/]+?)(\\.git|/(issues|pulls)(/.*)?)$", "$1");
            case GITLAB -> given.replaceFirst("(\\.git|/-/.*)$", "");
            case JIRA -> given.toUpperCase(Locale.ROOT);
            case BUGZILLA -> given;
        };
        String form = switch (service) {
            case GITHUB -> SEGMENT + "/" + SEGMENT;
            case GITLAB -> SEGMENT + "(?:/" + SEGMENT + "){1,20}|\\d+";
            case JIRA -> "[A-Z]\\w*";
            case BUGZILLA -> "\\P{Cc}+";
        };
        if (!project.matches(form)) {
            throw malformed(service);
        }
        return project;
    }

    private static Map<String, String> options(Service service, String query) {
        Map<String, String> options = new TreeMap<>();
        for (String option : query.isBlank() ? new String[0] : query.split("&")) {
            String[] parts = option.split("=", 2);
            if (parts.length < 2 || !service.options.contains(parts[0])) {
                throw new BadSourceException("A " + service.word() + ": address takes "
                        + (service.options.isEmpty()
                                ? "no options."
                                : "only these options, as NAME=VALUE: " + String.join(", ", service.options) + "."));
            }
            // Decoded as a path is, so that the plus in "C++" stays one.
            options.put(
                    parts[0],
                    String.join(
                            "/",
                            HttpUrl.get("http://localhost")
                                    .newBuilder()
                                    .addEncodedPathSegment(parts[1])
                                    .build()
                                    .pathSegments()));
        }
        return options;
    }

    /** What was given is not quoted, since it may hold a token. */
    private static BadSourceException malformed(Service service) {
        return new BadSourceException("Name this tracker as " + service.form + ".");
    }
}
