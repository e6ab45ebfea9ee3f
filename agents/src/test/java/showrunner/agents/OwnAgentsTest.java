package showrunner.agents;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.agents.detector.Judgement;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.TestRuns;
import showrunner.agents.planner.Plan;
import showrunner.agents.planner.SubStep;
import showrunner.agents.player.Choice;
import showrunner.checks.Check;
import showrunner.checks.Suspicion;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.reports.journal.Run;
import showrunner.trace.Moves;

class OwnAgentsTest {
    @TempDir
    Path workspace;

    @Test
    void aUsersPlannerPlayerAndDetectorTakeTheirParts() {
        Options options = TestRuns.on(workspace, new NotesApp())
                .planner(scenario -> situation ->
                        situation.plans().isEmpty() ? Plan.play(List.of(SubStep.of("Groceries")), "") : Plan.done(""))
                .player(scenario -> attempt ->
                        new Choice.Act(Moves.tap(attempt.view().rows().get(0), attempt.view()), true))
                .detector(scenario -> (trace, brief) -> new Judgement(
                        "",
                        List.of(),
                        List.of(new Judgement.ExpectationRuling(
                                brief.expectations().get(0), ExpectationOutcome.BROKEN, "It is plain.")),
                        List.of(),
                        List.of()));

        Run run = TestRuns.run(options, "Surprise me => it sparkles");

        assertThat(TestRuns.sentences(run)).containsExactly("Tap \"Groceries\"");
        assertThat(run.plays().get(0).expectations(ExpectationOutcome.BROKEN)).hasSize(1);
    }

    @Test
    void aUsersCheckIsConfirmedLikeAnyOther() {
        var wording = new Suspicion.Wording("Pin is offered", "No Pin.", "Pin.");
        Check noPin = trace -> trace.last().after().shows("Pin")
                ? List.of(Suspicion.of("no-pin", trace.last().after(), "", 0.7, wording))
                : List.of();

        Run run = TestRuns.run(TestRuns.on(workspace, new NotesApp()).check(noPin), "Tap \"Groceries\"");

        assertThat(run.findings()).singleElement().matches(Finding::confirmed);
    }

    @Test
    void aStoryThatABugBlocksNamesTheFinding() {
        Run run = TestRuns.run(
                TestRuns.on(workspace, new NotesApp(Fault.NEW_NOTE_NOT_LISTED)),
                "Tap \"Add note\"; Type \"Dentist\" into \"Title\"; Tap \"Save\"; Tap \"Dentist\"");

        assertThat(run.plays().get(0).steps().get(3).finding())
                .isEqualTo(run.findings().get(0).id());
    }
}
