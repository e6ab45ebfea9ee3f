package showrunner.agents.reproduce.search;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import showrunner.agents.orchestrator.Performance;
import showrunner.agents.reproduce.options.Option;
import showrunner.agents.reproduce.report.Account;
import showrunner.agents.reproduce.report.Lead;
import showrunner.agents.reproduce.symptom.Headway;
import showrunner.agents.stage.Beat;
import showrunner.agents.stage.Cue;
import showrunner.agents.stage.Moves;
import showrunner.agents.stage.Refusal;
import showrunner.agents.stage.Take;
import showrunner.agents.stage.View;
import showrunner.agents.words.Vocabulary;
import showrunner.device.ActionKind;
import showrunner.device.DeviceException;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Phase;

/** Makes a search's moves on the device, within its bounds and off the record, and watches for the failure. */
public final class Walker {
    private static final int MOST_REPEATS = 60;
    private static final int MOST_DEVICE_FAILURES = 5;

    /** What came of an option. */
    enum Effect {
        SOME,
        NONE,
        DEAD_END
    }

    /** Is shown the take after each option. */
    public interface Lookout {
        /**
         * It may use the device, and must then say that the episode is over.
         *
         * @param fatal whether the app has just crashed or frozen
         * @return whether the episode can go on
         */
        boolean look(Take take, Headway headway, boolean fatal);

        /** Whether there is no more need to search. */
        boolean satisfied();
    }

    private final Performance performance;
    private final Lookout lookout;
    private final Logbook logbook;
    private final Set<String> exits = new HashSet<>();
    private int deviceFailures;

    public Walker(Performance performance, Lookout lookout, Logbook logbook) {
        this.performance = performance;
        this.lookout = lookout;
        this.logbook = logbook;
    }

    View view() {
        return performance.view();
    }

    Take take() {
        return performance.take();
    }

    boolean inApp() {
        return performance.venue().stage().inApp();
    }

    /** Whether Back is known to leave the app from that screen. */
    boolean exits(String screen) {
        return exits.contains(screen);
    }

    boolean mayGoOn() {
        return !lookout.satisfied() && logbook.withinBounds();
    }

    int effort() {
        return logbook.effort().actions() + logbook.effort().episodes();
    }

    /** Starts the app afresh. False if it crashes at once, as it may on a device whose data is not wiped. */
    boolean begin(Trail trail) {
        logbook.episode();
        Beat launch = performance.restart();
        return launch.fatal()
                ? lookout.look(new Take(List.of(launch)), trail.headway(), true)
                : lookout.look(take(), trail.headway(), false);
    }

    Effect play(Option option, Trail before) {
        int start = take().size();
        try {
            if (!make(option, cue(option, before))) {
                return Effect.DEAD_END;
            }
        } catch (Refusal refused) {
            return Effect.DEAD_END;
        } catch (DeviceException e) {
            // A corner of the app that this device cannot run may have nothing to do with the report.
            if (++deviceFailures > MOST_DEVICE_FAILURES) {
                throw e;
            }
            logbook.deviceFailed(
                    e,
                    option.kind() != Option.Kind.FREE
                            && before.after(option).headway().begun());
            return Effect.DEAD_END;
        } finally {
            logbook.acted(take().size() - start);
        }
        Take take = take();
        Trail trail = before.after(option);
        boolean fatal = take.size() > start && take.last().fatal();
        boolean changed = option.moves().isEmpty() || take.since(start).stream().anyMatch(Beat::changed);
        logbook.reached(trail, take, view(), fatal);
        if (!lookout.look(take, trail.headway(), fatal)) {
            return Effect.DEAD_END;
        }
        return changed ? Effect.SOME : Effect.NONE;
    }

    /** False if a control is not there. */
    private boolean make(Option option, Cue cue) throws Refusal {
        for (Move planned : option.moves()) {
            for (int i = 0; i < (option.untilStill() ? MOST_REPEATS : 1); i++) {
                Optional<Move> move = Moves.again(planned, view());
                if (move.isEmpty()) {
                    return false;
                }
                Beat beat = performance.tryOut(move.get(), cue);
                if (take().last().fatal()) {
                    return true;
                }
                performance.production().atlas().learn(take());
                if (beat.kind() == ActionKind.BACK && take().last().kind() == ActionKind.LAUNCH) {
                    exits.add(beat.before().id());
                }
                if (!beat.changed()) {
                    break;
                }
            }
        }
        return true;
    }

    private static Cue cue(Option option, Trail trail) {
        Account account = trail.account();
        Lead lead = account.lead(trail.next()).orElse(null);
        boolean step = lead != null && !option.free();
        Cue cue = lead != null && step
                ? Cue.of(Phase.STORY, lead.step(), lead.action().text())
                : Cue.of(Phase.DETOUR, Event.NONE, "A step that the report leaves out");
        boolean asked = account.lead(trail.next() + (step ? 1 : 0))
                .filter(next -> Vocabulary.PERMISSION.occursIn(next.action().text()))
                .isPresent();
        return asked ? cue.with(Cue.Leeway.KEEP_PROMPT) : cue;
    }
}
