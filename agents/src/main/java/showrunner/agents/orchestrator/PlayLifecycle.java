package showrunner.agents.orchestrator;

import java.time.InstantSource;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import showrunner.agents.confirm.Confirmation;
import showrunner.device.Device;
import showrunner.device.DeviceException;
import showrunner.device.DeviceInfo;
import showrunner.execution.DeviceSession;
import showrunner.execution.Unplayable;
import showrunner.graph.GraphException;
import showrunner.prompts.BudgetExceededException;
import showrunner.prompts.ModelException;
import showrunner.prompts.UnusableAnswerException;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;
import showrunner.trace.Transition;

/** Opens each play of one device, lets a script drive it, and closes it so that the journal is whole however it ended. */
public final class PlayLifecycle {
    /** Drives a play to its end, or throws {@link Unplayable}. */
    public interface Script {
        void play(PlaySession session);
    }

    /** @param cause what ended it, if that concerns the plays still to come: a lost device, a model's failure */
    public record Ending(
            int play,
            RunStatus status,
            String reason,
            @Nullable RuntimeException cause) {}

    private final RunContext run;
    private final DeviceSession device;
    private final SetupPlayer setup = new SetupPlayer();

    public PlayLifecycle(RunContext run, Device device) {
        this.run = run;
        this.device = new DeviceSession(
                device, run.settings().secrets(), run.settings().reset(), InstantSource.system());
    }

    public DeviceInfo device() {
        return device.info();
    }

    /** A play whose device is lost is journaled as abandoned, so that another device can take it over. */
    public Ending perform(Scenario scenario, Script script) {
        int play = run.nextPlay();
        Journal journal = run.journal();
        Transition launch;
        try {
            launch = device.launch();
        } catch (DeviceException | CancellationException e) {
            journal.append(new Event.ScenarioStarted(play, scenario, device.info(), null));
            return end(failed(play, e));
        }
        journal.append(new Event.ScenarioStarted(
                play, scenario, device.info(), journal.store(launch.after().screen())));
        try (var session = new PlaySession(run, device, play, scenario, setup)) {
            Ending ending;
            try {
                ending = playAndConfirm(session, launch, script);
            } finally {
                uninterrupted(session.recorder()::finish);
            }
            return end(ending);
        }
    }

    private Ending playAndConfirm(PlaySession session, Transition launch, Script script) {
        int play = session.play();
        Ending ending = attempt(play, () -> {
            session.begin(launch);
            script.play(session);
        });
        // What was seen before a step proved unplayable still deserves its confirmation.
        if (!(ending.cause() instanceof DeviceException) && !run.stopped()) {
            Confirmation confirmation = session.confirmation(run.settings().shrinkActions());
            ending = graver(ending, attempt(play, session.detection()::finish));
            ending = ending.status() == RunStatus.COMPLETED ? attempt(play, session::learn) : ending;
            ending = graver(ending, attempt(play, () -> session.recorder().confirm(confirmation)));
        }
        return ending;
    }

    private Ending attempt(int play, Runnable part) {
        try {
            part.run();
            return new Ending(play, RunStatus.COMPLETED, "", null);
        } catch (Unplayable | DeviceException | ModelException | GraphException | CancellationException e) {
            return failed(play, e);
        }
    }

    private Ending failed(int play, RuntimeException failure) {
        String reason = String.valueOf(failure.getMessage());
        if (run.stopped()) {
            return new Ending(play, RunStatus.ERROR, Event.ScenarioEnded.INTERRUPTED, null);
        }
        if (failure instanceof Unplayable unplayable) {
            return new Ending(play, unplayable.status(), reason, null);
        }
        if (failure instanceof UnusableAnswerException) {
            return new Ending(play, RunStatus.INCOMPLETE, reason, null);
        }
        RunStatus status = failure instanceof BudgetExceededException ? RunStatus.SKIPPED : RunStatus.ERROR;
        return new Ending(play, status, reason, failure);
    }

    private static Ending graver(Ending first, Ending second) {
        boolean firstStands =
                first.cause() != null || (first.status() != RunStatus.COMPLETED && second.cause() == null);
        return firstStands ? first : second;
    }

    private Ending end(Ending ending) {
        uninterrupted(() -> run.journal()
                .append(
                        ending.cause() instanceof DeviceException
                                ? new Event.Abandoned(ending.play(), ending.reason())
                                : new Event.ScenarioEnded(ending.play(), ending.status(), ending.reason())));
        return ending;
    }

    /** A file channel closes itself when the thread that writes to it has been interrupted. */
    private static void uninterrupted(Runnable writing) {
        boolean interrupted = Thread.interrupted();
        try {
            writing.run();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
