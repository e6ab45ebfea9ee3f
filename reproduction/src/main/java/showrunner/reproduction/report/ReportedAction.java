package showrunner.reproduction.report;

import showrunner.controls.matching.Goal;
import showrunner.language.StepAction;
import showrunner.reports.journal.Event;

/**
 * One action that a report asks for.
 *
 * @param step the sequence's step that it came from, from 0; {@link Event#NONE} for a precondition, which may be passed
 *     over at no loss
 */
public record ReportedAction(Goal goal, int step) {
    public StepAction action() {
        return goal.action();
    }

    /** Whether it needs a control, as a tap does and a rotation does not. */
    public boolean aimed() {
        return switch (action().verb()) {
            case TAP, LONG_TAP, DOUBLE_TAP, INPUT -> true;
            default -> false;
        };
    }

    /** Whether a failure can be said to come after the steps though this one was not played. */
    public boolean dispensable() {
        return step == Event.NONE
                || switch (action().verb()) {
                    case WAIT, LAUNCH, SCROLL -> true;
                    default -> false;
                };
    }
}
