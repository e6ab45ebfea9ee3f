package showrunner.agents.player;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import showrunner.agents.planner.SubStep;
import showrunner.controls.guard.AvoidList;
import showrunner.controls.matching.ControlMatcher;
import showrunner.controls.matching.Dialogs;
import showrunner.controls.matching.Gestures;
import showrunner.controls.matching.Goal;
import showrunner.controls.navigation.Navigator;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Direction;
import showrunner.device.Node;
import showrunner.language.Polarity;
import showrunner.language.StepAction;
import showrunner.language.StepParser;
import showrunner.language.Verb;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Plays with no model: it matches the sub-step's words to a control, and searches when there is no match in sight. */
public final class BuiltinPlayer implements Player {

    private final StepParser parser;
    private final ControlMatcher matcher;
    private final Typist typist;
    private final ScreenSearch screenSearch;
    private final AppSearch appSearch;

    public BuiltinPlayer(StepParser parser, ControlMatcher matcher, Navigator navigator, AvoidList avoid) {
        this.parser = parser;
        this.matcher = matcher;
        this.typist = new Typist(matcher);
        this.screenSearch = new ScreenSearch(matcher, avoid);
        this.appSearch = new AppSearch(matcher, navigator, avoid);
    }

    @Override
    public Choice choose(Attempt attempt) {
        SubStep subStep = attempt.subStep();
        Optional<StepAction> parsed = Optional.ofNullable(subStep.parsed())
                .or(() -> parser.parse(subStep.text()).stream().findFirst());
        if (parsed.isEmpty()) {
            return new Choice.Stuck("No action was found in " + Words.quote(subStep.text()) + ".");
        }
        StepAction action = parsed.get();
        Optional<Choice> own = ownSwitch(action, attempt.view());
        if (own.isPresent()) {
            return own.get();
        }
        Goal goal = Goal.of(action);
        ActionKind kind = ActionKind.valueOf(action.verb().name());
        return switch (kind) {
            case TAP, LONG_TAP, DOUBLE_TAP -> touch(kind, goal, attempt).orElseGet(() -> search(goal, attempt));
            case INPUT -> typist.type(goal, attempt).orElseGet(() -> search(goal, attempt));
            case SCROLL -> scroll(goal, attempt);
            case SWIPE -> swipe(goal, attempt);
            default -> last(Gestures.of(kind, action, attempt.view()));
        };
    }

    /** The moves by which the app map leads from the view to what a step names; empty if it is here or unknown. */
    public List<String> knownPath(String step, View view) {
        return parser.parse(step).stream()
                .limit(1)
                .map(Goal::of)
                .filter(goal -> matcher.best(goal, view, Trace.EMPTY, ControlMatcher.SURE)
                        .isEmpty())
                .flatMap(goal -> appSearch.path(goal, view, way -> true).stream())
                .map(way -> way.move().sentence())
                .toList();
    }

    /** "Turn on WiFi" is about the device, unless the app shows a switch of that name. */
    private static Optional<Choice> ownSwitch(StepAction action, View view) {
        String words = Words.plain(action.text());
        boolean condition = action.verb() == Verb.AIRPLANE_MODE || action.verb() == Verb.DARK_MODE;
        if (!condition || words.matches(".*\\b(?:device|system|phone)\\b.*")) {
            return Optional.empty();
        }
        boolean on = !words.matches(".*\\b(?:off|disable|deactivate)\\b.*");
        return view.withRole(Control.Role.TOGGLE)
                .filter(toggle -> !Words.plain(toggle.label()).matches("on|off|") && Words.holds(words, toggle.label()))
                .findFirst()
                .map(toggle -> toggle.has(Node.Flag.CHECKED) == on ? new Choice.Done() : last(Moves.tap(toggle, view)));
    }

    private Optional<Choice> touch(ActionKind kind, Goal goal, Attempt attempt) {
        View view = attempt.view();
        if (goal.confirms()) {
            return Dialogs.agreeing(view)
                    .map(button -> last(Moves.tap(button, view)))
                    .or(() -> Optional.of(new Choice.Done()));
        }
        if (goal.manner() == Goal.Manner.GO && arrived(goal, attempt)) {
            return Optional.of(new Choice.Done());
        }
        Integer position = goal.position();
        return matcher.best(goal, view, attempt.trace(), ControlMatcher.SURE)
                .map(ControlMatcher.Match::control)
                .or(() -> position == null || goal.manner() == Goal.Manner.COMMAND
                        ? Optional.empty()
                        : ControlMatcher.rowAt(position, view))
                .map(control -> finish(kind, goal, control, view));
    }

    /** A screen may bear the name of one of its own entries, which is then what the step means. */
    private boolean arrived(Goal goal, Attempt attempt) {
        View view = attempt.view();
        return !view.overlay()
                && matcher.score(goal, view.name()) >= ControlMatcher.SURE
                && matcher.best(goal, view, attempt.trace(), ControlMatcher.SURE)
                        .filter(match -> match.control().role() == Control.Role.ITEM)
                        .isEmpty();
    }

