package showrunner.agents.orchestrator;

import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import showrunner.agents.confirm.BugReplay;
import showrunner.agents.confirm.Confirmation;
import showrunner.agents.detector.Detection;
import showrunner.controls.guard.ActionGuard;
import showrunner.controls.learning.StepLearning;
import showrunner.execution.ActionBudget;
import showrunner.execution.ActionExecutor;
import showrunner.execution.ActionJournal;
import showrunner.execution.DeviceSession;
import showrunner.execution.Replayer;
import showrunner.execution.Unplayable;
import showrunner.language.Vocabulary;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;
import showrunner.trace.ActionContext;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/**
 * One play on one device, for whatever drives it: a story, an exploration or a search. It connects the device to the
 * play's {@link ActionExecutor}, agents and findings. {@link PlayLifecycle} opens and closes it.
 */
public final class PlaySession implements AutoCloseable {
    private final RunContext run;
    private final DeviceSession device;
    private final int play;
    private final Scenario scenario;
    private final Consumer<PlaySession> setup;
    private final Agents agents;
    private final ActionGuard guard;
    private final ActionBudget budget;
    private final ActionJournal journal;
    private final Detection detection;
    private final ActionExecutor executor;
    private final FindingRecorder recorder;
    private final StepLearning learning;

    /** @param setup plays the setup on an app that has just been launched */
    PlaySession(RunContext run, DeviceSession device, int play, Scenario scenario, Consumer<PlaySession> setup) {
        this.run = run;
        this.device = device;
        this.play = play;
        this.scenario = scenario;
        this.setup = setup;
        RunSettings settings = run.settings();
        this.agents = run.agents(scenario, play);
        this.guard = new ActionGuard(settings.avoid(), device.info().disposable(), agents.riskJudge());
        this.budget = new ActionBudget(settings.maxActions(), settings.timeout(), InstantSource.system(), run::stopped);
        this.journal = new ActionJournal(run.journal(), play);
        this.detection = run.detection(play, scenario, device.info(), agents.detector());
        this.executor = new ActionExecutor(device, guard, budget, journal, trace -> {
            detection.acted(trace, journal.lastAction());
            run.acted(trace);
        });
        this.recorder = new FindingRecorder(run, device.info(), play, scenario, detection);
        var recalling = new StepLearning.RecallDevice(
                device::trace, device::view, (move, context) -> new Replayer(executor).make(move, context, false));
        this.learning = new StepLearning(run.resources().learning(), recalling, run.journal(), play);
    }

    public RunContext runContext() {
        return run;
    }

    public DeviceSession device() {
        return device;
    }

    public int play() {
        return play;
    }

    public Scenario scenario() {
        return scenario;
    }

    public ActionExecutor executor() {
        return executor;
    }

    public ActionGuard guard() {
        return guard;
    }

    public ActionBudget budget() {
        return budget;
    }

    public Detection detection() {
        return detection;
    }

    public FindingRecorder recorder() {
        return recorder;
    }

    public View view() {
        return device.view();
    }

    public Trace trace() {
        return device.trace();
    }

    /** The number in the journal of the latest action. */
    public int lastAction() {
        return journal.lastAction();
    }

    public void note(Level level, String text) {
        journal.note(level, text);
    }

    /** Starts the app afresh and plays the setup. The transition tells what the launch did. */
    public Transition restart() {
        budget.checkStopped();
        Transition launch = device.launch();
        if (!launch.fatal()) {
            setUp(launch);
        }
        return launch;
    }

    /** Starts afresh and makes the moves again, off the record. False if one of them could not be made. */
    public boolean restore(List<Move> moves) {
        restart();
        return new Replayer(executor).replay(moves, Replayer.OFF_RECORD);
    }

    /** @param contexts gives the context of each move that is made again */
    public BugReplay bugReplay(Function<Move, ActionContext> contexts) {
        return new BugReplay(executor, this::restart, contexts, run.checks(device.info()));
    }

    /** It leaves the app in no particular state. */
    public Confirmation confirmation(int shrinkActions) {
        return new Confirmation(
                bugReplay(move -> Replayer.OFF_RECORD),
                agents.sceptic(),
                new SubStepLoop(executor, agents.player())::experiment,
                device.wipes(),
                shrinkActions);
    }

    StepLearning learning() {
        return learning;
    }

    /** Keeps the steps that came after the last thing that did not hold. */
    void learn() {
        var failed =
                detection.sightings().stream().filter(seen -> seen.suspicion().contextual());
        learning.keep(failed.mapToInt(seen -> seen.step()).max().orElse(-1));
    }

    /** Takes it from the first launch, which the journal has been told of. */
    void begin(Transition launch) {
        journal.ran(device.code());
        if (launch.fatal()) {
            journal.write(launch);
            detection.acted(new Trace(List.of(launch)), journal.lastAction());
            throw new Unplayable(RunStatus.INCOMPLETE, "The app crashed as it started.");
        }
        setUp(launch);
        budget.restartClock();
    }

    @Override
    public void close() {
        detection.close();
    }

    /** A story that begins by allowing or denying a permission must still find its prompt. */
    void awaitStart(Transition launch) {
        Scenario first = Objects.requireNonNullElse(run.settings().setup(), scenario);
        executor.awaitStart(
                launch, first.steps().stream().limit(1).anyMatch(step -> Vocabulary.PERMISSION.occursIn(step.text())));
        run.settings().avoid().notice(view());
        device.beginTrace();
    }

    private void setUp(Transition launch) {
        awaitStart(launch);
        setup.accept(this);
        device.beginTrace();
    }
}
