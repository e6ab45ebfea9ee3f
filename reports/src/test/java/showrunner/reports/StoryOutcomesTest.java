package showrunner.reports;

import static org.assertj.core.api.Assertions.assertThat;
import static showrunner.reports.SampleRun.bug;
import static showrunner.reports.journal.ExpectationOutcome.BROKEN;
import static showrunner.reports.journal.ExpectationOutcome.HELD;
import static showrunner.reports.journal.ExpectationOutcome.UNCHECKED;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.RunStatus;
import showrunner.reports.text.Progress;
import showrunner.reports.text.RunOutcome;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;

class StoryOutcomesTest {
    private static final Gate LENIENT = new Gate(Gate.FailOn.NONE, 0);
    private static final String SAVED = "\"Saved\" is shown";
    private static final String TIDY = "The list is tidy";

    private final List<String> terminal = new ArrayList<>();
    private SampleRun run;

    @BeforeEach
    void playTheFirstStep(@TempDir Path root) {
        run = new SampleRun(Workspace.open(root));
        run.journal().listen(new Progress(terminal::add, false));
        List<Step> steps = List.of(Step.of("Save it").expecting(SAVED), Step.of("Share it"), Step.of("Go back"));
        run.play(new Scenario("save", "Save", "save.md", List.of(), List.of(), steps, List.of(TIDY), List.of()));
        run.tap(0, "Save").add(new Event.StepEnded(1, 0));
    }

    @Test
    void aBrokenExpectationFailsTheStoryInEveryReportWhateverComesLater() {
        run.add(new Event.Checked(1, 0, SAVED, BROKEN, "The screen shows Oops."));
        run.add(new Event.Checked(1, 0, SAVED, HELD, "")).add(new Event.Checked(1, 2, TIDY, HELD, "It is."));
        RunSummary summary = end(RunStatus.COMPLETED, "");

        String sentence = "Step 1 expected \"Saved\" is shown. The screen shows Oops.";
        assertThat(LENIENT.exitCode(summary)).isEqualTo(1);
        assertThat(LENIENT.playedCode(summary)).isZero();
        assertThat(json(summary).get("result").asText()).isEqualTo("failed");
        assertThat(json(summary).get("expectations"))
                .hasToString("[{\"step\":1,\"text\":\"\\\"Saved\\\" is shown\",\"outcome\":\"broken\","
                        + "\"evidence\":\"The screen shows Oops.\"},"
                        + "{\"step\":3,\"text\":\"The list is tidy\",\"outcome\":\"held\",\"evidence\":\"It is.\"}]");
        assertThat(terminal).contains("     held: The list is tidy. It is.", "  failed: " + sentence);
        assertThat(new RunOutcome(summary.run()).lines())
                .contains("2 expectations: 1 held, 1 broken.", "  Save: " + sentence);
        assertThat(file("junit.xml")).content().contains("<failure type=\"expectation\"", sentence);
        assertThat(file("summary.md")).content().contains("1 scenario failed", "| broken | Save | 1 |");
        assertThat(summary.report()).content().containsSubsequence("1 failed", ">failed<", ">broken<", ">held<");
    }

    @Test
    void anExpectationThatNothingJudgedLeavesTheScenarioIncomplete() {
        run.add(new Event.Checked(1, 0, SAVED, UNCHECKED, "It needs a model."));
        RunSummary summary = end(RunStatus.COMPLETED, "");

        assertThat(LENIENT.exitCode(summary)).isEqualTo(4);
        assertThat(json(summary).get("status").asText()).isEqualTo("incomplete");
        assertThat(json(summary).get("reason").asText()).isEqualTo("""
                Step 1: could not check "Saved" is shown. It needs a model.
                Step 3: could not check The list is tidy. Nothing checked it.""");
        assertThat(file("junit.xml")).content().contains("<error type=\"incomplete\"");
    }

    @Test
    void aJournalWithNoOutcomesReadsAsItDid() {
        RunSummary summary = end(RunStatus.COMPLETED, "");

        assertThat(LENIENT.exitCode(summary)).isZero();
        assertThat(json(summary).get("expectations")).isEmpty();
        assertThat(summary.report()).content().contains("is shown").doesNotContain(">held<", ">unchecked<");
    }

    @Test
    void aStepThatCouldNotBePlayedIsNoFailureAndItsScreenIsShownAsAPicture() {
        RunSummary summary = end(RunStatus.INCOMPLETE, "No such control. Screenshot: /a b/runs/0001/screens/0a.png");

        assertThat(json(summary).get("result").asText()).isEqualTo("incomplete");
        assertThat(json(summary).get("steps").findValuesAsText("outcome"))
                .containsExactly("played", "unplayable", "not-reached");
        assertThat(terminal).contains("  2. Share it (could not be played)", "  3. Go back (not reached)");
        assertThat(summary.report())
                .content()
                .containsSubsequence("No such control.", "The story stopped here", "<svg")
                .doesNotContain("0a.png");
    }

    @Test
    void aStepAfterACrashIsBlockedByThatFinding() {
        run.find(bug("aaa", "It crashes").kind(Finding.Kind.CRASH));
        run.add(new Event.StepStopped(1, 1, "No such control.", "", null));
        RunSummary summary = end(RunStatus.INCOMPLETE, "No such control.");

        assertThat(json(summary).get("result").asText()).isEqualTo("failed");
        assertThat(json(summary).at("/steps/1/finding").asText()).isEqualTo("aaa");
        assertThat(terminal).containsSubsequence("  2. Share it", "     blocked by finding aaa");
    }

    @Test
    void aRunInProgressOrInterruptedIsNoError() {
        assertThat(RunReports.write(run.journal().folder()).report())
                .content()
                .contains("in progress", ">playing<")
                .doesNotContain("cut short", ">error<");
        assertThat(end(RunStatus.ERROR, Event.ScenarioEnded.INTERRUPTED).report())
                .content()
                .contains(">interrupted<")
                .doesNotContain(">error<");
    }

    private RunSummary end(RunStatus status, String reason) {
        return RunReports.write(run.end(status, reason).finish());
    }

    private Path file(String name) {
        return run.journal().folder().resolve(name);
    }

    private static JsonNode json(RunSummary summary) {
        return summary.json().at("/runs/0");
    }
}