    private Choice finish(ActionKind kind, Goal goal, Control control, View view) {
        Polarity wanted = goal.action().polarity();
        Control toggle = view.withRole(Control.Role.TOGGLE)
                .filter(inside -> wanted != Polarity.NONE && control.bounds().contains(inside.bounds()))
                .findFirst()
                .orElse(control);
        if (wanted != Polarity.NONE
                && toggle.has(Node.Flag.CHECKABLE)
                && toggle.has(Node.Flag.CHECKED) == (wanted == Polarity.ON)) {
            return new Choice.Done();
        }
        if (View.touchable(toggle) && !toggle.has(Node.Flag.ENABLED) && goal.manner() != Goal.Manner.TOUCH) {
            return new Choice.Stuck(Moves.name(toggle, view) + " is disabled.");
        }
        return last(Moves.touch(kind, toggle, view));
    }

    private Choice search(Goal goal, Attempt attempt) {
        if (!attempt.view().readable()) {
            return attempt.transitions().size() < 2
                    ? leading(Moves.waitFor(Duration.ofSeconds(1)))
                    : new Choice.Stuck("The screen's controls cannot be read; only a model can play from the picture.");
        }
        if (attempt.refusals().size() > 1) {
            return new Choice.Stuck(attempt.refusals().get(0) + ".");
        }
        Optional<Move> step = appSearch.straightThere(goal, attempt).or(() -> screenSearch.next(goal, attempt));
        if (step.isPresent()) {
            return leading(step.get());
        }
        Optional<Choice> fair = settleFor(goal, attempt);
        return fair.or(() -> appSearch.next(goal, attempt).map(BuiltinPlayer::leading))
                .orElseGet(() -> new Choice.Stuck("Nothing like " + Words.quote(goal.wanted()) + " was found."));
    }

    /** A fair match counts only on the screen where the search began, and never on a control that destroys. */
    private Optional<Choice> settleFor(Goal goal, Attempt attempt) {
        View view = attempt.view();
        boolean home = attempt.transitions().isEmpty()
                || attempt.transitions().get(0).before().id().equals(view.id());
        if (goal.action().verb() == Verb.INPUT) {
            return home ? typist.typeAnywhere(goal, attempt) : Optional.empty();
        }
        ActionKind kind = ActionKind.valueOf(goal.action().verb().name());
        boolean quoted = Words.quoted(goal.action().text()).contains(goal.wanted());
        return matcher.best(goal, view, attempt.trace(), ControlMatcher.FAIR)
                .map(ControlMatcher.Match::control)
                .filter(control -> home && !attempt.subStep().roaming())
                .filter(control -> !quoted || Words.holds(control.label(), goal.wanted()))
                .filter(control -> View.touchable(control) || goal.manner() == Goal.Manner.TOUCH)
                .filter(control -> !Vocabulary.RISKY.begins(control.label())
                        || Vocabulary.RISKY.occursIn(goal.action().text()))
                .map(control -> finish(kind, goal, control, view));
    }

    private Choice scroll(Goal goal, Attempt attempt) {
        View view = attempt.view();
        StepAction action = goal.action();
        boolean toEnd = Vocabulary.END.occursIn(action.text());
        boolean toTarget = !toEnd
                && !action.target().isBlank()
                && Words.plain(action.text()).matches(".* (?:to|until) .*");
        List<Transition> transitions = attempt.transitions();
        boolean ended = !transitions.isEmpty()
                && !transitions.get(transitions.size() - 1).changed();
        if (ended
                || (toTarget
                        && (view.shows(action.target())
                                || matcher.best(goal, view, attempt.trace(), ControlMatcher.SURE)
                                        .isPresent()))) {
            return new Choice.Done();
        }
        Move move = Moves.scroll(
                Gestures.direction(action, Direction.DOWN), view.mainList().orElse(null), view);
        return new Choice.Act(move, !(toEnd || toTarget) || transitions.size() >= ScreenSearch.MOST_SCROLLS);
    }

    private Choice swipe(Goal goal, Attempt attempt) {
        View view = attempt.view();
        Integer position = goal.position();
        Optional<Control> target = matcher.best(goal, view, attempt.trace(), ControlMatcher.FAIR)
                .map(ControlMatcher.Match::control)
                .or(() -> position == null ? Optional.empty() : ControlMatcher.rowAt(position, view));
        if (target.isEmpty() && !Words.quoted(goal.action().text()).isEmpty()) {
            return new Choice.Stuck("Nothing like " + Words.quote(goal.wanted()) + " was found.");
        }
        return last(Moves.swipe(Gestures.direction(goal.action(), Direction.LEFT), target.orElse(null), view));
    }

    private static Choice last(Move move) {
        return new Choice.Act(move, true);
    }

    private static Choice leading(Move move) {
        return new Choice.Act(move, false);
    }
}
