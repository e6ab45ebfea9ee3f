package showrunner.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static showrunner.reports.SampleRun.bug;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.reports.evidence.Citation;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.export.Exporter;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Resemblance;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.reports.journal.Spend;
import showrunner.reports.text.Progress;
import showrunner.reports.text.RunOutcome;
import showrunner.reports.verdict.Decision;
import showrunner.scenarios.Scenario;

class RunReportsTest {
    private static final String HOSTILE = "<script>alert(1)</script> \"]]> @ann \u001b[2J\uD800";

    private final List<String> progress = new ArrayList<>();
    private Workspace workspace;
    private Path folder;
    private RunSummary summary;

    @BeforeEach
    void playThreeScenarios(@TempDir Path root) {
        workspace = Workspace.open(root);
        var run = new SampleRun(workspace);
        run.journal().listen(new Progress(progress::add, false));
        var knowledge = List.of(new Citation("s1", "tap the plus button", List.of("github:o/r#12")));
        run.play("Save a note", "Write a note", "Save it").add(new Event.Assumed(1, "Signed in"));
        run.add(new Event.Planned(1, 0, List.of("Open the editor"), "", knowledge));
        run.tap(0, "New").tap(Phase.DETOUR, 0, "Help").tap(1, "Save");
        run.find(bug("aaa", "A saved note is lost")
                .crash("java.lang.Error: ```\n\tat Notes.save")
                .similar(List.of(new Resemblance("bugs.csv#7", "Notes vanish", "javascript:alert(1)", true, 0.8))));
        run.find(bug("bbb", "Offer undo").kind(Finding.Kind.SUGGESTION));
        run.add(new Event.Spent(1, "detector", new Spend(2, 3, 1200, 80, 0, 0.0125)));
        run.end(RunStatus.COMPLETED, "");
        run.play(HOSTILE, "Share it", "Close").tap(0, HOSTILE).end(RunStatus.INCOMPLETE, HOSTILE);
        run.add(new Event.ScenarioStarted(3, Scenario.of("late", "Late", List.of("Wait")), null, null));
        run.add(new Event.ScenarioEnded(3, RunStatus.SKIPPED, "The budget ran out."));
        folder = run.finish();
        summary = RunReports.write(folder);
    }

    @Test
    void progressTellsEachStepActionAndFinding() {
        assertThat(String.join("\n", progress)).doesNotContain("\u001b").startsWith("""

                Save a note
                  assumed: Signed in
                  1. Write a note
                       Tap "New"
                       detour: Tap "Help"
                  2. Save it
                       Tap "Save"
                  NEW FUNCTIONAL BUG A saved note is lost [aaa]
                  NEW SUGGESTION Offer undo [bbb]
                  completed in 3 actions
                """);
        assertThat(new RunOutcome(summary.run()).lines())
                .contains(
                        "1 new defect, 1 suggestion:", "2 model calls, 3 images, 1,200 tokens in and 80 out, $0.0125.");
    }

    @Test
    void theJsonHasTheDocumentedKeysAndPathsThatExist() {
        JsonNode json = summary.json();
        JsonNode finding = json.at("/runs/0/findings/0");

        assertThat(json.get("schemaVersion").asInt()).isEqualTo(1);
        assertThat(Path.of(json.get("report").asText())).isRegularFile();
        assertThat(json.get("runs"))
                .extracting(run -> run.get("status").asText())
                .containsExactly("completed", "incomplete", "skipped");
        assertThat(json.at("/runs/0/actions").asInt()).isEqualTo(3);
        assertThat(json.at("/runs/0/usage/inputTokens").asInt()).isEqualTo(1200);
        assertThat(finding.fieldNames())
                .toIterable()
                .contains(("id kind status severity summary steps expected actual confidence confirmed crash scenario "
                                + "appVersion device firstSeen screenshots")
                        .split(" "));
        assertThat(finding.get("screenshots")).hasSize(2).allMatch(path -> Files.exists(Path.of(path.asText())));
        assertThat(json.at("/runs/0/findings/1/crash").isNull()).isTrue();
    }

