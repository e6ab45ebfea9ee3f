package showrunner.prompts.service;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import okhttp3.Headers;
import org.jspecify.annotations.Nullable;
import showrunner.text.Excerpt;

/** Reads the error responses of OpenAI, Azure, Anthropic, Gemini, Ollama, llama.cpp and vLLM. */
final class Refusals {
    private static final int LONGEST_QUOTE = 300;
    /** Gemini answers a bad key with 400. */
    private static final Pattern BAD_KEY = Pattern.compile("API_KEY_INVALID|pass a valid API key");
    /** Azure's codes for a text and for a picture, and OpenAI's. */
    private static final Pattern FILTERED =
            Pattern.compile("\"(?:content_filter|content_policy_violation|invalid_prompt)\"");

    private static final Pattern NO_QUOTA =
            Pattern.compile("insufficient_quota|credit[ _]balance|billing_(?:hard_limit|error)|PerDay");
    private static final Pattern NO_IMAGES = Pattern.compile(
            "(?i)image.{0,40}(?:not|only) supported|(?:not|n't) support.{0,20}(?:image|vision)|not a multimodal|at most \\d+ image");
    private static final Pattern TOO_LONG = Pattern.compile("(?i)context[ _](?:length|size|window)|prompt is too long");
    private static final Pattern TUNING = Pattern.compile("temperature|effort|max_(?:completion_)?tokens");
    private static final Pattern GEMINI_DELAY = Pattern.compile("\"retryDelay\":\"([\\d.]{1,12})s\"");

    private Refusals() {}

    /** @param body the response as JSON, or as a text node when it is none */
    static ServiceFault of(int status, Headers headers, JsonNode body, String keyVariable) {
        String all = body.toString();
        String said = " (HTTP " + status + quote(body) + ")";
        if (status == 401 || BAD_KEY.matcher(all).find()) {
            // Its message is left out: OpenAI's quotes a part of the key.
            return lasting("did not accept the key (HTTP " + status + ")", "Check " + keyVariable + ".");
        }
        if (status == 402 || NO_QUOTA.matcher(all).find()) {
            return lasting("is out of quota" + said, "Check the account's credit and limits.");
        }
        if (status == 400 && FILTERED.matcher(all).find()) {
            return new ServiceFault(ServiceFault.Kind.FILTERED, "filtered the request" + said, "");
        }
        if (NO_IMAGES.matcher(all).find()) {
            return lasting(
                    "did not take the screenshots" + said,
                    "Use a multimodal model; for vLLM, raise --limit-mm-per-prompt.");
        }
        if (status == 429) {
            return new ServiceFault(
                    ServiceFault.Kind.PASSING,
                    "is limiting requests" + said,
                    "Try again later, or with fewer devices at once.",
                    delay(headers, all));
        }
        if (status == 408 || status == 409 || status >= 500) {
            return new ServiceFault(
                    ServiceFault.Kind.PASSING, "failed" + said, "Try again later.", delay(headers, all));
        }
        return lasting("turned the request down" + said, advice(status, all));
    }

    private static String advice(int status, String body) {
        if (status < 400) {
            return "Redirects are not followed: give the final address as --base-url.";
        }
        if (body.contains("DeploymentNotFound")) {
            return "On Azure, name the deployment, not the model: openai:DEPLOYMENT.";
        }
        if (status == 404 || status == 405) {
            return "Check the model's name and --base-url, which usually ends in /v1.";
        }
        if (TOO_LONG.matcher(body).find()) {
            return "Use a model, or a server setting, with a larger context.";
        }
        if (TUNING.matcher(body).find()) {
            return "This model does not take that setting: change or remove it in the configuration.";
        }
        return body.contains("response_format") || body.contains("output_config")
                ? "Use a model that supports JSON schemas."
                : "";
    }

    private static ServiceFault lasting(String what, String advice) {
        return new ServiceFault(ServiceFault.Kind.FINAL, what, advice);
    }

    private static String quote(JsonNode body) {
        JsonNode single = body.isArray() ? body.path(0) : body;
        String message = Stream.of("/error/message", "/error", "/message", "/detail/0/msg", "/detail", "")
                .map(single::at)
                .filter(JsonNode::isTextual)
                .map(text -> text.asText().replaceAll("[\\s\\p{Cc}]+", " ").strip())
                .findFirst()
                .orElse("");
        if (message.isEmpty() || message.startsWith("<")) {
            return "";
        }
        String start = Excerpt.of(message, LONGEST_QUOTE);
        return ": " + start + (start.equals(message) ? "" : "…");
    }

    private static @Nullable Duration delay(Headers headers, String body) {
        Matcher gemini = GEMINI_DELAY.matcher(body);
        return duration(headers.get("retry-after-ms"), 1)
                .or(() -> duration(headers.get("retry-after"), 1000))
                .or(() -> gemini.find() ? duration(gemini.group(1), 1000) : Optional.empty())
                .or(() -> Optional.ofNullable(headers.getInstant("retry-after"))
                        .flatMap(then -> Optional.ofNullable(headers.getInstant("date"))
                                .map(now -> Duration.between(now, then))))
                .filter(delay -> !delay.isNegative())
                .orElse(null);
    }

    private static Optional<Duration> duration(@Nullable String number, int millisEach) {
        return Optional.ofNullable(number)
                .filter(text -> text.matches("\\d{1,9}(\\.\\d{1,9})?"))
                .map(text -> Duration.ofMillis(Math.round(Double.parseDouble(text) * millisEach)));
    }
}
