package showrunner.agents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.agents.confirm.Examination;
import showrunner.agents.confirm.FindingWriter;
import showrunner.agents.detector.Sighting;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.ScriptedModel;
import showrunner.agents.fake.TestRuns;
import showrunner.agents.orchestrator.Diversion;
import showrunner.checks.Checks;
import showrunner.graph.GraphException;
import showrunner.graph.Knowledge;
import showrunner.reports.Workspace;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.trace.Trace;
import showrunner.trace.fake.Sketch;
import showrunner.trace.fake.Transitions;

/** What was seen is written down, whatever fails afterwards. */
class KeptFindingsTest {
    private static final String PIN = "Open \"Groceries\"; Tap Pin";

    @TempDir
    Path workspace;

    @Test
    void aFaultOfOurOwnLosesNoSighting() {
        var showrunner = new Showrunner(TestRuns.on(workspace, new NotesApp(Fault.PIN_CRASHES)));
        Diversion faulty = (session, step) -> {
            if (step == 1) {
                throw new IllegalStateException("ours");
            }
        };

        assertThatThrownBy(() -> showrunner.run("run", List.of(TestRuns.scenario("pin", PIN)), scenario -> faulty))
                .hasMessage("ours");
        assertThat(Workspace.look(workspace).findings().all()).hasSize(1);
    }

    @Test
    void rejudgingKeepsWhatTheChecksSawWhenTheModelFails() {
        Run played = TestRuns.run(TestRuns.on(workspace, new NotesApp(Fault.PIN_CRASHES)), PIN);
        try (var model = new ScriptedModel()) {
            model.answer("detector", request -> "401");

            Run judged = new Showrunner(model.playing(TestRuns.on(workspace)))
                    .rejudge(played.name())
                    .run();

            assertThat(TestRuns.statuses(judged)).containsExactly(RunStatus.ERROR);
            assertThat(judged.findings()).map(Finding::check).containsExactly("crash");
        }
    }

    @Test
    void rejudgingARunFromBeforeAFixIsNoRegression() {
        Run played = TestRuns.run(TestRuns.on(workspace, new NotesApp(Fault.PIN_CRASHES)), PIN);
        String id = played.findings().get(0).id();
        Workspace.look(workspace).findings().markFixed(id);

        var judge = new Showrunner(TestRuns.on(workspace));
        judge.rejudge(judge.rejudge(played.name()).run().name());

        Finding finding = Workspace.look(workspace).findings().get(id);
        assertThat(finding.status()).isEqualTo(Finding.Status.FIXED);
        assertThat(finding.regression()).isFalse();

        TestRuns.run(TestRuns.on(workspace, new NotesApp(Fault.PIN_CRASHES)), PIN);
        assertThat(Workspace.look(workspace).findings().get(id).regression()).isTrue();
    }

    @Test
    void aFindingIsWrittenThoughTheGraphHasGone() {
        var gone = (Knowledge) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Knowledge.class}, (self, method, arguments) -> {
                    throw new GraphException("gone");
                });
        Trace trace = Transitions.trace(Transitions.tap(Sketch.page("Note").button("Pin", () -> {}), "Pin"));
        var sighting =
                new Sighting(new Checks(Sketch.APP, List.of()).inspect(trace).get(0), trace, 1);
        Workspace opened = Workspace.open(workspace);

        try (Journal journal = opened.newRun()) {
            new FindingWriter(journal, opened, gone, Instant.MAX)
                    .write(
                            Examination.untried(sighting),
                            0,
                            TestRuns.scenario("pin", PIN),
                            new NotesApp().info(),
                            List.of());
        }

        assertThat(opened.findings().all()).hasSize(1);
    }
}
