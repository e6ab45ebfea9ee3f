package showrunner.trackers;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.http.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilingOnceTest {
    private static final String ISSUES = "/api/v3/repos/o/r/issues";
    private static final String SEARCH = "/api/v3/search/issues";

    @RegisterExtension
    static final TrackerStandIn tracker = new TrackerStandIn();

    private final IssueDraft draft = new IssueDraft(
            "3fa9c2", "Queue empties", List.of(new IssueDraft.Steps("Steps", List.of("Play"))), List.of(), List.of());

    @TempDir
    Path ledger;

    private static String issue(int number, String body) {
        return "{\"number\":%d,\"html_url\":\"https://tracker.example/%d\",\"body\":\"%s\"}"
                .formatted(number, number, body);
    }

    private static String ours(int number) {
        return issue(number, "Text\\n\\nShowrunner fingerprint: 3fa9c2");
    }

    /** Each call is a new command. */
    private FiledIssue file() {
        return tracker.filer("github", "o/r", ledger).file(draft);
    }

    @BeforeEach
    void emptyTracker() {
        tracker.onGet(ISSUES, okJson("[]"));
        tracker.onGet(SEARCH, okJson("{\"items\":[]}"));
        tracker.onPost(ISSUES, okJson(ours(7)));
    }

    @Test
    void aSecondCommandFilesNothingThoughTheTrackerShowsNothingYet() {
        assertThat(file())
                .isEqualTo(new FiledIssue(
                        "github:" + tracker.host() + "/o/r#7", "https://tracker.example/7", true, List.of()));
        assertThat(file().created()).isFalse();
        assertThat(tracker.posts(ISSUES)).hasSize(1);
    }

    @Test
    void aColleaguesOldIssueIsFoundByTheSearch() {
        tracker.onGet(SEARCH, okJson("{\"items\":[" + ours(12) + "," + ours(3) + "]}"));

        assertThat(file().url()).endsWith("/3");
        assertThat(tracker.posts(ISSUES)).isEmpty();
        assertThat(tracker.requests().get(1).queryParameter("q").firstValue())
                .isEqualTo("repo:o/r is:issue in:body \"3fa9c2\"");
    }

    @Test
    void aColleaguesNewIssueIsFoundWhileTheSearchLags() {
        tracker.onGet(ISSUES, okJson("[" + ours(6) + "]"));

        assertThat(file().created()).isFalse();
        assertThat(tracker.posts(ISSUES)).isEmpty();
    }

    @Test
    void anIssueThatOnlyQuotesOrResemblesTheFingerprintDoesNotCount() {
        tracker.onGet(
                ISSUES,
                okJson("[" + issue(1, "Showrunner fingerprint: 3fa9c2ff") + ","
                        + issue(2, "Showrunner fingerprint: 3fa9c2\\nShowrunner fingerprint: 77") + "]"));

        assertThat(file().created()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"items\":[],\"incomplete_results\":true}", "{}", "<html>Sign in</html>"})
    void nothingIsFiledWhenTheSearchCannotBeTrusted(String result) {
        tracker.onGet(SEARCH, okJson(result));

        assertThatThrownBy(this::file).isInstanceOf(TrackerException.class);
        assertThat(tracker.posts(ISSUES)).isEmpty();
    }

    @Test
    void afterATimeOutTheIssueIsLookedForAndNotSentAgain(@TempDir Path otherLedger) {
        // The short limit holds for every request, so the first ones, which load the classes, are made without it.
        tracker.filer("github", "o/r", otherLedger).file(draft);
        tracker.resetRequests();
        tracker.timeout = Duration.ofSeconds(3);
        tracker.onPost(ISSUES, okJson(ours(7)).withFixedDelay(10_000));
        tracker.onGet(ISSUES, okJson("[]"), okJson("[]"), okJson("[" + ours(7) + "]"));

        assertThat(file().url()).endsWith("/7");
        assertThat(tracker.posts(ISSUES)).hasSize(1);
    }

    static Stream<ResponseDefinitionBuilder> unknownOutcomes() {
        return Stream.of(
                aResponse().withFault(Fault.CONNECTION_RESET_BY_PEER),
                status(503).withHeader("Retry-After", "0"),
                status(408),
                ok("<html>"),
                okJson("{}"));
    }

    @ParameterizedTest
    @MethodSource("unknownOutcomes")
    void anUnknownOutcomeIsSentAgainOnlyAfterTenMinutesOfNotShowing(ResponseDefinitionBuilder outcome) {
        tracker.onPost(ISSUES, outcome, okJson(ours(7)));

        assertThatThrownBy(this::file).hasMessageContaining("may have been made");
        tracker.sleep(Duration.ofMinutes(9));
        assertThatThrownBy(this::file).hasMessageContaining("An earlier request");
        assertThat(tracker.posts(ISSUES)).hasSize(1);

        tracker.sleep(Duration.ofMinutes(1));
        assertThat(file().created()).isTrue();
    }

    @Test
    void aCommandKilledWhileRecordingItsSuccessLeavesTheOutcomeInDoubt() throws IOException {
        file();
        try (Stream<Path> files = Files.list(ledger)) {
            Path record = files.findFirst().orElseThrow();
            Files.writeString(record, Files.readString(record).replace("example/7 ;", "exa"));
        }

        assertThatThrownBy(this::file).hasMessageContaining("may have been made");
        assertThat(tracker.posts(ISSUES)).hasSize(1);
    }

    @Test
    void aPlainRefusalMayBeTriedAgainAtOnce() {
        tracker.onPost(
                ISSUES,
                status(422).withBody("{\"message\":\"Validation Failed\"}"),
                status(429).withHeader("Retry-After", "3"),
                okJson(ours(7)));

        assertThatThrownBy(this::file).hasMessageEndingWith("turned the request down (HTTP 422: Validation Failed).");
        assertThat(file().created()).isTrue();
    }

    @Test
    void commandsAtOnceOnOneMachineFileOneIssue() throws InterruptedException {
        ExecutorService threads = Executors.newFixedThreadPool(6);
        threads.invokeAll(Collections.<Callable<FiledIssue>>nCopies(6, this::file));
        threads.shutdown();

        assertThat(tracker.posts(ISSUES)).hasSize(1);
    }

    @Test
    void aTwinFiledInTheSameMomentIsPointedOut() {
        tracker.onGet(ISSUES, okJson("[]"), okJson("[" + ours(7) + "," + ours(6) + "]"));

        assertThat(file().notes()).singleElement().asString().contains("https://tracker.example/6");
    }

    @Test
    void aPreviewNeedsNoTokenAndFilingDoes() {
        tracker.environment.clear();

        assertThat(tracker.filer("github", "o/r", ledger).preview(draft).body())
                .isEqualTo("### Steps\n\n1. Play\n\nShowrunner fingerprint: 3fa9c2");
        assertThatThrownBy(this::file).isInstanceOf(BadSourceException.class).hasMessageEndingWith("Set GITHUB_TOKEN.");
        assertThat(tracker.requests()).isEmpty();
    }
}
