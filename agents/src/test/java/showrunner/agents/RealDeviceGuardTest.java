package showrunner.agents;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.agents.confirm.BugReplay;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.TestRuns;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.orchestrator.RememberedPlay;
import showrunner.agents.orchestrator.ScenarioRunner;
import showrunner.device.Action;
import showrunner.device.DeviceInfo;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.Run;
import showrunner.scenarios.Scenario;
import showrunner.trace.View;
import showrunner.trace.fake.Sketch;

class RealDeviceGuardTest {
    private static final String DELETE = "Open \"Groceries\"; Tap \"Delete\"; Tap \"OK\"";

    @TempDir
    Path workspace;

    @Test
    void aWrittenDeleteIsMadeOnceAndNotAgainToConfirmItsFinding() {
        var phone = new Phone(Fault.DELETED_NOTE_STAYS);

        Run run = TestRuns.run(TestRuns.on(workspace, phone).reset(true), DELETE);

        assertThat(run.findings()).singleElement().matches(finding -> !finding.confirmed());
        assertThat(phone.touched).containsOnlyOnce("Delete", "OK");
    }

    @Test
    void aReplayMakesWhatTheUsersOwnStoryAskedFor() {
        Run run = TestRuns.run(
                TestRuns.on(workspace, new Phone(Fault.DELETED_NOTE_STAYS)).reset(true), DELETE);

        var again = new Showrunner(TestRuns.on(workspace, new Phone(Fault.DELETED_NOTE_STAYS))
                        .reset(true))
                .replay(run.findings().get(0).id());

        assertThat(again.outcome()).isEqualTo(BugReplay.Outcome.STILL_THERE);
    }

    @Test
    void aStrangersStepsDeleteNothing() {
        var phone = new Phone();
        Scenario report = TestRuns.scenario("report", DELETE);

        new Showrunner(TestRuns.on(workspace, phone).reset(true))
                .produce(
                        "reproduce",
                        open -> open.firstDevice()
                                .perform(
                                        report,
                                        session -> ScenarioRunner.ofUntrusted(session, report, Phase.STORY)
                                                .play(RememberedPlay.NONE, Diversion.NONE)));

        assertThat(phone.touched).contains("Groceries").doesNotContain("Delete", "OK");
    }

    private static final class Phone extends NotesApp {
        private final List<String> touched = new ArrayList<>();

        Phone(Fault... faults) {
            super(faults);
        }

        @Override
        public DeviceInfo info() {
            return new DeviceInfo("phone", Sketch.APP, "1.0", false);
        }

        @Override
        public void perform(Action action) {
            Optional.ofNullable(action.at())
                    .flatMap(View.of(capture())::at)
                    .ifPresent(control -> touched.add(control.label()));
            super.perform(action);
        }
    }
}
