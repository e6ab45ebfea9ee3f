package showrunner.trackers.simulated;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.http.QueryParameter;
import com.github.tomakehurst.wiremock.http.Request;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import showrunner.trackers.TrackerClock;

/** A tracker that keeps issues and time. Each subclass answers as one service's documentation or source says. */
abstract class SimulatedTracker implements TrackerClock {
    static final String TOKEN = "dummy-token-123";
    static final Comparator<Stored> BY_CHANGE =
            Comparator.comparing(Stored::changed).thenComparing(Stored::number);
    static final Comparator<Stored> NEWEST_FIRST =
            Comparator.comparing(Stored::number).reversed();

    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Duration SEARCH_LAG = Duration.ofMinutes(2);
    private static final Duration WINDOW = Duration.ofMinutes(1);

    /** @param body text, or a document for Jira Cloud */
    record Stored(int number, String title, Object body, Instant created, Instant changed) {}

    final List<Stored> issues = new CopyOnWriteArrayList<>();
    final List<Integer> attachmentSizes = new CopyOnWriteArrayList<>();
    volatile int requestsAMinute = Integer.MAX_VALUE;
    volatile int refusedForRate;
    /** Whether a gateway gives up on the next new issue, after the tracker has stored it. */
    volatile boolean losesNextAnswer;

    private volatile Instant now = Instant.parse("2026-01-01T00:00:00Z");
    private Instant windowEnd = now;
    private int requestsInWindow;

    /** What the user writes, given the server's address and a project's name. The project here is "app". */
    abstract String address(String server, String project);

    abstract Map<String, String> environment(String token);

    abstract ResponseDefinitionBuilder answer(Request request, String path);

    /** Unless a service does otherwise: 429, and the seconds to wait. */
    ResponseDefinitionBuilder tooMany(Instant until) {
        return aResponse()
                .withStatus(429)
                .withHeader("Retry-After", "" + Duration.between(now, until).toSeconds())
                .withBody("Retry later");
    }

    /** The largest attachment in bytes, or 0 for a tracker that takes none. */
    abstract int attachmentLimit();

    final synchronized ResponseDefinitionBuilder serve(Request request) {
        if (!now.isBefore(windowEnd)) {
            windowEnd = now.plus(WINDOW);
            requestsInWindow = 0;
        }
        int before = issues.size();
        ResponseDefinitionBuilder response;
        if (++requestsInWindow > requestsAMinute) {
            refusedForRate++;
            response = tooMany(windowEnd);
        } else {
            response = answer(request, request.getUrl().replaceFirst("\\?.*", ""));
        }
        if (losesNextAnswer && issues.size() > before) {
            losesNextAnswer = false;
            response = aResponse().withStatus(502).withBody("<html>Bad Gateway</html>");
        }
        return response.withHeader("Date", DateTimeFormatter.RFC_1123_DATE_TIME.format(now.atOffset(ZoneOffset.UTC)));
    }

    final Stored add(String title, Object body) {
        Stored issue = new Stored(issues.size() + 1, title, body, now, now);
        issues.add(issue);
        return issue;
    }

    final void edit(int number) {
        Stored old = issues.get(number - 1);
        issues.set(number - 1, new Stored(number, old.title(), old.body(), old.created(), now));
    }

    /** The issues that a search index holds by now. */
    final Stream<Stored> indexed() {
        return issues.stream().filter(issue -> !issue.created().plus(SEARCH_LAG).isAfter(now));
    }

    final boolean attach(int bytes) {
        return bytes <= attachmentLimit() && attachmentSizes.add(bytes);
    }

    @Override
    public final Instant now() {
        return now;
    }

    @Override
    public final synchronized void sleep(Duration duration) {
        now = now.plus(duration);
    }

    static <T> List<T> slice(List<T> all, int from, int count) {
        return new ArrayList<>(all.subList(Math.min(from, all.size()), Math.min(from + count, all.size())));
    }

    static String parameter(Request request, String name, String otherwise) {
        QueryParameter given = request.queryParameter(name);
        return given != null && given.isPresent() ? given.firstValue() : otherwise;
    }

    static int number(Request request, String name, int otherwise) {
        return Integer.parseInt(parameter(request, name, "" + otherwise));
    }

    static boolean isPost(Request request) {
        return request.getMethod().getName().equals("POST");
    }

    /** A link to the same list, with other paging parameters. */
    static String nextLink(Request request, String paging) {
        return "<" + request.getAbsoluteUrl().replaceAll("&(page|after)=[^&]*", "") + "&" + paging + ">; rel=\"next\"";
    }

    static JsonNode body(Request request) {
        try {
            return JSON.readTree(request.getBody());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static ResponseDefinitionBuilder json(int status, Object body) {
        return aResponse()
                .withStatus(status)
                .withHeader("Content-Type", "application/json")
                .withBody(JSON.valueToTree(body).toString());
    }
}
