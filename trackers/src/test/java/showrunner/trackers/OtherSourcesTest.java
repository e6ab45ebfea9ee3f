package showrunner.trackers;

import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static showrunner.trackers.TrackerStandIn.TOKEN;
import static showrunner.trackers.TrackerStandIn.body;

import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class OtherSourcesTest {
    @RegisterExtension
    static final TrackerStandIn tracker = new TrackerStandIn();

    private static String gitLab(int number, int day) {
        return "{\"iid\":%d,\"title\":\"Issue\",\"description\":null,\"updated_at\":\"2024-01-0%dT00:00:00.500Z\"}"
                .formatted(number, day);
    }

    private static String jira(int number, String description) {
        return "{\"key\":\"APP-%d\",\"fields\":{\"summary\":\"Issue\",\"description\":%s,\"updated\":\"2024-01-01T01:00:00.000+0100\"}}"
                .formatted(number, description);
    }

    @Test
    void gitLabLosesNoIssueWhenOneIsEditedBetweenPages() {
        String path = "/api/v4/projects/g%2Fsub%2Fp/issues";
        tracker.onGet(
                path,
                okJson("[" + gitLab(1, 1) + "," + gitLab(2, 2) + "]").withHeader("Link", "<?page=2>; rel=\"next\""));
        // Issue 1 moves to the end, so issue 3 slips onto the first page.
        tracker.stubFor(get(urlPathEqualTo(path))
                .withQueryParam("page", equalTo("2"))
                .willReturn(okJson("[" + gitLab(1, 4) + "]")));
        tracker.stubFor(get(urlPathEqualTo(path))
                .withQueryParam("updated_after", equalTo("2024-01-02T00:00:00Z"))
                .willReturn(okJson("[" + gitLab(2, 2) + "," + gitLab(3, 3) + "," + gitLab(1, 4) + "]")));

        assertThat(new Heard().read(tracker.source("gitlab", "g/sub/p"), null).numbers())
                .containsExactly("1", "2", "3", "1");
        assertThat(tracker.requests().get(0).getHeader("PRIVATE-TOKEN")).isEqualTo(TOKEN);
    }

    @Test
    void bugzillaFetchesThePagesDescriptionsInOneRequest() {
        tracker.onGet("/bz/rest/bug", okJson("""
                {"bugs":[{"id":5,"summary":"A","resolution":"WONTFIX","last_change_time":"2024-01-01T00:00:00Z"},
                         {"id":6,"summary":"B","type":"enhancement","last_change_time":"2024-01-02T00:00:00Z"}]}"""), okJson("{\"bugs\":[]}"));
        tracker.onGet("/bz/rest/bug/5/comment", okJson("""
                {"bugs":{"5":{"comments":[{"count":0,"text":"Tap Play"},{"count":1,"text":"Me too"}]},"6":{"comments":[{"count":1,"text":"Me too"}]}}}"""));

        Heard heard = new Heard().read(tracker.source("bugzilla", "bz/Pod Player?component=C++%20UI"), null);

        assertThat(heard.issues)
                .extracting(Issue::source, Issue::body, Issue::notPlanned, Issue::featureRequest)
                .containsExactly(
                        tuple("bugzilla:" + tracker.host() + "/bz#5", "Tap Play", true, false),
                        tuple("bugzilla:" + tracker.host() + "/bz#6", "", false, true));
        assertThat(tracker.requests().get(1).getUrl()).contains("product=Pod%20Player", "component=C%2B%2B%20UI");
        assertThat(tracker.requests().get(1).getHeader("X-BUGZILLA-API-KEY")).isEqualTo(TOKEN);
        assertThat(tracker.requests().get(2).queryParameter("ids").values()).containsExactly("5", "6");
    }

    @Test
    void anOldBugzillaTakesItsKeyInTheQueryAndReportsErrorsAsSuccess() {
        tracker.onGet(
                "/rest/bug", okJson("{\"error\":true,\"code\":306,\"message\":\"The key " + TOKEN + " is invalid\"}"));

        assertThatThrownBy(() -> tracker.source("bugzilla", "Player?auth=query").readAll())
                .hasMessageEndingWith("The key [token] is invalid). Check BUGZILLA_API_KEY and its permissions.");
        assertThat(tracker.requests().get(0).queryParameter("Bugzilla_api_key").firstValue())
                .isEqualTo(TOKEN);
    }

    @Test
    void jiraCloudPagesByTokenEvenPastAnEmptyPage() {
        tracker.environment.put("JIRA_EMAIL", "qa@example.org");
        String document = "{\"type\":\"doc\",\"content\":[{\"type\":\"text\",\"text\":\"Tap\"}]}";
        tracker.onPost(
                "/rest/api/3/search/jql",
                okJson("{\"issues\":[" + jira(1, document) + "],\"nextPageToken\":\"a\"}"),
                okJson("{\"issues\":[],\"nextPageToken\":\"b\"}"),
                okJson("{\"issues\":[" + jira(2, "null") + "],\"nextPageToken\":null}"));

        Heard heard = new Heard()
                .read(
                        tracker.source(
                                "jira",
                                "app",
                                new IssueFilter(List.of(), List.of(), Instant.ofEpochSecond(1_700_000_000), null)),
                        null);

        assertThat(heard.issues)
                .extracting(Issue::number, Issue::body)
                .containsExactly(tuple("APP-1", "Tap"), tuple("APP-2", ""));
        assertThat(tracker.requests())
                .extracting(request -> body(request).path("nextPageToken").asText())
                .containsExactly("", "a", "b");
        LoggedRequest first = tracker.requests().get(0);
        assertThat(body(first).path("jql").asText())
                .isEqualTo("project = \"APP\" AND updated >= 1700000000000 ORDER BY updated ASC, key ASC");
        assertThat(body(first).path("fields").toString()).contains("description");
        assertThat(first.getHeader("Authorization"))
                .isEqualTo("Basic " + Base64.getEncoder().encodeToString(("qa@example.org:" + TOKEN).getBytes(UTF_8)));
    }

    @Test
    void jiraDataCenterCountsOffIssuesThatChangedInOneSecond() {
        String first = "{\"total\":2,\"issues\":[" + jira(1, "\"# Play\"") + "]}";
        tracker.onPost(
                "/jira/rest/api/2/search",
                okJson(first),
                okJson(first),
                okJson("{\"total\":2,\"issues\":[" + jira(2, "null") + "]}"));

        Heard heard = new Heard().read(tracker.source("jira", "jira/browse/APP"), null);

        assertThat(heard.issues)
                .extracting(Issue::number, Issue::body)
                .containsExactly(tuple("APP-1", "1. Play"), tuple("APP-2", ""));
        assertThat(tracker.requests())
                .extracting(request -> body(request).path("startAt").asInt())
                .containsExactly(0, 0, 1);
        assertThat(tracker.requests().get(0).getHeader("Authorization")).isEqualTo("Bearer " + TOKEN);
    }
}
