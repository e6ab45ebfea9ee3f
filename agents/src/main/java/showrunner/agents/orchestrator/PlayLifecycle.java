package showrunner.agents.orchestrator;

import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import showrunner.agents.detector.Detection;
import showrunner.device.DeviceException;
import showrunner.device.DeviceInfo;
import showrunner.graph.GraphException;
import showrunner.prompts.BudgetExceededException;
import showrunner.prompts.ModelException;
import showrunner.prompts.UnusableAnswerException;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;
import showrunner.trace.Transition;

/** Opens a play, lets a script drive it, and closes it so that the journal is whole however it ended. */
public final class PlayLifecycle {
    /** Drives a play to its end, or throws {@link Unplayable}. */
    public interface Script {
        void play(PlaySession session);
    }

    /**
     * @param cause what ended it, if that concerns the plays still to come: a lost device, a model's failure
     */
    public record Ending(
            int play,
            RunStatus status,
            String reason,
            @Nullable RuntimeException cause) {}

    private final DeviceSession deviceSession;
    private final Journal journal;

    public PlayLifecycle(DeviceSession deviceSession) {
        this.deviceSession = deviceSession;
        this.journal = deviceSession.runContext().journal();
    }

    /** A play whose device is lost is journaled as abandoned, so that another device can take it over. */
    public Ending perform(Scenario scenario, Script script) {
        RunContext runContext = deviceSession.runContext();
        int play = runContext.nextPlay();
        DeviceInfo device = deviceSession.stage().info();
        Transition launch;
        try {
            launch = deviceSession.launch();
        } catch (DeviceException | CancellationException e) {
            journal.append(new Event.ScenarioStarted(play, scenario, device, null));
            return end(failed(play, e));
        }
        journal.append(new Event.ScenarioStarted(
                play, scenario, device, journal.store(launch.after().screen())));
        try (Detection detection = runContext.detection(play, scenario, device)) {
            var session = new PlaySession(deviceSession, play, scenario, detection);
            Ending ending;
            try {
                ending = playAndConfirm(session, launch, script);
            } finally {
                uninterrupted(session::writeRest);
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
        if (!(ending.cause() instanceof DeviceException)
                && !deviceSession.runContext().stopped()) {
            ending = graver(ending, attempt(play, session.detection()::finish));
            ending = graver(ending, attempt(play, session::confirm));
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
        if (deviceSession.runContext().stopped()) {
            return new Ending(play, RunStatus.ERROR, "The run was interrupted.", null);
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
        uninterrupted(() -> journal.append(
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
