package showrunner.agents.planner;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import showrunner.controls.matching.ControlMatcher;
import showrunner.controls.matching.Dialogs;
import showrunner.controls.matching.Goal;
import showrunner.device.Control;
import showrunner.language.StepAction;
import showrunner.language.StepParser;
import showrunner.language.Verb;
import showrunner.language.Words;
import showrunner.trace.View;

/**
 * Answers the dialog that a step such as "Remove the podcast" or "Sort by title" brings up. A step that only taps
 * leaves its dialog to the next, and so does one whose next step is about the dialog.
 */
final class FollowUp {
    private static final int MOST_ANSWERS = 2;

    private final StepParser parser;
    private final ControlMatcher matcher;

    FollowUp(StepParser parser, ControlMatcher matcher) {
        this.parser = parser;
        this.matcher = matcher;
    }

    Optional<SubStep> answer(Situation situation) {
        View view = situation.view();
        List<StepAction> actions = parser.parse(situation.step());
        long answered = situation.plans().stream()
                .filter(plan -> plan.subSteps().get(0).origin() == SubStep.Origin.ANSWER)
                .count();
        if (!view.overlay() || situation.transitions().isEmpty() || actions.isEmpty() || answered >= MOST_ANSWERS) {
            return Optional.empty();
        }
        Goal goal = Goal.of(actions.get(actions.size() - 1));
        boolean sets = goal.action().verb() == Verb.INPUT
                && !situation.transitions().get(0).before().overlay();
        if ((goal.manner() != Goal.Manner.COMMAND && !sets) || goal.confirms() || nextIsAbout(situation)) {
            return Optional.empty();
        }
        Optional<Control> option = answered > 0 || sets ? Optional.empty() : option(goal, view);
        boolean unfilled = view.withRole(Control.Role.FIELD)
                .anyMatch(field -> field.value().isEmpty());
        return option.or(() -> unfilled ? Optional.empty() : Dialogs.agreeing(view))
                .filter(control -> !control.label().isBlank())
                .flatMap(control ->
                        parser.parse("Tap \"" + control.label() + "\"").stream().findFirst())
                .map(SubStep::answer);
    }

    /** The choice whose words the step has, beside those of its verb. */
    private Optional<Control> option(Goal goal, View view) {
        String clause = Words.plain(goal.action().text());
        String tail = clause.replaceFirst(".* (?:by|as|to|in) ", "");
        return view.usable()
                .filter(control -> control.role() != Control.Role.BUTTON && control.role() != Control.Role.FIELD)
                .filter(control -> !tail.equals(clause) && matcher.score(tail, control.label()) >= ControlMatcher.FAIR)
                .max(Comparator.comparing(control -> matcher.score(tail, control.label())));
    }

    private boolean nextIsAbout(Situation situation) {
        View view = situation.view();
        return parser.parse(situation.next()).stream().findFirst().map(Goal::of).stream()
                .anyMatch(next -> switch (next.action().verb()) {
                    case INPUT -> view.withRole(Control.Role.FIELD).findAny().isPresent();
                    case LANDSCAPE, PORTRAIT, BACKGROUND, ENTER -> true;
                    case TAP ->
                        next.confirms()
                                || matcher.best(next, view, situation.trace(), ControlMatcher.SURE)
                                        .isPresent();
                    default -> false;
                });
    }
}
