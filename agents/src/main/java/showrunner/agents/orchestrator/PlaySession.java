package showrunner.agents.orchestrator;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import showrunner.agents.confirm.BugReplay;
import showrunner.agents.confirm.Examination;
import showrunner.agents.detector.Detection;
import showrunner.agents.execution.Refusal;
import showrunner.agents.execution.Replayer;
import showrunner.reports.evidence.Move;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;
import showrunner.trace.ActionContext;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/**
 * One play on one device. Whatever drives it (a story, an exploration, a search) makes its moves here, and they are
 * bounded, journaled and judged. {@link PlayLifecycle} opens and closes it.
 */
public final class PlaySession {
    private final DeviceSession deviceSession;
    private final RunContext runContext;
    private final int play;
    private final Scenario scenario;
    private final Detection detection;
    private final FindingRecorder recorder;
    private Instant deadline;
    private int number;
    private int counted;
    private int ceiling = Integer.MAX_VALUE;

    PlaySession(DeviceSession deviceSession, int play, Scenario scenario, Detection detection) {
        this.deviceSession = deviceSession;
        this.runContext = deviceSession.runContext();
        this.play = play;
        this.scenario = scenario;
        this.detection = detection;
        this.recorder = new FindingRecorder(deviceSession, play, scenario, detection);
        this.deadline = runContext.clock().instant().plus(runContext.settings().timeout());
    }

    public RunContext runContext() {
        return runContext;
    }

    public DeviceSession deviceSession() {
        return deviceSession;
    }

    public int play() {
        return play;
    }

    public Scenario scenario() {
        return scenario;
    }

    public Detection detection() {
        return detection;
    }

    public View view() {
        return deviceSession.stage().view();
    }

    public Trace trace() {
        return deviceSession.stage().trace();
    }

    /** The number in the journal of the latest action. */
    public int lastAction() {
        return number;
    }

    public int actionsLeft() {
        return Math.min(runContext.settings().maxActions(), ceiling) - counted;
    }

    public boolean overdue() {
        return runContext.clock().instant().isAfter(deadline);
    }

    /**
     * Runs a part of the play that may fail without the play failing, within a bound of its own.
     *
     * @return why it broke off, if it did
     */
    public Optional<String> within(int actions, Runnable part) {
        ceiling = counted + actions;
        try {
            part.run();
            return Optional.empty();
        } catch (Unplayable e) {
            return Optional.of(actionsLeft() > 0 ? String.valueOf(e.getMessage()) : "Its actions ran out.");
        } finally {
            ceiling = Integer.MAX_VALUE;
        }
    }

    /**
     * Makes a move, then whatever it takes to have the app in front and at rest again: see {@link InterruptionHandler}.
     *
     * @return the transition of the move itself
     * @throws Unplayable when the actions or the time have run out, or the command was stopped
     */
    public Transition act(Move move, ActionContext context) throws Refusal {
        checkBounds(context);
        Transition transition = record(move, context);
        new InterruptionHandler(deviceSession.stage(), this::record).settle(transition, this::actionsLeft);
        return transition;
    }

    /** As {@link #act}, but with no journal, no judging and no bounds: for a search that keeps its own. */
    public Transition tryOut(Move move, ActionContext context) throws Refusal {
        Transition transition = unrecorded(move, context);
        new InterruptionHandler(deviceSession.stage(), this::unrecorded).settle(transition, () -> Integer.MAX_VALUE);
        return transition;
    }

    /** Records a case that the script has examined itself. Sightings of the same bug are not examined again. */
    public Finding settle(Examination found) {
        return recorder.settle(found);
    }

    /** Starts the app afresh and plays the setup. The transition tells what the launch did. */
    public Transition restart() {
        checkStopped();
        Transition launch = deviceSession.launch();
        if (!launch.fatal()) {
            setUp(launch);
        }
        return launch;
    }

