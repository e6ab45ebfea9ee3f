package showrunner.agents.revisit;

import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import showrunner.agents.confirm.BugReplay;
import showrunner.agents.orchestrator.PlayLifecycle;
import showrunner.agents.suite.BadRunException;
import showrunner.checks.EndlessSpinnerCheck;
import showrunner.checks.expectations.ExpectationSearch;
import showrunner.checks.findings.FixProof;
import showrunner.checks.findings.SoughtBug;
import showrunner.device.DeviceInfo;
import showrunner.execution.Replayer;
import showrunner.execution.Unplayable;
import showrunner.reports.RunSummary;
import showrunner.reports.Workspace;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;
import showrunner.trace.Moves;
import showrunner.trace.Trace;

/** Plays a finding's actions again, to tell whether its bug is still there. */
public final class Replay {
    /** @param obstacle what blocked it, or empty */
    public record Result(Finding finding, BugReplay.Outcome outcome, String obstacle, RunSummary summary) {}

    private final Finding finding;
    private BugReplay.@Nullable Result seen;

    public Replay(Finding finding) {
        this.finding = finding;
    }

    public void play(PlayLifecycle lifecycle) {
        DeviceInfo device = lifecycle.device();
        if (!finding.app().isEmpty() && !finding.app().equals(device.app())) {
            throw new BadRunException(
                    "The finding " + finding.id() + " is of " + finding.app() + ", and --app is " + device.app() + ".");
        }
        Scenario scenario = Scenario.of(finding.id(), "Replay: " + finding.summary(), finding.steps());
        lifecycle.perform(scenario, session -> {
            Workspace workspace = session.runContext().workspace();
            Set<String> written = written(workspace);
            BugReplay.Result result = session.bugReplay(
                            move -> Replayer.AGAIN.writtenAs(written.contains(move.sentence()) ? move.sentence() : ""))
                    .play(finding.moves(), SoughtBug.of(finding), true);
            if (result.outcome() == BugReplay.Outcome.GONE) {
                if (finding.check().equals("blank-screen") && EndlessSpinnerCheck.loading(session.view())) {
                    // A screen that is no longer blank may take longer to load than the finding waited.
                    session.executor().attempt(Moves.waitFor(EndlessSpinnerCheck.PATIENCE), Replayer.OFF_RECORD);
                }
                Trace trace = ExpectationSearch.without(session.trace());
                result = new FixProof(
                                workspace.findings(),
                                finding.id(),
                                session.runContext().checks(device))
                        .doubt(trace, session.recorder().preconditions())
                        .map(doubt -> new BugReplay.Result(BugReplay.Outcome.BLOCKED, trace, null, doubt))
                        .orElse(result);
            }
            seen = result;
            switch (result.outcome()) {
                case BLOCKED ->
                    throw new Unplayable(RunStatus.INCOMPLETE, "The replay is blocked: " + result.obstacle() + ".");
                case GONE -> session.note(Level.INFO, "Gone: " + finding.summary());
                case STILL_THERE -> session.note(Level.INFO, "Still there: " + finding.summary());
            }
        });
    }

    public Result result(RunSummary summary) {
        BugReplay.Result result = seen;
        if (result != null) {
            return new Result(finding, result.outcome(), result.obstacle(), summary);
        }
        // An app that crashes as it starts shows its bug before any action.
        Run run = summary.run();
        boolean shown = run.events(Event.Found.class).stream()
                .anyMatch(found -> found.finding().id().equals(finding.id()));
        String reason = run.plays().stream().map(Play::reason).findFirst().orElse("");
        return shown
                ? new Result(finding, BugReplay.Outcome.STILL_THERE, "", summary)
                : new Result(finding, BugReplay.Outcome.BLOCKED, reason, summary);
    }

    /** The moves that the user's own story asked for, if the finding comes from one and its run is still there. */
    private Set<String> written(Workspace workspace) {
        return workspace.runs().stream()
                .filter(folder -> folder.endsWith(finding.run()))
                .map(Run::read)
                .filter(run -> run.start()
                        .filter(start -> start.command().equals("run"))
                        .isPresent())
                .flatMap(run -> run.events(Event.Acted.class).stream())
                .filter(acted -> acted.play() == finding.play() && acted.phase() == Phase.STORY)
                .map(acted -> acted.move().sentence())
                .collect(Collectors.toSet());
    }
}
