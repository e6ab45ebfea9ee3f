package showrunner.agents.revisit;

import org.jspecify.annotations.Nullable;
import showrunner.agents.confirm.BugReplay;
import showrunner.agents.confirm.Probe;
import showrunner.agents.orchestrator.DeviceSession;
import showrunner.agents.orchestrator.PlayLifecycle;
import showrunner.agents.orchestrator.Unplayable;
import showrunner.agents.suite.BadRunException;
import showrunner.device.DeviceInfo;
import showrunner.reports.RunSummary;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;

/** Plays a finding's actions again, to tell whether its bug is still there. */
public final class Replay {
    /** @param obstacle what blocked it, or empty */
    public record Result(Finding finding, BugReplay.Outcome outcome, String obstacle, RunSummary summary) {}

    private final Finding finding;
    private BugReplay.@Nullable Result seen;

    public Replay(Finding finding) {
        this.finding = finding;
    }

    public void play(DeviceSession deviceSession) {
        DeviceInfo device = deviceSession.stage().info();
        if (!finding.app().isEmpty() && !finding.app().equals(device.app())) {
            throw new BadRunException(
                    "The finding " + finding.id() + " is of " + finding.app() + ", and --app is " + device.app() + ".");
        }
        Scenario scenario = Scenario.of(finding.id(), "Replay: " + finding.summary(), finding.steps());
        new PlayLifecycle(deviceSession).perform(scenario, session -> {
            BugReplay.Result result = session.bugReplayOnRecord().play(finding.moves(), Probe.of(finding), true);
            seen = result;
            switch (result.outcome()) {
                case BLOCKED ->
                    throw new Unplayable(RunStatus.INCOMPLETE, "The replay is blocked: " + result.obstacle() + ".");
                case GONE -> deviceSession.runContext().findings().markFixed(finding.id());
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
}