    @Test
    void aBugReportReadsWhole() {
        List<ScreenRef> screens = summary.run().findings().get(0).screenshots();

        assertThat(folder.resolve("findings/aaa.md")).hasContent("""
                # A saved note is lost

                ## Steps to reproduce

                1. Tap "New"
                2. Tap "Save"

                ## Expected

                The note is listed

                ## Actual

                The list is empty

                ## Screenshots

                <img alt="Before" width="280" src="../%s"> <img alt="After" width="280" src="../%s">

                ## Stack trace

                ````text
                java.lang.Error: ```
                \tat Notes.save
                ````

                ## Environment

                - App: org.example.notes 1.4
                - Device: test phone
                - Scenario: Save a note
                - Finding: `aaa`, new functional bug, severity high
                - Confidence: 90%%, confirmed by playing it again

                ## Additional context

                - Possible regression of bugs.csv`#7`: Notes vanish
                """.formatted(
                        screens.get(0).picture(), screens.get(1).picture()));
    }

    @Test
    void theHtmlReportShowsTheWholeRunAndKeepsTextAsText() throws IOException {
        String html = Files.readString(summary.report());

        assertThat(html)
                .containsSubsequence("the built-in agents", "<dd>42</dd>", "New defects", "possible regression")
                .containsSubsequence("Suggestions", "Offer undo", "Signed in", ">assumed<", "Open the editor")
                .containsSubsequence(
                        "https://github.com/o/r/issues/12", "class=\"touch\"", ">detour<", "class=\"mark\"")
                .containsSubsequence("could not be played", "stopped here", "not reached", "detector", "$0.0125")
                .doesNotContain("<script>alert", "javascript:");
        assertThat(html.split("data:image/png")).as("each of 5 screens once").hasSize(6);
    }

    @Test
    void aKeyframeIsShownBesideItsScreenAlsoInARunCutShort() throws IOException {
        var run = new SampleRun(workspace);
        ScreenRef keyframe = run.journal().store(SampleRun.screen("Recorded").screenshot());
        run.add(new Event.Matched(
                Event.NONE, 17, keyframe, run.journal().store(SampleRun.screen("Map")), "Inbox", 0.9));
        run.journal().close();

        assertThat(Files.readString(RunReports.write(run.journal().folder()).report()))
                .containsSubsequence("cut short", "Frame 17", "Inbox", "90% alike", "Recording", "App map");
    }

    @Test
    void inJunitXmlABugIsAFailureAndAnUnplayedStepAnError() throws Exception {
        assertThat(junit("//testsuite[1][@failures=1][@errors=0]/testcase/failure/@message"))
                .isEqualTo("A saved note is lost");
        assertThat(junit("//failure")).contains("1. Tap \"New\"", "Expected: The note is listed");
        assertThat(junit("//testsuite[1]/system-out")).contains("2. Save it\n     Tap \"Save\"", "Offer undo");
        assertThat(junit("//testsuite[2][@errors=1]//error[@type='incomplete']/@message"))
                .startsWith("<script>alert(1)</script> \"]]>");
        assertThat(junit("//testsuite[3][@skipped=1]//skipped/@message")).isEqualTo("The budget ran out.");
    }

    @Test
    void theJunitXmlFitsTheSchemaOfCiServers() throws Exception {
        Validator schema = SchemaFactory.newDefaultInstance()
                .newSchema(getClass().getResource("junit.xsd"))
                .newValidator();
        String xml = Files.readString(folder.resolve("junit.xml"));

        schema.validate(new StreamSource(new StringReader(xml)));
        assertThatThrownBy(() -> schema.validate(new StreamSource(new StringReader(xml.replace(" time=", " took=")))))
                .hasMessageContaining("took");
    }

    @Test
    void aFiledBugIsNoFailureWhereTheGateLetsItWait() throws Exception {
        workspace
                .findings()
                .decide("aaa", new Decision.Filed("github:o/r", "github:o/r#1", "https://x.example/1"), "ann");
        folder = new SampleRun(workspace, true)
                .play("Save a note", "Save it")
                .tap(0, "Save")
                .find(bug("aaa", "A saved note is lost"))
                .end(RunStatus.COMPLETED, "")
                .finish();
        Run run = RunReports.write(folder).run();

        assertThat(new Exporter(Set.of()).junit(run).text()).doesNotContain("<failure");

        assertThat(junit("count(//failure)")).isEqualTo("0");
        assertThat(folder.resolve("summary.md")).content().startsWith("## Showrunner: 1 known defect");
    }

    private String junit(String path) throws Exception {
        var document = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("junit.xml").toFile());
        return XPathFactory.newDefaultInstance().newXPath().evaluate(path, document);
    }
}
