package showrunner.trackers;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static showrunner.trackers.TrackerStandIn.TOKEN;

import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.http.Fault;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** GitHub, and through it what all live sources share. */
class GitHubSourceTest {
    private static final String ISSUES = "/api/v3/repos/o/r/issues";

    @RegisterExtension
    static final TrackerStandIn tracker = new TrackerStandIn();

    @RegisterExtension
    static final TrackerStandIn elsewhere = new TrackerStandIn();

    private static ResponseDefinitionBuilder page(int day) {
        return okJson("[{\"number\":%d,\"title\":\"Issue\",\"body\":null,\"updated_at\":\"2024-01-0%dT12:00:00Z\"}]"
                .formatted(day, day));
    }

    private static ResponseDefinitionBuilder linked(ResponseDefinitionBuilder page, TrackerStandIn server) {
        return page.withHeader(
                "Link",
                "<http://" + server.host() + "/last>; rel=\"last\", <http://" + server.host()
                        + "/repositories/5/issues?after=Y3%3D>; rel=\"next\"");
    }

    private static Heard read(String cursor) {
        return new Heard().read(tracker.source("github", "o/r"), cursor);
    }

    @Test
    void followsTheLinksAndLaterAsksOnlyForWhatChanged() {
        tracker.onGet(ISSUES, linked(page(1), tracker), okJson("[]"));
        tracker.onGet("/repositories/5/issues", page(2));

        Heard heard = read(null);
        read(heard.cursor());

        assertThat(heard.issues)
                .extracting(Issue::source)
                .containsExactly("github:" + tracker.host() + "/o/r#1", "github:" + tracker.host() + "/o/r#2");
        String first = ISSUES + "?state=all&sort=updated&direction=asc&per_page=100";
        assertThat(tracker.requests())
                .extracting(LoggedRequest::getUrl)
                .containsExactly(
                        first, "/repositories/5/issues?after=Y3%3D", first + "&since=2024-01-02T11%3A55%3A00Z");
        assertThat(tracker.requests())
                .extracting(
                        request -> request.getHeader("Authorization"),
                        request -> request.getHeader("X-GitHub-Api-Version"))
                .containsOnly(tuple("Bearer " + TOKEN, "2022-11-28"));
    }

    @Test
    void aCursorMadeUnderAnotherFilterIsNotUsed() {
        tracker.onGet(ISSUES, page(2));
        String cursor = new Heard()
                .read(tracker.source("github", "o/r", new IssueFilter(List.of("bug"), List.of(), null, null)), null)
                .cursor();

        read(cursor);

        assertThat(tracker.requests().get(1).getUrl()).doesNotContain("since");
    }

    @Test
    void aPullRequestGivesItsTestInstructionsAlone() {
        tracker.onGet(ISSUES, okJson("""
                [{"number":1,"title":"Fix","state":"closed","pull_request":{"url":"u","merged_at":"2024-01-01T00:00:00Z"},
                  "body":"Refactors.\\n## How to test\\n<!-- Say how -->\\n1. Play\\n\\nExpected:\\nIt plays\\n## Checklist\\n- [x] Docs"},
                 {"number":2,"title":"Dropped","state":"closed","pull_request":{"url":"u","merged_at":null},"body":"**To test:**\\n- Pause"},
                 {"number":3,"title":"Bump","pull_request":{"url":"u"},"body":"## Testing\\nN/A"}]"""));

        Heard heard = read(null);

        assertThat(heard.issues)
                .extracting(Issue::kind, Issue::body, Issue::notPlanned)
                .containsExactly(
                        tuple(Issue.Kind.PULL_REQUEST, "## Steps\n\n1. Play\n\nExpected:\nIt plays", false),
                        tuple(Issue.Kind.PULL_REQUEST, "## Steps\n\n- Pause", true));
        assertThat(heard.skipped).extracting(Skipped::reason).containsExactly(Skipped.Reason.PULL_REQUEST);
    }

    @Test
    void eachKindOfRateLimitIsWaitedOut() {
        long reset = tracker.now().plusSeconds(100).getEpochSecond();
        tracker.onGet(
                ISSUES,
                status(403)
                        .withHeader("Date", "Thu, 01 Jan 2026 00:00:00 GMT")
                        .withHeader("X-RateLimit-Remaining", "0")
                        .withHeader("X-RateLimit-Reset", "" + reset),
                status(403).withBody("{\"message\":\"You have exceeded a secondary rate limit\"}"),
                status(429).withHeader("Retry-After", "7"),
                page(1));

        Heard heard = read(null);

        assertThat(heard.numbers()).containsExactly("1");
        assertThat(tracker.waits).extracting(Duration::toSeconds).containsExactly(101L, 120L, 7L);
        assertThat(heard.notes.get(2)).endsWith("is limiting requests (HTTP 429). Trying again in 7 s.");
    }

