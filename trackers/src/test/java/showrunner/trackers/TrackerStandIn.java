package showrunner.trackers;

import static com.github.tomakehurst.wiremock.client.WireMock.anyRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.postRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.wireMockConfig;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.github.tomakehurst.wiremock.client.MappingBuilder;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.junit5.WireMockExtension;
import com.github.tomakehurst.wiremock.junit5.WireMockRuntimeInfo;
import com.github.tomakehurst.wiremock.stubbing.Scenario;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A tracker on loopback, and a clock that moves only when somebody waits. */
final class TrackerStandIn extends WireMockExtension implements TrackerClock {
    static final String TOKEN = "dummy-token-123";

    final List<Duration> waits = new ArrayList<>();
    final Map<String, String> environment = new HashMap<>();
    Duration timeout;

    TrackerStandIn() {
        super(extensionOptions()
                .options(wireMockConfig().bindAddress("127.0.0.1").dynamicPort()));
    }

    @Override
    protected void onBeforeEach(WireMockRuntimeInfo info) {
        waits.clear();
        environment.clear();
        Stream.of("GITHUB_TOKEN", "GITLAB_TOKEN", "BUGZILLA_API_KEY", "JIRA_TOKEN")
                .forEach(name -> environment.put(name, TOKEN));
        timeout = Duration.ofSeconds(60);
    }

    @Override
    public Instant now() {
        return waits.stream().reduce(Instant.parse("2026-01-01T00:00:00Z"), Instant::plus, (first, second) -> second);
    }

    @Override
    public void sleep(Duration duration) {
        waits.add(duration);
    }

    String host() {
        return "127.0.0.1:" + getPort();
    }

    IssueSource source(String service, String project) {
        return source(service, project, IssueFilter.ALL);
    }

    IssueSource source(String service, String project, IssueFilter filter) {
        return IssueSources.open(
                service + ":http://" + host() + "/" + project,
                filter,
                new TrackerAccess(environment, timeout, this),
                CaseFiles.NONE);
    }

    IssueFiler filer(String service, String project, Path ledger) {
        return IssueFilers.open(
                service + ":http://" + host() + "/" + project, new TrackerAccess(environment, timeout, this), ledger);
    }

    /** Gives these responses in turn, and the last one from then on. */
    void answers(Supplier<MappingBuilder> request, ResponseDefinitionBuilder... responses) {
        String scenario = UUID.randomUUID().toString();
        for (int i = 0; i < responses.length; i++) {
            stubFor(request.get()
                    .inScenario(scenario)
                    .whenScenarioStateIs(state(i))
                    .willSetStateTo(state(Math.min(i + 1, responses.length - 1)))
                    .willReturn(responses[i]));
        }
    }

    void onGet(String path, ResponseDefinitionBuilder... responses) {
        answers(() -> get(urlPathEqualTo(path)), responses);
    }

    void onPost(String path, ResponseDefinitionBuilder... responses) {
        answers(() -> post(urlPathEqualTo(path)), responses);
    }

    List<LoggedRequest> requests() {
        return findAll(anyRequestedFor(anyUrl()));
    }

    List<LoggedRequest> posts(String path) {
        return findAll(postRequestedFor(urlPathEqualTo(path)));
    }

    static JsonNode body(LoggedRequest request) {
        try {
            return new ObjectMapper().readTree(request.getBody());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String state(int turn) {
        return turn == 0 ? Scenario.STARTED : "turn " + turn;
    }
}
