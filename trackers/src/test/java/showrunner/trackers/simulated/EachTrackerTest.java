package showrunner.trackers.simulated;

import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.wireMockConfig;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static showrunner.trackers.simulated.SimulatedTracker.TOKEN;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.extension.ResponseDefinitionTransformerV2;
import com.github.tomakehurst.wiremock.http.ResponseDefinition;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import showrunner.trackers.BadSourceException;
import showrunner.trackers.CaseFiles;
import showrunner.trackers.FiledIssue;
import showrunner.trackers.Issue;
import showrunner.trackers.IssueDraft;
import showrunner.trackers.IssueFilers;
import showrunner.trackers.IssueFilter;
import showrunner.trackers.IssueSink;
import showrunner.trackers.IssueSources;
import showrunner.trackers.Skipped;
import showrunner.trackers.TrackerAccess;
import showrunner.trackers.TrackerException;

/** What holds for reading and filing with every tracker, against servers that keep issues and enforce their limits. */
class EachTrackerTest {
    private static final AtomicReference<SimulatedTracker> SERVING = new AtomicReference<>();
    private static final WireMockServer SERVER = new WireMockServer(wireMockConfig()
            .bindAddress("127.0.0.1")
            .dynamicPort()
            .disableRequestJournal()
            .extensions(new ResponseDefinitionTransformerV2() {
                @Override
                public String getName() {
                    return "tracker";
                }

                @Override
                public ResponseDefinition transform(ServeEvent event) {
                    return SERVING.get().serve(event.getRequest()).build();
                }
            }));

    enum Kind {
        GITHUB(() -> new SimulatedGitHub(true)),
        GITHUB_ENTERPRISE(() -> new SimulatedGitHub(false)),
        GITLAB(SimulatedGitLab::new),
        BUGZILLA(() -> new SimulatedBugzilla(true)),
        BUGZILLA_5(() -> new SimulatedBugzilla(false)),
        JIRA_CLOUD(() -> new SimulatedJira(true)),
        JIRA_DATA_CENTER(() -> new SimulatedJira(false));

        final Supplier<SimulatedTracker> server;

        Kind(Supplier<SimulatedTracker> server) {
            this.server = server;
        }
    }

    @TempDir
    Path ledgers;

    private SimulatedTracker tracker;
    private String address;
    private String token = TOKEN;
    private String cursor;
    private Runnable afterEachPage = () -> {};

    @BeforeAll
    static void start() {
        SERVER.start();
        SERVER.stubFor(any(anyUrl()));
    }

    @AfterAll
    static void stop() {
        SERVER.stop();
    }

    /** @param together how many issues in a row share their time of change, as after an import */
    private void open(Kind kind, int issues, int together) {
        tracker = kind.server.get();
        SERVING.set(tracker);
        address = tracker.address("http://127.0.0.1:" + SERVER.port(), "app");
        for (int number = 1; number <= issues; number++) {
            tracker.add("Issue " + number, "Tap " + number);
            tracker.sleep(Duration.ofHours(number % together == 0 || number == issues ? 1 : 0));
        }
    }

    private TrackerAccess access() {
        return new TrackerAccess(tracker.environment(token), Duration.ofSeconds(60), tracker);
    }

    private List<String> read() {
        List<String> bodies = new ArrayList<>();
        IssueSources.open(address, IssueFilter.ALL, access(), CaseFiles.NONE).read(cursor, new IssueSink() {
            @Override
            public void issue(Issue issue) {
                bodies.add(issue.body());
            }

            @Override
            public void skipped(Skipped record) {
                throw new AssertionError(record);
            }

            @Override
            public void checkpoint(String reached) {
                cursor = reached;
                afterEachPage.run();
            }
        });
        return bodies;
    }

