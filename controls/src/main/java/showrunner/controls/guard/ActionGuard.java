package showrunner.controls.guard;

import java.util.List;
import java.util.Optional;
import showrunner.device.Action;
import showrunner.device.Control;
import showrunner.device.ControlRef;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.trace.ActionContext;
import showrunner.trace.Transition;
import showrunner.trace.View;

/**
 * Says which moves may be made. What "avoid:" names is never touched. On a real device, nothing is bought, sent or
 * deleted unless the user's own step asks for it.
 */
public final class ActionGuard {
    private final AvoidList avoid;
    private final boolean disposable;
    private final RiskJudge judge;

    /** @param disposable whether the app's data and accounts belong to nobody */
    public ActionGuard(AvoidList avoid, boolean disposable, RiskJudge judge) {
        this.avoid = avoid;
        this.disposable = disposable;
        this.judge = judge;
    }

    /** Why the move must not be made, if so. */
    public Optional<String> objection(Move move, View view, ActionContext context) {
        Optional<String> entry = avoid.forbidding(move.action(), view);
        if (entry.isPresent()) {
            return Optional.of(move.sentence() + " is forbidden by \"avoid: " + entry.get() + "\"");
        }
        String written = context.has(ActionContext.Flag.SEARCHING) ? "" : context.written();
        boolean blind = !view.readable() && !avoid.entries().isEmpty();
        if (disposable && !blind) {
            return Optional.empty();
        }
        Risk risk = Risk.of(move.action(), view);
        if (risk != Risk.NONE && blind) {
            return judge.permits(move, view, written, avoid.entries())
                    ? Optional.empty()
                    : Optional.of(move.sentence()
                            + " may touch what \"avoid:\" lists, on a screen whose controls cannot be read");
        }
        if (risk == Risk.NONE || asksFor(written, risk, move)) {
            return Optional.empty();
        }
        boolean doubtful = risk == Risk.UNKNOWN || !written.isEmpty();
        return doubtful && judge.permits(move, view, written, List.of())
                ? Optional.empty()
                : Optional.of(move.sentence()
                        + " may buy, send or delete something on a real device, and no step asks for it now");
    }

    /** Whether a control is worth proposing for a tap that no step asks for. It costs no question to a model. */
    public boolean mayTry(Control control, View view) {
        return mayTry(Action.tap(control.touch()), view);
    }

    public boolean mayTry(Action action, View view) {
        return avoid.forbidding(action, view).isEmpty() && (disposable || mayTry(Risk.of(action, view)));
    }

    /** Likewise for a step in plain words that no user wrote. */
    public boolean mayTry(String step) {
        return disposable || mayTry(Risk.ofWords(step));
    }

    /** Whether all these moves could be made a second time. */
    public boolean mayRepeat(List<Transition> transitions) {
        return disposable
                || transitions.stream().allMatch(made -> Risk.of(made.move().action(), made.before()) == Risk.NONE);
    }

    private boolean mayTry(Risk risk) {
        return risk == Risk.NONE || (risk == Risk.UNKNOWN && !judge.equals(RiskJudge.CAUTIOUS));
    }

    private static boolean asksFor(String written, Risk risk, Move move) {
        ControlRef control = move.control();
        return !written.isEmpty()
                && (risk == Risk.UNKNOWN
                        || Risk.ofWords(written) == Risk.HARMFUL
                        || Vocabulary.CONFIRMING.occursIn(written)
                        || (control != null && Words.holds(written, control.label())));
    }
}
