package showrunner.agents.player;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import showrunner.controls.matching.ControlMatcher;
import showrunner.controls.matching.Goal;
import showrunner.controls.matching.PlausibleValue;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.language.StepAction;
import showrunner.language.Vocabulary;
import showrunner.trace.Moves;
import showrunner.trace.View;

/** Gives a value to whatever takes it: a field, the dialog behind a setting, or a list of options. */
final class Typist {
    private final ControlMatcher matcher;
    private final PlausibleValue plausible = new PlausibleValue();

    Typist(ControlMatcher matcher) {
        this.matcher = matcher;
    }

    /** Empty when nothing on the screen clearly takes the value. */
    Optional<Choice> type(Goal goal, Attempt attempt) {
        View view = attempt.view();
        StepAction action = goal.action();
        List<Control> fields = fields(view);
        List<ControlMatcher.Match> ranked = matcher.rank(goal, view, attempt.trace());
        Optional<Control> named = ranked.stream()
                .filter(match -> fields.contains(match.control()) && match.score() >= ControlMatcher.FAIR)
                .filter(match -> match.score() >= ranked.get(0).score() - 0.25)
                .map(ControlMatcher.Match::control)
                .findFirst();
        if (named.isPresent()) {
            return Optional.of(fill(named.get(), action, view));
        }
        boolean opened = attempt.transitions().stream().anyMatch(transition -> transition.kind() == ActionKind.TAP);
        boolean only = fields.size() == 1 && (view.overlay() || Vocabulary.SEARCHING.is(action.verbWord()));
        if (!fields.isEmpty() && (namesNoField(action) || only || (opened && view.overlay()))) {
            return typeAnywhere(goal, attempt);
        }
        String value = action.value();
        if (opened && value != null && view.overlay()) {
            Optional<Choice> option = matcher.best(goal.calling(value), view, attempt.trace(), 0.7)
                    .map(match -> new Choice.Act(Moves.tap(match.control(), view), true));
            if (option.isPresent()) {
                return option;
            }
        }
        return opener(goal, attempt).map(control -> new Choice.Act(Moves.tap(control, view), false));
    }

    /** Types into the field that a user would take when the step names none that is there. */
    Optional<Choice> typeAnywhere(Goal goal, Attempt attempt) {
        List<Control> fields = fields(attempt.view());
        boolean clearing = "".equals(goal.action().value());
        return fields.stream()
                .filter(field -> fields.size() == 1
                        || namesNoField(goal.action())
                        || field.label().isBlank())
                .min(Comparator.comparing((Control field) -> field.value().isEmpty() == clearing)
                        .thenComparing(field -> !field.has(Node.Flag.FOCUSED)))
                .map(field -> fill(field, goal.action(), attempt.view()));
    }

    /** The button that brings the field up: the setting's own row, or "Search" and "Rename" for those verbs. */
    private Optional<Control> opener(Goal goal, Attempt attempt) {
        String verb = goal.action().verbWord();
        boolean telling = Vocabulary.SEARCHING.is(verb) || Vocabulary.EDITING.is(verb);
        return Stream.concat(telling ? Stream.of(goal.calling(verb)) : Stream.empty(), Stream.of(goal))
                .flatMap(sought -> matcher.best(sought, attempt.view(), attempt.trace(), 0.72).stream())
                .map(ControlMatcher.Match::control)
                .filter(control -> View.touchable(control) && !attempt.tried(ActionKind.TAP, control))
                .findFirst();
    }

    private Choice fill(Control field, StepAction action, View view) {
        String value = Objects.requireNonNullElseGet(action.value(), () -> plausible.forField(field, action.text()));
        return new Choice.Act(Moves.input(field, value, view), true);
    }

    private static boolean namesNoField(StepAction action) {
        return action.target().isBlank() || Vocabulary.FIELD.is(action.target());
    }

    private static List<Control> fields(View view) {
        return view.usable()
                .filter(control -> control.role() == Control.Role.FIELD)
                .toList();
    }
}
