package showrunner.reproduction.search;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.device.ActionKind;
import showrunner.device.DeviceException;
import showrunner.execution.Refusal;
import showrunner.language.Vocabulary;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Phase;
import showrunner.reproduction.options.Option;
import showrunner.reproduction.report.ReportedAction;
import showrunner.reproduction.report.StepSequence;
import showrunner.reproduction.symptom.StepCoverage;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Makes a search's moves on the device, within its bounds and off the record, and watches for the failure. */
public final class OptionPlayer {
    private static final int MOST_REPEATS = 60;
    private static final int MOST_DEVICE_FAILURES = 5;

    /** What came of an option. */
    enum Effect {
        SOME,
        NONE,
        DEAD_END
    }

    /** Is shown the trace after each option. */
    public interface Observer {
        /**
         * It may use the device, and must then say that the episode is over.
         *
         * @param fatal whether the app has just crashed or frozen
         * @return whether the episode can go on
         */
        boolean look(Trace trace, StepCoverage coverage, boolean fatal);

        /** Whether there is no more need to search. */
        boolean satisfied();
    }

    private final PlaySession session;
    private final Observer observer;
    private final SearchLog log;
    private final Set<String> exits = new HashSet<>();
    private int deviceFailures;

    public OptionPlayer(PlaySession session, Observer observer, SearchLog log) {
        this.session = session;
        this.observer = observer;
        this.log = log;
    }

    View view() {
        return session.view();
    }

    Trace trace() {
        return session.trace();
    }

    boolean inApp() {
        return session.device().inApp();
    }

    /** Whether Back is known to leave the app from that screen. */
    boolean exits(String screen) {
        return exits.contains(screen);
    }

    boolean mayGoOn() {
        return !observer.satisfied() && log.withinBounds();
    }

    int effort() {
        return log.effort().actions() + log.effort().episodes();
    }

    /** Starts the app afresh. False if it crashes at once, as it may on a device whose data is not wiped. */
    boolean begin(StepProgress progress) {
        log.episode();
        Transition launch = session.restart();
        return launch.fatal()
                ? observer.look(new Trace(List.of(launch)), progress.coverage(), true)
                : observer.look(trace(), progress.coverage(), false);
    }

    Effect play(Option option, StepProgress before) {
        int start = trace().size();
        try {
            if (!make(option, context(option, before))) {
                return Effect.DEAD_END;
            }
        } catch (Refusal refused) {
            return Effect.DEAD_END;
        } catch (DeviceException e) {
            // A corner of the app that this device cannot run may have nothing to do with the report.
            if (++deviceFailures > MOST_DEVICE_FAILURES) {
                throw e;
            }
            log.deviceFailed(
                    e,
                    option.kind() != Option.Kind.FREE
                            && before.after(option).coverage().begun());
            return Effect.DEAD_END;
        } finally {
            log.acted(trace().size() - start);
        }
        Trace trace = trace();
        StepProgress progress = before.after(option);
        boolean fatal = trace.size() > start && trace.last().fatal();
        boolean changed =
                option.moves().isEmpty() || trace.since(start).stream().anyMatch(Transition::changed);
        log.reached(progress, trace, view(), fatal);
        if (!observer.look(trace, progress.coverage(), fatal)) {
            return Effect.DEAD_END;
        }
        return changed ? Effect.SOME : Effect.NONE;
    }

    /** False if a control is not there. */
    private boolean make(Option option, ActionContext context) throws Refusal {
        for (Move planned : option.moves()) {
            for (int i = 0; i < (option.untilStill() ? MOST_REPEATS : 1); i++) {
                Optional<Move> move = Moves.again(planned, view());
                if (move.isEmpty()) {
                    return false;
                }
                Transition transition =
                        session.executor().execute(move.get(), context.with(ActionContext.Flag.UNRECORDED));
                if (trace().last().fatal()) {
                    return true;
                }
                session.runContext().navigator().learn(trace());
                if (transition.kind() == ActionKind.BACK && trace().last().kind() == ActionKind.LAUNCH) {
                    exits.add(transition.before().id());
                }
                if (!transition.changed()) {
                    break;
                }
            }
        }
        return true;
    }

    private static ActionContext context(Option option, StepProgress progress) {
        StepSequence sequence = progress.sequence();
        ReportedAction lead = sequence.lead(progress.next()).orElse(null);
        boolean step = lead != null && !option.free();
        ActionContext context = lead != null && step
                ? ActionContext.of(Phase.STORY, lead.step(), lead.action().text())
                : ActionContext.of(Phase.DETOUR, Event.NONE, "A step that the report leaves out");
        boolean asked = sequence.lead(progress.next() + (step ? 1 : 0))
                .filter(next -> Vocabulary.PERMISSION.occursIn(next.action().text()))
                .isPresent();
        return asked ? context.with(ActionContext.Flag.KEEP_PROMPT) : context;
    }
}
