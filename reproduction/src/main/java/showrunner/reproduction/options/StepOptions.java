package showrunner.reproduction.options;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.controls.matching.ControlMatcher;
import showrunner.controls.matching.Dialogs;
import showrunner.controls.matching.Gestures;
import showrunner.controls.matching.Goal;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Direction;
import showrunner.device.Node;
import showrunner.language.Polarity;
import showrunner.language.StepAction;
import showrunner.language.Vocabulary;
import showrunner.reports.evidence.Move;
import showrunner.reproduction.report.ReportWords;
import showrunner.reproduction.report.ReportedAction;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.View;

/** The ways to play one step on a screen, each with how well it fits. */
public final class StepOptions {
    /** Below this a control is taken to have nothing to do with the step. */
    private static final double LEAST_FIT = 0.33;

    private static final int MOST_MATCHES = 4;
    private static final double OTHER_READING = 0.9;

    private final ControlMatcher matcher;
    private final ReportWords reportWords;
    private final Forms forms = new Forms();

    public StepOptions(ControlMatcher matcher, ReportWords reportWords) {
        this.matcher = matcher;
        this.reportWords = reportWords;
    }

    /** Best first. */
    public List<Option> of(ReportedAction lead, View view, Trace trace) {
        StepAction action = lead.action();
        List<Option> options = new ArrayList<>(as(action.verb(), lead.goal(), view, trace));
        // A tap on the setting's row brings up its field, and is a free move: the value is still to be given.
        boolean valued = action.verb() == ActionKind.INPUT && action.value() != null;
        for (ActionKind other : valued ? List.<ActionKind>of() : action.alternatives()) {
            as(other, lead.goal(), view, trace)
                    .forEach(option -> options.add(new Option(
                            option.kind(), OTHER_READING * option.promise(), option.moves(), option.untilStill())));
        }
        Set<String> seen = new HashSet<>();
        return options.stream()
                .filter(option ->
                        option.promise() >= LEAST_FIT && !option.moves().isEmpty())
                .sorted(Comparator.comparing(option -> -option.promise()))
                .filter(option -> seen.add(option.name()))
                .toList();
    }

    /** Whether the screen is already as the step would leave it: "Go to Settings" there, "Turn on" what is on. */
    public boolean done(ReportedAction lead, View view, Trace trace) {
        Goal goal = lead.goal();
        if (goal.manner() == Goal.Manner.GO && lead.aimed()) {
            return !view.overlay() && matcher.score(goal, view.name()) >= ControlMatcher.SURE;
        }
        Polarity wanted = lead.action().polarity();
        return wanted != Polarity.NONE
                && matcher.best(goal, view, trace, ControlMatcher.SURE)
                        .map(ControlMatcher.Match::control)
                        .filter(toggle -> toggle.has(Node.Flag.CHECKABLE)
                                && toggle.has(Node.Flag.CHECKED) == (wanted == Polarity.ON))
                        .isPresent();
    }

    private List<Option> as(ActionKind verb, Goal goal, View view, Trace trace) {
        StepAction action = goal.action();
        String value = Objects.requireNonNullElse(action.value(), "");
        ActionKind kind = verb;
        return switch (kind) {
            case TAP, LONG_TAP, DOUBLE_TAP -> touches(kind, goal, view, trace);
            case INPUT -> inputs(goal, view, trace);
            case SCROLL -> scrolls(action, view);
            // "Slide the month to March" sets a wheel, which also takes its value typed.
            case SWIPE ->
                value.isEmpty() || view.fields().isEmpty() ? swipes(goal, view, trace) : inputs(goal, view, trace);
            default -> List.of(step(1, Gestures.of(kind, action, view)));
        };
    }

    private List<Option> touches(ActionKind kind, Goal goal, View view, Trace trace) {
        List<Option> options = new ArrayList<>(RowOptions.touches(kind, goal, view, trace));
        matches(goal, view, trace)
                .forEach(match -> options.add(step(
                        match.score() * (kind == ActionKind.LONG_TAP && seldomHeld(match.control(), view) ? 0.6 : 1),
                        Moves.touch(kind, match.control(), view))));
        if (goal.confirms()) {
            Dialogs.agreeing(view).ifPresent(button -> options.add(step(0.9, Moves.tap(button, view))));
        }
        // A reporter's "submit" is the form's "Create".
        if (kind == ActionKind.TAP
                && Vocabulary.COMMIT.begins(goal.action().controlWords())
                && !view.fields().isEmpty()) {
            view.usable()
                    .filter(control ->
                            control.role() == Control.Role.BUTTON && Vocabulary.COMMIT.begins(control.label()))
                    .forEach(button -> options.add(step(ControlMatcher.SURE, Moves.tap(button, view))));
        }
        if (kind == ActionKind.TAP && Vocabulary.ADD.begins(goal.action().controlWords())) {
            view.usable().filter(FreeOptions::adds).forEach(button -> options.add(step(0.66, Moves.tap(button, view))));
        }
        if (view.overlay() && Vocabulary.DECLINE.is(goal.action().verbWord())) {
            options.add(step(0.6, Moves.of(ActionKind.BACK)));
        }
        return options;
    }

