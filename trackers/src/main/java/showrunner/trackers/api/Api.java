package showrunner.trackers.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.failsafe.Failsafe;
import dev.failsafe.RetryPolicy;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javax.net.ssl.SSLHandshakeException;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.MultipartBody;
import okhttp3.RequestBody;
import org.jspecify.annotations.Nullable;
import showrunner.text.Excerpt;
import showrunner.trackers.BadSourceException;
import showrunner.trackers.IssueDraft;
import showrunner.trackers.TrackerAccess;

/** Requests to one tracker. Rate limits are waited out; other failures are tried again only where that is harmless. */
public final class Api {
    private static final int ATTEMPTS = 5;
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(15);
    private static final int LONGEST_QUOTE = 300;
    private static final MediaType JSON = MediaType.get("application/json");

    private final Address address;
    private final TrackerAccess access;
    private final AccessToken token;
    private final Wire wire;
    private final Consumer<String> notes;

    public Api(Address address, TrackerAccess access) {
        this(address, access, note -> {});
    }

    private Api(Address address, TrackerAccess access, Consumer<String> notes) {
        this.address = address;
        this.access = access;
        this.token = new AccessToken(address, access);
        this.wire = new Wire(address, token, access.timeout());
        this.notes = notes;
    }

    /** The same API, telling of each wait. */
    public Api telling(Consumer<String> notes) {
        return new Api(address, access, notes);
    }

    public Address address() {
        return address;
    }

    public boolean jiraCloud() {
        return token.jiraCloud();
    }

    /** Whether there is a token, and it travels in a header. */
    boolean signsWithHeader() {
        return token.present() && !"query".equals(address.options().get("auth"));
    }

    public void requireToken() {
        if (!token.present()) {
            throw new BadSourceException("Filing to " + address.name() + " needs a token. " + token.advice());
        }
    }

    public TrackerResponse get(HttpUrl.Builder url) {
        return send(url.build(), null, true);
    }

    /** A POST that changes nothing. */
    public TrackerResponse query(HttpUrl.Builder url, JsonNode body) {
        return send(url.build(), json(body), true);
    }

    /** A POST that is sent again only when the tracker certainly has not acted on it. */
    public TrackerResponse create(HttpUrl.Builder url, JsonNode body) {
        return send(url.build(), json(body), false);
    }

    public TrackerResponse upload(HttpUrl.Builder url, IssueDraft.Attachment file) {
        RequestBody content = RequestBody.create(file.bytes(), MediaType.parse(file.mimeType()));
        return send(
                url.build(),
                new MultipartBody.Builder()
                        .setType(MultipartBody.FORM)
                        .addFormDataPart("file", file.name(), content)
                        .build(),
                false);
    }

    /** The array that a response must hold. An empty list in its place would pass for "no such issue". */
    public List<JsonNode> list(JsonNode array) {
        if (!array.isArray()) {
            throw notTheApi(200);
        }
        return array.valueStream().toList();
    }

    /** A value that a response must hold. */
    public String text(JsonNode value) {
        if (value.asText("").isEmpty()) {
            throw notTheApi(200);
        }
        return value.asText();
    }

    private static RequestBody json(JsonNode body) {
        return RequestBody.create(body.toString().getBytes(UTF_8), JSON);
    }

    private TrackerResponse send(HttpUrl url, @Nullable RequestBody body, boolean harmless) {
        RetryPolicy<TrackerResponse> policy = RetryPolicy.<TrackerResponse>builder()
                .handleIf(thrown -> thrown instanceof RequestFailure failure
                        && failure.passing()
                        && (harmless || !failure.mayHaveActed()))
                .withMaxAttempts(ATTEMPTS)
                .build();
        return Failsafe.with(policy).get(attempt -> {
            if (attempt.getLastException() instanceof RequestFailure failure) {
                waitOut(failure);
            }
            return once(url, body, attempt.getAttemptCount() + 1);
        });
    }

    private TrackerResponse once(HttpUrl url, @Nullable RequestBody body, int attempt) {
        try {
            TrackerResponse reply = wire.exchange(url, body);
            if (token.present() && reply.treatedAsAnonymous()) {
                throw new RequestFailure(
                        address.name() + " did not accept the token; it may have expired. " + token.advice(),
                        401,
                        false);
            }
            if (reply.succeeded() && reply.body().isContainerNode()) {
                return reply;
            }
            RequestFailure failure = reply.succeeded() ? notTheApi(reply.status()) : refusal(reply);
            throw reply.rateLimited() || failure.mayHaveActed()
                    ? failure.passingAfter(
                            reply.askedWait(access.time().now(), attempt).orElse(backOff(attempt)))
                    : failure;
        } catch (IOException e) {
            throw broken(e).passingAfter(backOff(attempt));
        }
    }

    private static Duration backOff(int attempt) {
        return Duration.ofSeconds(1L << (attempt - 1));
    }

    private void waitOut(RequestFailure failure) {
        Duration wait = failure.pause();
        if (wait.compareTo(LONGEST_WAIT) > 0) {
            throw new RequestFailure(
                    failure.getMessage() + " Run the command again in " + (wait.toMinutes() + 1) + " minutes.",
                    failure.status(),
                    false);
        }
        notes.accept(failure.getMessage() + " Trying again in " + wait.toSeconds() + " s.");
        access.time().sleep(wait);
    }

    private RequestFailure refusal(TrackerResponse reply) {
        int status = reply.status();
        String said = " (HTTP " + status + (reply.message().isEmpty() ? "" : ": " + quote(reply.message())) + ").";
        boolean broke = status >= 500 || status == 408;
        String what;
        if (reply.rateLimited()) {
            what = "is limiting requests (HTTP " + status + ")."
                    + (token.present() ? "" : " " + token.variable() + " would raise the limit.");
        } else if (status == 401 || status == 403 || reply.badBugzillaKey()) {
            what = "refused access" + said + " " + token.advice();
        } else if (status == 404) {
            what = "was not found" + said + " Is the name right, and is it private? " + token.advice();
        } else if (status == 410 && address.service() == Service.JIRA) {
            what = "no longer has this API" + said + " For Jira Cloud, set JIRA_EMAIL.";
        } else {
            what = (broke ? "failed" : "turned the request down") + said;
        }
        return new RequestFailure(address.name() + " " + what, status, broke);
    }

    private RequestFailure broken(IOException e) {
        boolean neverSent = e instanceof ConnectException
                || e instanceof UnknownHostException
                || e instanceof SSLHandshakeException;
        String what = e instanceof InterruptedIOException
                ? "did not answer in time."
                : (neverSent ? "could not be reached (" : "broke off its answer (")
                        + quote(Objects.toString(e.getMessage(), e.getClass().getSimpleName())) + ").";
        return new RequestFailure(address.name() + " " + what, 0, !neverSent);
    }

    private RequestFailure notTheApi(int status) {
        return new RequestFailure(
                address.name() + " sent something that is not a whole answer of its API, such as a login page.",
                status,
                true);
    }

    private String quote(String words) {
        String line = token.hideIn(words).replaceAll("[\\s\\p{Cc}]+", " ").strip();
        return Excerpt.marked(line, LONGEST_QUOTE);
    }
}