    private static List<String> bodies(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> "Tap " + number)
                .toList();
    }

    /** @param colleague each has a record of their own of what they filed */
    private FiledIssue file(String colleague, IssueDraft draft) {
        return IssueFilers.open(address, access(), ledgers.resolve(colleague)).file(draft);
    }

    private static IssueDraft draft(String title, String log, int... screenshotSizes) {
        return new IssueDraft(
                "3fa9c2",
                title,
                List.of(new IssueDraft.Steps("Steps", List.of("Play")), new IssueDraft.Code("Log", log)),
                List.of("found by test"),
                IntStream.of(screenshotSizes)
                        .mapToObj(size -> new IssueDraft.Attachment(size + ".png", "image/png", new byte[size]))
                        .toList());
    }

    @ParameterizedTest
    @EnumSource
    void everyIssueIsReadOnceThoughMoreThanAPageShareATimeAndRequestsAreLimited(Kind kind) {
        open(kind, 250, 130);
        tracker.requestsAMinute = 2;

        assertThat(read()).isEqualTo(bodies(250));
        assertThat(tracker.refusedForRate).isPositive();
    }

    @ParameterizedTest
    @EnumSource
    void noIssueIsLostWhenAnotherIsEditedBetweenPages(Kind kind) {
        open(kind, 150, 1);
        afterEachPage = () -> tracker.edit(1);

        assertThat(read()).containsAll(bodies(150));
    }

    @ParameterizedTest
    @EnumSource
    void aLaterReadFetchesOnlyWhatChangedAndTheLastIssueBefore(Kind kind) {
        open(kind, 20, 1);
        read();
        tracker.edit(3);

        assertThat(read()).containsExactly("Tap 20", "Tap 3");
    }

    @ParameterizedTest
    @EnumSource
    void anExpiredTokenIsNamedAndNothingIsReadOrFiled(Kind kind) {
        open(kind, 3, 1);
        token = "expired-token-456";

        assertThatThrownBy(this::read)
                .isInstanceOf(TrackerException.class)
                .hasMessageFindingMatch("Check \\w+_(TOKEN|KEY)");
        assertThatThrownBy(() -> file("first", draft("Queue empties", "")))
                .hasMessageFindingMatch("Check \\w+_(TOKEN|KEY)");
        assertThat(tracker.issues).hasSize(3);
    }

    @ParameterizedTest
    @EnumSource
    void anEmptyProjectIsReadButAnUnknownOneIsRefused(Kind kind) {
        open(kind, 0, 1);
        assertThat(read()).isEmpty();

        address = address.replace("/app", "/typo");
        assertThatThrownBy(this::read).hasMessageFindingMatch("was not found|does not exist");
    }

    @Test
    void aBugzillaThatIgnoresTheKeyAndAnUnknownComponentAreNotTakenForEmpty() {
        open(Kind.BUGZILLA_5, 3, 1);
        String right = address;

        address = right.replace("&auth=query", "");
        assertThatThrownBy(this::read).isInstanceOf(BadSourceException.class).hasMessageContaining("auth=query");
        assertThatThrownBy(() -> file("first", draft("Queue empties", ""))).hasMessageContaining("auth=query");
        address = right.replace("=UI", "=Typo");
        assertThatThrownBy(this::read).isInstanceOf(BadSourceException.class).hasMessageContaining("was not found");
    }

    @ParameterizedTest
    @EnumSource
    void colleaguesFileAFindingOnceWhileTheSearchLagsAndAfterItIsBuried(Kind kind) {
        open(kind, 3, 1);
        tracker.requestsAMinute = 3;
        IssueDraft draft = draft("Queue empties", "at Queue.next");

        FiledIssue first = file("first", draft);
        FiledIssue second = file("second", draft);
        bodies(120).forEach(body -> tracker.add("Another", body));
        tracker.sleep(Duration.ofDays(1));
        FiledIssue third = file("third", draft);

        assertThat(List.of(first, second, third))
                .extracting(FiledIssue::created)
                .containsExactly(true, false, false);
        assertThat(List.of(first, second, third))
                .extracting(FiledIssue::source)
                .allMatch(source -> source.endsWith("4"));
        assertThat(tracker.issues).hasSize(124);
    }

    @ParameterizedTest
    @EnumSource
    void anIssueWhoseAnswerIsLostIsFoundAndNotMadeAgain(Kind kind) {
        open(kind, 3, 1);
        tracker.losesNextAnswer = true;

        assertThat(file("first", draft("Queue empties", "")).source()).endsWith("4");
        assertThat(tracker.issues).hasSize(4);
    }

    @ParameterizedTest
    @EnumSource
    void aHugeFindingIsFittedToTheLimitsAndAScreenshotThatIsTooLargeIsNamed(Kind kind) {
        open(kind, 0, 1);

        FiledIssue filed = file("first", draft("空 @队列\n".repeat(100), "世界世界世界\n".repeat(60_000), 500, 1_100_000));

        assertThat(tracker.issues)
                .singleElement()
                .extracting(issue -> issue.body().toString())
                .asString()
                .contains("Play", "3fa9c2");
        boolean attaches = tracker.attachmentLimit() > 0;
        assertThat(tracker.attachmentSizes).isEqualTo(attaches ? List.of(500) : List.of());
        assertThat(filed.notes().toString())
                .contains("shortened", attaches ? "1100000.png was not attached" : "takes no screenshots");
    }
}