    /**
     * Returns to the end of an earlier trace: starts afresh and makes its moves again, with no journal and no judging.
     *
     * @return false if one of them could not be made
     */
    public boolean restore(List<Move> moves) {
        restart();
        var replayer = new Replayer(deviceSession.stage(), this::unrecorded);
        return moves.stream().allMatch(move -> replayer.make(move, false));
    }

    /** For looking for a bug with no journal and no judging. */
    public BugReplay bugReplay() {
        return new BugReplay(
                deviceSession.stage(),
                this::restart,
                this::unrecorded,
                runContext.checks(deviceSession.stage().info()));
    }

    /** As {@link #rehearsal}, but its moves are journaled and judged. */
    public BugReplay bugReplayOnRecord() {
        return new BugReplay(
                deviceSession.stage(),
                this::restart,
                this::record,
                runContext.checks(deviceSession.stage().info()));
    }

    /**
     * Confirms and records every sighting that has not been yet. It leaves the app in no particular state.
     *
     * @return all the findings of this play
     */
    public List<Finding> confirm() {
        return recorder.confirm(bugReplay());
    }

    public void note(Level level, String text) {
        runContext.journal().append(new Event.Noted(play, level, text));
    }

    /** Makes and journals one move, with nothing after it. */
    public Transition record(Move move, ActionContext context) throws Refusal {
        checkStopped();
        Transition transition = deviceSession.stage().perform(move, context);
        counted += context.phase() == Phase.SETUP ? 0 : 1;
        journal(transition, trace());
        runContext.acted(trace());
        return transition;
    }

    /** Records the sightings that there was no chance to confirm. */
    void writeRest() {
        recorder.writeRest();
    }

    /** Takes it from the first launch, which the journal has been told of. */
    void begin(Transition launch) {
        if (launch.fatal()) {
            journal(launch, new Trace(List.of(launch)));
            throw new Unplayable(RunStatus.INCOMPLETE, "The app crashed as it started.");
        }
        setUp(launch);
        deadline = runContext.clock().instant().plus(runContext.settings().timeout());
    }

    void assume(String precondition) {
        recorder.assume(precondition);
    }

    private void setUp(Transition launch) {
        new InterruptionHandler(deviceSession.stage(), this::unrecorded).settle(launch, () -> Integer.MAX_VALUE);
        deviceSession.stage().beginTrace();
        deviceSession.setUp(
                setup -> new ScenarioRunner(this, setup, Phase.SETUP).tell(RememberedPlay.NONE, Diversion.NONE));
    }

    private Transition unrecorded(Move move, ActionContext context) throws Refusal {
        checkStopped();
        return deviceSession.stage().perform(move, context);
    }

    private void journal(Transition transition, Trace trace) {
        Journal journal = runContext.journal();
        ActionContext context = transition.context();
        journal.append(new Event.Acted(
                play,
                ++number,
                context.phase(),
                context.step(),
                context.intent(),
                transition.move(),
                journal.store(transition.before().screen()),
                journal.store(transition.after().screen()),
                transition.between().stream()
                        .map(view -> journal.store(view.screen()))
                        .toList(),
                transition.events(),
                transition.stable(),
                context.allows(ActionContext.Leeway.REMEMBERED)));
        detection.acted(trace, number);
    }

    private void checkBounds(ActionContext context) {
        RunSettings settings = runContext.settings();
        if (context.phase() == Phase.SETUP) {
            return;
        }
        if (actionsLeft() <= 0) {
            throw new Unplayable(
                    RunStatus.INCOMPLETE, "Stopped after " + settings.maxActions() + " actions. Raise --max-actions.");
        }
        if (overdue()) {
            throw new Unplayable(
                    RunStatus.INCOMPLETE,
                    "Stopped after " + settings.timeout().toSeconds() + " seconds. Raise --timeout.");
        }
    }

    private void checkStopped() {
        if (runContext.stopped()) {
            throw new CancellationException("the command was stopped");
        }
    }
}
