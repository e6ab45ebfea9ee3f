package showrunner.trackers.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import okhttp3.Credentials;
import okhttp3.HttpUrl;
import okhttp3.Request;
import org.jspecify.annotations.Nullable;
import showrunner.trackers.BadSourceException;
import showrunner.trackers.TrackerAccess;

/** A tracker's token: where it is looked up, how it is sent, and its removal from messages. */
final class AccessToken {
    private final Address address;
    private final @Nullable String value;
    private final @Nullable String email;

    AccessToken(Address address, TrackerAccess access) {
        this.address = address;
        boolean enterprise =
                address.service() == Service.GITHUB && !address.root().host().equals("api.github.com");
        this.value = access.variable("GH_ENTERPRISE_TOKEN")
                .filter(token -> enterprise)
                .or(() -> access.variable(address.service().tokenVariables.toArray(String[]::new)))
                .orElse(null);
        this.email = address.service() == Service.JIRA
                ? access.variable("JIRA_EMAIL").orElse(null)
                : null;
    }

    boolean present() {
        return value != null;
    }

    /** Jira Cloud signs in with an address and a token; Data Center with a token alone. */
    boolean jiraCloud() {
        return email != null || address.root().host().matches(".*\\.(atlassian\\.net|atlassian\\.com|jira\\.com)");
    }

    String variable() {
        return address.service().tokenVariables.get(0);
    }

    String advice() {
        return present() ? "Check " + variable() + " and its permissions." : "Set " + variable() + ".";
    }

    Request.Builder request(HttpUrl url) {
        Request.Builder request = new Request.Builder().url(url);
        if (value == null) {
            return request;
        }
        check(value);
        return switch (address.service()) {
            case GITHUB -> request.header("Authorization", "Bearer " + value);
            case GITLAB -> request.header("PRIVATE-TOKEN", value);
            case JIRA ->
                request.header(
                        "Authorization", email == null ? "Bearer " + value : Credentials.basic(email, value, UTF_8));
            case BUGZILLA ->
                "query".equals(address.options().get("auth"))
                        ? request.url(url.newBuilder()
                                .setQueryParameter("Bugzilla_api_key", value)
                                .build())
                        : request.header("X-BUGZILLA-API-KEY", value);
        };
    }

    String hideIn(String text) {
        if (value == null) {
            return text;
        }
        return (email == null
                        ? text
                        : text.replace(Credentials.basic(email, value, UTF_8).substring("Basic ".length()), "[token]"))
                .replace(value, "[token]");
    }

    private void check(String token) {
        if (!token.chars().allMatch(c -> c > ' ' && c < 127)) {
            throw new BadSourceException(
                    variable() + " holds a space, a line break or another character that no token has.");
        }
        if (!address.root().isHttps() && !address.root().host().matches("localhost|127(\\.\\d+){3}|::1")) {
            throw new BadSourceException(
                    variable() + " is not sent unencrypted. Use an https address for " + address.name() + ".");
        }
        if (address.service() == Service.JIRA && jiraCloud() && email == null) {
            throw new BadSourceException("Jira Cloud needs JIRA_EMAIL beside " + variable() + ".");
        }
    }
}
