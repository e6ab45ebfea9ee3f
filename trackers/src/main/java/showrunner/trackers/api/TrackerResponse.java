package showrunner.trackers.api;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import okhttp3.Headers;
import okhttp3.HttpUrl;

/**
 * A tracker's response.
 *
 * @param body missing when it is not whole JSON
 */
public record TrackerResponse(HttpUrl url, int status, Headers headers, JsonNode body) {
    private static final Pattern NEXT = Pattern.compile("<([^<>]++)>\\s*+;[^,<]{0,100}?rel=\"?next\\b");
    private static final Duration UNSTATED_WAIT = Duration.ofMinutes(1);

    /** The next page. Only its path and query are taken from the link: the host stays the one that was asked. */
    public Optional<HttpUrl> next() {
        Matcher link = NEXT.matcher(String.join(",", headers.values("Link")));
        return Optional.ofNullable(link.find() ? url.resolve(link.group(1)) : null)
                .map(next -> url.newBuilder()
                        .encodedPath(next.encodedPath())
                        .encodedQuery(next.encodedQuery())
                        .build());
    }

    /** Bugzilla reports some errors under status 200. */
    boolean succeeded() {
        return status / 100 == 2 && !body.path("error").asBoolean(false);
    }

    /** Jira serves a request with a bad token as it would a stranger's: with status 200 and no issues. */
    boolean treatedAsAnonymous() {
        return headers.values("X-Seraph-LoginReason").stream()
                        .anyMatch(reason -> reason.matches(".*AUTHENTICAT(ED_FAILED|ION_DENIED).*"))
                || (succeeded() && "anonymous".equals(headers.get("X-AUSERNAME")));
    }

    /** Its code for an unknown or revoked key, which comes with status 400. */
    boolean badBugzillaKey() {
        return body.path("code").asInt() == 306;
    }

    /** GitHub says so with 403 as well as 429. */
    boolean rateLimited() {
        return status == 429
                || (status == 403
                        && (headers.get("Retry-After") != null
                                || noneRemaining()
                                || message().contains("rate limit")));
    }

    /** How long the tracker asks to wait; for a rate limit that names no time, a minute that doubles. */
    Optional<Duration> askedWait(Instant localNow, int attempt) {
        Instant now = Objects.requireNonNullElse(headers.getInstant("Date"), localNow);
        return number("Retry-After")
                .map(Duration::ofSeconds)
                .or(() ->
                        Optional.ofNullable(headers.getInstant("Retry-After")).map(then -> Duration.between(now, then)))
                .or(() -> number("X-RateLimit-Reset")
                        .or(() -> number("RateLimit-Reset"))
                        .filter(reset -> noneRemaining())
                        .map(reset -> Duration.between(now, Instant.ofEpochSecond(reset + 1))))
                .map(wait -> wait.toSeconds() < 1 ? Duration.ofSeconds(1) : wait)
                .or(() -> rateLimited()
                        ? Optional.of(UNSTATED_WAIT.multipliedBy(1L << (attempt - 1)))
                        : Optional.empty());
    }

    /** The tracker's own words for an error. */
    String message() {
        return Stream.of("message", "error", "error_description", "errorMessages", "errors")
                .map(body::path)
                .flatMap(TrackerResponse::words)
                .filter(words -> !words.isBlank())
                .collect(Collectors.joining("; "));
    }

    private static Stream<String> words(JsonNode part) {
        if (part.isObject()) {
            return part.propertyStream()
                    .map(entry ->
                            entry.getKey() + ": " + words(entry.getValue()).collect(Collectors.joining(", ")));
        }
        return part.isArray()
                ? part.valueStream().flatMap(TrackerResponse::words)
                : Stream.of(part.isTextual() ? part.asText() : "");
    }

    private boolean noneRemaining() {
        return "0".equals(headers.get("X-RateLimit-Remaining")) || "0".equals(headers.get("RateLimit-Remaining"));
    }

    private Optional<Long> number(String header) {
        return Optional.ofNullable(headers.get(header))
                .filter(value -> value.matches("\\d{1,12}"))
                .map(Long::valueOf);
    }
}
