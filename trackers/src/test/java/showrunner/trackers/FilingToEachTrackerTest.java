package showrunner.trackers;

import static com.github.tomakehurst.wiremock.client.WireMock.equalTo;
import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static showrunner.trackers.TrackerStandIn.body;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class FilingToEachTrackerTest {
    @RegisterExtension
    static final TrackerStandIn tracker = new TrackerStandIn();

    private final IssueDraft draft = new IssueDraft(
            "3fa9c2",
            "Queue empties",
            List.of(new IssueDraft.Steps("Steps", List.of("Play"))),
            List.of("found by test"),
            List.of(new IssueDraft.Attachment("after \"tap\".png", "image/png", new byte[] {1, 2, 3})));

    @TempDir
    Path ledger;

    @Test
    void gitHubGetsWhatThePreviewShowedAndNoScreenshot() {
        tracker.onGet("/api/v3/repos/o/r/issues", okJson("[]"));
        tracker.onGet("/api/v3/search/issues", okJson("{\"items\":[]}"));
        tracker.onPost(
                "/api/v3/repos/o/r/issues",
                okJson("{\"number\":7,\"html_url\":\"https://tracker.example/7\",\"labels\":[]}"));
        IssueFiler filer = tracker.filer("github", "o/r", ledger);

        Preview preview = filer.preview(draft);
        FiledIssue filed = filer.file(draft);

        JsonNode sent = body(tracker.posts("/api/v3/repos/o/r/issues").get(0));
        assertThat(List.of(
                        sent.path("title").asText(),
                        sent.path("body").asText(),
                        sent.at("/labels/0").asText()))
                .containsExactly(preview.title(), preview.body(), "found by test");
        assertThat(preview.attachments()).isEmpty();
        assertThat(filed.notes().toString()).contains("takes no screenshots", "dropped the labels");
    }

    @Test
    void gitLabShowsTheUploadedScreenshotInTheDescription() {
        String project = "/api/v4/projects/g%2Fp";
        tracker.onGet(project + "/issues", okJson("[]"));
        tracker.onPost(project + "/uploads", okJson("{\"markdown\":\"![after](/uploads/1/after.png)\"}"));
        tracker.onPost(project + "/issues", okJson("{\"iid\":4,\"web_url\":\"https://tracker.example/4\"}"));

        assertThat(tracker.filer("gitlab", "g/p", ledger).file(draft).source()).endsWith("/g/p#4");

        assertThat(tracker.requests().get(1).getUrl()).contains("search=3fa9c2");
        assertThat(tracker.posts(project + "/uploads")
                        .get(0)
                        .getPart("file")
                        .getBody()
                        .asBytes())
                .containsExactly(1, 2, 3);
        assertThat(body(tracker.posts(project + "/issues").get(0))
                        .path("description")
                        .asText())
                .isEqualTo("### Steps\n\n1. Play\n\n![after](/uploads/1/after.png)\n\nShowrunner fingerprint: 3fa9c2");
    }

    @Test
    void bugzillaKeepsTheBugWhenItRefusesTheScreenshot() {
        tracker.onGet("/rest/bug", okJson("{\"bugs\":[]}"));
        tracker.onPost("/rest/bug", okJson("{\"id\":15}"));
        tracker.onPost("/rest/bug/15/attachment", status(400).withBody("{\"error\":true,\"message\":\"Too large\"}"));

        FiledIssue filed = tracker.filer("bugzilla", "Player?component=UI&type=defect", ledger)
                .file(draft);

        assertThat(filed.url()).endsWith("/show_bug.cgi?id=15");
        assertThat(filed.notes().toString()).contains("after__tap_.png was not attached", "Too large");
        assertThat(tracker.posts("/rest/bug").get(0).getBodyAsString()).isEqualTo("""
                {"product":"Player","summary":"Queue empties","description":"Steps:\\n\\n1. Play\\n\\nShowrunner fingerprint: 3fa9c2",\
                "version":"unspecified","op_sys":"All","platform":"All","component":"UI","type":"defect"}""");
        assertThat(body(tracker.posts("/rest/bug/15/attachment").get(0))
                        .path("data")
                        .asText())
                .isEqualTo("AQID");
    }

    @Test
    void bugzillaFindsAnEarlierBugByItsDescription() {
        tracker.stubFor(get(urlPathEqualTo("/rest/bug"))
                .withQueryParam("v1", equalTo("3fa9c2"))
                .willReturn(okJson("{\"bugs\":[{\"id\":9}]}")));
        tracker.onGet(
                "/rest/bug/9/comment",
                okJson(
                        "{\"bugs\":{\"9\":{\"comments\":[{\"count\":0,\"text\":\"Showrunner fingerprint: 3fa9c2\"}]}}}"));

        assertThat(tracker.filer("bugzilla", "Player?component=UI", ledger)
                        .file(draft)
                        .source())
                .endsWith("#9");
        assertThatThrownBy(() -> tracker.filer("bugzilla", "Player", ledger)).hasMessageContaining("?component=NAME");
    }

    @Test
    void jiraCloudGetsADocumentAndThenTheScreenshot() {
        tracker.environment.put("JIRA_EMAIL", "qa@example.org");
        tracker.onPost("/rest/api/3/search/jql", okJson("{\"issues\":[]}"));
        tracker.onPost("/rest/api/3/issue", okJson("{\"key\":\"APP-1\"}"));
        tracker.onPost("/rest/api/3/issue/APP-1/attachments", okJson("[]"));

        FiledIssue filed = tracker.filer("jira", "APP", ledger).file(draft);

        assertThat(filed)
                .isEqualTo(new FiledIssue(
                        "jira:" + tracker.host() + "#APP-1",
                        "http://" + tracker.host() + "/browse/APP-1",
                        true,
                        List.of()));
        JsonNode fields = body(tracker.posts("/rest/api/3/issue").get(0)).path("fields");
        assertThat(Stream.of(
                                "/project/key",
                                "/issuetype/name",
                                "/labels/0",
                                "/description/content/1/content/0/content/0/content/0/text")
                        .map(at -> fields.at(at).asText()))
                .containsExactly("APP", "Bug", "found-by-test", "Play");
        assertThat(tracker.posts("/rest/api/3/issue/APP-1/attachments").get(0).getHeader("X-Atlassian-Token"))
                .isEqualTo("no-check");
    }

    @Test
    void jiraFindsAnIssueThatItsIndexDoesNotHoldYet() {
        tracker.onPost("/rest/api/2/search", okJson("{\"issues\":[{\"key\":\"APP-40\"}]}"));
        tracker.onGet(
                "/rest/api/2/issue/APP-42",
                okJson("{\"key\":\"APP-42\",\"fields\":{\"description\":\"Showrunner fingerprint: 3fa9c2\"}}"));

        assertThat(tracker.filer("jira", "APP", ledger).file(draft).source()).endsWith("#APP-42");
        assertThat(tracker.posts("/rest/api/2/issue")).isEmpty();
    }

    @Test
    void jiraDataCenterGetsWikiMarkupAndDoesWithoutLabelsThatItRefuses() {
        tracker.onPost("/rest/api/2/search", okJson("{\"issues\":[]}"));
        tracker.onPost(
                "/rest/api/2/issue",
                status(400).withBody("{\"errors\":{\"labels\":\"Field cannot be set.\"}}"),
                okJson("{\"key\":\"APP-1\"}"));

        assertThat(tracker.filer("jira", "APP?type=Defect", ledger)
                        .file(draft)
                        .notes()
                        .get(0))
                .contains("takes no labels");

        assertThat(tracker.posts("/rest/api/2/issue").get(1).getBodyAsString()).isEqualTo("""
                {"fields":{"summary":"Queue empties","project":{"key":"APP"},"issuetype":{"name":"Defect"},\
                "description":"h3. Steps\\n\\n# Play\\n\\nShowrunner fingerprint: 3fa9c2"}}""");
    }
}
