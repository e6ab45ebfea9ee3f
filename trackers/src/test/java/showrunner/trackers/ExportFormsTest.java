package showrunner.trackers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;
import static showrunner.trackers.Issue.CloseReason.DUPLICATE;
import static showrunner.trackers.Issue.CloseReason.NOT_PLANNED;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExportFormsTest {
    @TempDir
    Path folder;

    private Issue only(String name, String text) throws IOException {
        Heard heard = Heard.from(folder, name, text);
        assertThat(heard.issues).hasSize(1);
        return heard.issues.get(0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s",
                "[%s]",
                "[][%s]",
                "[[%s],[]]",
                "{\"total_count\":1,\"items\":[%s]}",
                "{\"data\":{\"repository\":{\"issues\":{\"edges\":[{\"node\":%s}]}}}}"
            })
    void aGitHubIssueIsReadInEveryWrapping(String wrapping) throws IOException {
        String record = """
                {"id":900,"html_url":"https://github.com/o/r/issues/12","number":12,"title":" Queue  empties ","body":"1. Play\\r\\n2. Rotate",
                 "labels":[{"name":"queue"}],"state":"closed","state_reason":"not_planned","milestone":{"title":"2.0"},
                 "created_at":"2024-01-02T03:04:05Z","updated_at":"2024-02-01T00:00:00Z"}""";

        assertThat(only("issues.json", wrapping.formatted(record)))
                .isEqualTo(new Issue(
                        "github:o/r",
                        "12",
                        "https://github.com/o/r/issues/12",
                        "Queue empties",
                        "1. Play\n2. Rotate",
                        List.of("queue"),
                        Issue.Kind.REPORT,
                        Issue.State.CLOSED,
                        NOT_PLANNED,
                        Instant.parse("2024-01-02T03:04:05Z"),
                        Instant.parse("2024-02-01T00:00:00Z")));
    }

    @Test
    void aJiraTableGivesKeysRepeatedLabelsAndWikiMarkup() throws IOException {
        Issue issue = only("bugs.csv", """
                Summary,Issue key,Issue id,Issue Type,Status,Resolution,Labels,Labels,Created,Description,Custom field (Expected result)
                Sleep timer,APP-7,10007,New Feature,Shipped,Won't Do,player,timer,03/Jan/26 3:50 PM,"h2. Steps
                # Play
                # Wait",It stops
                """);

        assertThat(issue)
                .isEqualTo(new Issue(
                        "bugs.csv",
                        "APP-7",
                        null,
                        "Sleep timer",
                        "## Steps\n1. Play\n2. Wait\n\n## Expected result\n\nIt stops",
                        List.of("player", "timer"),
                        Issue.Kind.FEATURE_REQUEST,
                        Issue.State.CLOSED,
                        NOT_PLANNED,
                        Instant.parse("2026-01-03T15:50:00Z"),
                        null));
    }

    @Test
    void aJiraSearchResultGivesItsDocumentAsMarkdown() throws IOException {
        Issue issue = only("search.json", """
                {"issues":[{"id":"1","self":"https://jira.example/rest/api/3/issue/1","key":"APP-8","fields":{"summary":"Crash",
                 "status":{"name":"Live","statusCategory":{"key":"done"}},"created":"2025-10-19T08:50:06.000+0200",
                 "description":{"type":"doc","content":[{"type":"paragraph","content":[{"type":"text","text":"Tap Play"}]}]}}}]}""");

        assertThat(List.of(issue.source(), issue.url(), issue.body(), issue.closed(), issue.created()))
                .containsExactly(
                        "jira:jira.example#APP-8",
                        "https://jira.example/browse/APP-8",
                        "Tap Play",
                        true,
                        Instant.parse("2025-10-19T06:50:06Z"));
    }

    @Test
    void aJiraFeedGivesItsHtmlAsMarkdown() throws IOException {
        Issue issue = only("jira.xml", """
                <!-- made by Jira --><rss><channel><title>Jira</title><issue start="0" total="1"/>
                <item><title>[APP-9] Crash</title><link>https://jira.example/browse/APP-9</link><key id="3">APP-9</key><summary>Crash</summary>
                <description>&lt;ol&gt;&lt;li&gt;Play&lt;/li&gt;&lt;/ol&gt;</description><labels><label>a</label><label>b</label></labels>
                <created>Tue, 2 Jan 2024 03:04:05 +0000</created></item></channel></rss>""");

        assertThat(List.of(issue.source(), issue.title(), issue.body(), issue.labels(), issue.created()))
                .containsExactly(
                        "jira:jira.example#APP-9",
                        "Crash",
                        "1. Play",
                        List.of("a", "b"),
                        Instant.parse("2024-01-02T03:04:05Z"));
    }

    @Test
    void bugzillaXmlGivesItsFirstCommentAndItsDtdIsNotRead() throws IOException {
        Issue issue = only("show_bug.xml", """
                <?xml version="1.0"?><!DOCTYPE bugzilla SYSTEM "missing.dtd">
                <bugzilla urlbase="https://bugs.example/"><bug><bug_id>15</bug_id><short_desc>Crash</short_desc>
                <bug_status>RESOLVED</bug_status><resolution>DUPLICATE</resolution>
                <long_desc><thetext>Tap &lt;Play&gt;</thetext></long_desc><long_desc><thetext>Me too</thetext></long_desc></bug></bugzilla>""");

        assertThat(List.of(issue.source(), issue.body(), issue.closeReason()))
                .containsExactly("bugzilla:bugs.example#15", "Tap <Play>", DUPLICATE);
    }

    @Test
    void aBugzillaBugIsNotMistakenForThePageItMentions() throws IOException {
        Issue issue = only("bugs.json", """
                {"bugs":[{"id":5,"summary":"Crash","url":"https://github.com/o/r/pull/1","creation_time":"2024-01-02T03:04:05Z","comments":[{"text":"Tap"}]}]}""");

        assertThat(List.of(issue.source(), issue.body())).containsExactly("bugs.json#5", "Tap");
    }

    @Test
    void bugzillaCommentsAloneGiveTheirFirstLineAsTheTitle() throws IOException {
        Issue issue =
                only("comments.json", "{\"bugs\":{\"5\":{\"comments\":[{\"text\":\"Crash\\nTap\"}]}},\"comments\":{}}");

        assertThat(List.of(issue.number(), issue.title(), issue.body())).containsExactly("5", "Crash", "Crash\nTap");
    }

    @Test
    void aGitLabTableGetsTheIdsOfTheLiveTracker() throws IOException {
        Issue issue = only(
                "export.csv",
                "Title,Description,Issue ID,URL,Labels\nDark theme,,4,https://gitlab.com/g/sub/p/-/issues/4,\"ui,type::feature\"");

        assertThat(List.of(issue.source(), issue.kind()))
                .containsExactly("gitlab:g/sub/p#4", Issue.Kind.FEATURE_REQUEST);
    }

    @Test
    void rowsWithNoNumberKeepTheirIdsWhenSorted() throws IOException {
        List<String> before = Heard.from(folder, "a.csv", "Title,Description\nOne,x\nTwo,y\nTwo,z")
                .numbers();

        assertThat(before)
                .doesNotHaveDuplicates()
                .containsExactlyInAnyOrderElementsOf(
                        Heard.from(folder, "a.csv", "Title,Description\nTwo,y\nTwo,z\nOne,edited")
                                .numbers());
    }

    @ParameterizedTest
    @CsvSource({
        "[Feature request] Sleep timer, '', open, FEATURE_REQUEST, NONE",
        "RFE: sleep timer, bug, open, REPORT, NONE",
        "The backup feature fails, feature: backup, open, REPORT, NONE",
        "Sleep timer, C-enhancement, closed, FEATURE_REQUEST, NONE",
        "Crash, status: won't fix, closed, REPORT, NOT_PLANNED",
        "Crash, wontfix, open, REPORT, NONE"
    })
    void labelsAndTitlesSayWhatAnIssueIs(
            String title, String label, String state, Issue.Kind kind, Issue.CloseReason reason) throws IOException {
        Issue issue = only("a.csv", "Title,Labels,State\n" + title + "," + label + "," + state);

        assertThat(List.of(issue.kind(), issue.closeReason())).containsExactly(kind, reason);
    }

    @Test
    void aFilterKeepsIssuesByLabelAndDateAndCountsTheRest() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), """
                ID,Title,Labels,Created,Updated
                1,Kept,BUG,2020-01-01,2024-03-01
                2,Unlabelled,,2024-02-01,
                3,Excluded,"bug,spam",2024-02-01,
                4,Old,bug,2020-01-01,2023-12-31
                5,Late,crash,2025-01-01,
                6,Undated,crash,,
                """);
        IssueFilter filter = new IssueFilter(
                List.of("bug", "crash"),
                List.of("spam"),
                Instant.parse("2024-01-01T00:00:00Z"),
                Instant.parse("2025-01-01T00:00:00Z"));

        Heard heard = new Heard().read(IssueSources.open(file, filter), null);

        assertThat(heard.numbers()).containsExactly("1", "6");
        assertThat(heard.skipped).hasSize(4).noneMatch(Skipped::faulty);
    }

    @Test
    void aFolderGivesAnIssueForEachSectionAndKeepsAReportWhole() throws IOException {
        Path manual = Files.createDirectories(folder.resolve("manual/feeds")).getParent();
        Files.writeString(
                manual.resolve("feeds/add.md"),
                "---\ntitle: \"Feeds\"\n---\nAbout feeds.\n\n## Add a feed\n1. Tap +\n```\n# code\n```\n\nRemove it\n---------\nTap Remove");
        Files.writeString(manual.resolve("crash.md"), "# Crash\n## Steps to reproduce\n1. Play\n## Device\nPixel");
        Files.writeString(manual.resolve("empty.md"), "");
        Files.writeString(manual.resolve(".hidden.md"), "Secret");

        Heard heard = Heard.from(manual);

        assertThat(heard.issues)
                .extracting(Issue::source, Issue::kind, Issue::body)
                .containsExactly(
                        tuple(
                                "manual#crash.md:crash",
                                Issue.Kind.REPORT,
                                "## Steps to reproduce\n1. Play\n## Device\nPixel"),
                        tuple("manual#feeds/add.md:feeds", Issue.Kind.DOCUMENT, "About feeds."),
                        tuple("manual#feeds/add.md:add-a-feed", Issue.Kind.DOCUMENT, "1. Tap +\n```\n# code\n```"),
                        tuple("manual#feeds/add.md:remove-it", Issue.Kind.DOCUMENT, "Tap Remove"));
        assertThat(heard.skipped)
                .extracting(Skipped::message)
                .containsExactly(manual.resolve("empty.md") + ": is empty.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"steps\":\"%s\"",
                "\"comments\":[{\"text\":\"%s\"}]",
                "\"description\":{\"type\":\"doc\",\"content\":[{\"text\":\"%s\"}]}"
            })
    void aDescriptionPastTheLimitIsSkippedWhereverTheRecordKeepsIt(String field) throws IOException {
        String large = "{\"id\":1,\"title\":\"A\"," + field.formatted("a".repeat(1_048_577)) + "}";

        Heard heard = Heard.from(folder, "bugs.json", "[" + large + ",{\"id\":2,\"title\":\"B\"}]");

        assertThat(heard.numbers()).containsExactly("2");
        assertThat(heard.skipped).extracting(Skipped::reason).containsExactly(Skipped.Reason.TOO_LARGE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"jdk.xml.maxGeneralEntitySizeLimit", "jdk.xml.totalEntitySizeLimit"})
    void escapedCharactersInXmlDoNotCountAgainstTheRuntimesLimitOnEntities(String limit) throws IOException {
        System.setProperty(limit, "100");
        try {
            String xml = "<rss><item><key>A-1</key><description>" + "&lt;".repeat(500) + "</description></item></rss>";

            assertThat(only("jira.xml", xml).body()).isEqualTo("<".repeat(500));
        } finally {
            System.clearProperty(limit);
        }
    }

    @Test
    void aRefusalQuotesWholeCharacters() {
        assertThatThrownBy(() -> Heard.from(folder, "bugs.csv", "a" + "😀".repeat(100)))
                .hasMessageEndingWith("It begins: a" + "😀".repeat(78) + "…");
    }
}