    /** A menu's entry takes a long press for a tap, and a button shows its name. */
    private static boolean seldomHeld(Control control, View view) {
        return !View.touchable(control)
                || (!control.has(Node.Flag.LONG_CLICKABLE)
                        && (view.overlay() || control.role() == Control.Role.BUTTON));
    }

    private List<Option> inputs(Goal goal, View view, Trace trace) {
        StepAction action = goal.action();
        String value = action.value();
        List<Control> fields = view.fields();
        List<Option> options = new ArrayList<>();
        List<ControlMatcher.Match> ranked = matcher.rank(goal, view, trace).stream()
                .filter(match -> fields.contains(match.control()))
                .toList();
        // A dialog's title names its only field.
        double unnamed = fields.size() > 1
                ? 0.42
                : action.target().isBlank()
                        ? 0.8
                        : Math.max(0.55, view.overlay() ? matcher.score(goal, view.name()) : 0);
        for (ControlMatcher.Match match : ranked) {
            Control field = match.control();
            double fit = Math.max(match.score(), unnamed + 0.15 * match.score() + aptness(field, value, trace));
            options.add(step(fit, Moves.input(field, value == null ? forms.value(field, action.text()) : value, view)));
            if (match.equals(ranked.get(0))) {
                reportWords.values().forEach(quoted -> options.add(step(0.8 * fit, Moves.input(field, quoted, view))));
            }
        }
        if (value == null) {
            options.add(new Option(Option.Kind.STEP, 0.62, forms.fill(view), false));
        } else if (!value.isBlank()) {
            options.add(new Option(Option.Kind.STEP, 0.8, Forms.spread(value, view), false));
            matches(goal.calling(value), view, trace)
                    .filter(match -> match.score() >= ControlMatcher.FAIR && !fields.contains(match.control()))
                    .forEach(match -> options.add(step(0.9 * match.score(), Moves.tap(match.control(), view))));
        }
        if (value == null && fields.isEmpty()) {
            // "Change the theme" may be a choice or a switch.
            matches(goal, view, trace)
                    .forEach(match -> options.add(step(0.8 * match.score(), Moves.tap(match.control(), view))));
        }
        return options;
    }

    /** What speaks for a field that the step does not name. */
    private static double aptness(Control field, @Nullable String value, Trace trace) {
        if (field.has(Node.Flag.PASSWORD)) {
            return -0.12;
        }
        boolean revealed = trace.size() > 0
                && trace.last().before().id().equals(trace.last().after().id())
                && trace.last().kind() == ActionKind.TAP
                && trace.last().before().fields().stream()
                        .noneMatch(earlier -> earlier.id().equals(field.id()));
        boolean alike = value != null && value.matches("\\d+") && field.value().matches("\\d+");
        return (revealed ? 0.15 : 0) + (alike ? 0.12 : field.value().isEmpty() ? 0.02 : 0);
    }

    private static List<Option> scrolls(StepAction action, View view) {
        List<Move> move = List.of(Moves.scroll(
                Gestures.direction(action, Direction.DOWN), view.mainList().orElse(null), view));
        boolean toEnd = Vocabulary.END.occursIn(action.text());
        double fit = view.mainList().isPresent() ? 1 : 0.5;
        return List.of(
                new Option(Option.Kind.STEP, fit, move, toEnd), new Option(Option.Kind.STEP, 0.6 * fit, move, !toEnd));
    }

    private List<Option> swipes(Goal goal, View view, Trace trace) {
        Direction way = Gestures.direction(goal.action(), Direction.LEFT);
        Map<Control, Double> targets = new LinkedHashMap<>();
        matches(goal, view, trace).forEach(match -> targets.put(match.control(), match.score()));
        ControlMatcher.rowAt(Objects.requireNonNullElse(goal.position(), 0), view)
                .ifPresent(row -> targets.merge(row, 0.6, Math::max));
        List<Option> options = new ArrayList<>();
        options.add(step(goal.action().target().isBlank() ? 0.8 : 0.5, Moves.swipe(way, null, view)));
        targets.forEach((control, fit) -> {
            options.add(step(fit, Moves.swipe(way, control, view)));
            if (goal.action().direction() == null) {
                options.add(step(0.9 * fit, Moves.swipe(way.opposite(), control, view)));
            }
        });
        return options;
    }

    private Stream<ControlMatcher.Match> matches(Goal goal, View view, Trace trace) {
        return matcher.rank(goal, view, trace).stream().limit(MOST_MATCHES);
    }

    private static Option step(double fit, Move move) {
        return Option.of(Option.Kind.STEP, Math.min(1, fit), move);
    }
}