    @Test
    void aLongWaitIsLeftToTheUserWhoIsToldOfTheToken() {
        tracker.environment.clear();
        tracker.onGet(ISSUES, status(429).withHeader("Retry-After", "3000"));

        assertThatThrownBy(() -> read(null))
                .isInstanceOf(TrackerException.class)
                .hasMessageEndingWith("GITHUB_TOKEN would raise the limit. Run the command again in 51 minutes.");
    }

    @Test
    void aPageThatBreaksOffIsFetchedAgainWhole() {
        tracker.onGet(
                ISSUES,
                aResponse().withFault(Fault.MALFORMED_RESPONSE_CHUNK),
                okJson("[{\"number\":1,\"title\":\"Issue\"},{\"num"),
                status(502),
                page(1));

        assertThat(read(null).numbers()).containsExactly("1");
    }

    @Test
    void aReadThatFailsGoesOnFromItsLastWholePage() {
        tracker.onGet(ISSUES, linked(page(1), tracker), page(2));
        tracker.onGet("/repositories/5/issues", status(500).withBody("{\"message\":\"No " + TOKEN + "\"}"));
        Heard first = new Heard();

        assertThatThrownBy(() -> first.read(tracker.source("github", "o/r"), null))
                .isInstanceOf(TrackerException.class)
                .hasMessageEndingWith("failed (HTTP 500: No [token]).");

        assertThat(first.notes).hasSize(4).noneMatch(note -> note.contains(TOKEN));
        assertThat(read(first.cursor()).numbers()).containsExactly("2");
        assertThat(tracker.requests().get(6).queryParameter("since").firstValue())
                .isEqualTo("2024-01-01T11:55:00Z");
    }

    @Test
    void pagesOutOfOrderGiveNoCheckpointBeforeTheEnd() {
        tracker.onGet(
                ISSUES,
                linked(
                        okJson(
                                "[{\"number\":1,\"title\":\"A\",\"updated_at\":\"2024-01-09\"},{\"number\":2,\"title\":\"B\",\"updated_at\":\"2024-01-05\"}]"),
                        tracker));
        tracker.onGet("/repositories/5/issues", page(3));

        assertThat(read(null).cursors).hasSize(1);
    }

    @Test
    void linksThatGoInACircleEndTheRead() {
        tracker.stubFor(get(anyUrl()).willReturn(linked(page(1), tracker)));

        assertThatThrownBy(() -> read(null)).hasMessageEndingWith("keeps sending pages with nothing new in them.");
    }

    @Test
    void aLinkToAnotherHostIsFollowedOnTheTrackersOwn() {
        tracker.onGet(ISSUES, linked(page(1), elsewhere));
        tracker.onGet("/repositories/5/issues", page(2));

        assertThat(read(null).numbers()).containsExactly("1", "2");
        assertThat(elsewhere.requests()).isEmpty();
    }

    @Test
    void aRedirectIsFollowedOnlyOnTheSameHost() {
        tracker.onGet(
                ISSUES,
                status(301).withHeader("Location", "/renamed"),
                status(302).withHeader("Location", "http://" + elsewhere.host() + "/"));
        tracker.onGet("/renamed", page(1));

        assertThat(read(null).numbers()).containsExactly("1");
        assertThatThrownBy(() -> read(null)).hasMessageContaining("which is not followed");
        assertThat(elsewhere.requests()).isEmpty();
    }

    @Test
    void anUnknownProjectIsBadInputAndARefusedTokenIsNamed() {
        tracker.onGet(ISSUES, status(404), status(401).withBody("{\"message\":\"Bad credentials\"}"));

        assertThatThrownBy(() -> read(null))
                .isInstanceOf(BadSourceException.class)
                .hasMessageContaining("is it private?");
        assertThatThrownBy(() -> read(null))
                .hasMessageEndingWith(
                        "refused access (HTTP 401: Bad credentials). Check GITHUB_TOKEN and its permissions.");
        assertThat(tracker.waits).isEmpty();
    }
}
