package showrunner.controls.matching;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.language.Polarity;
import showrunner.language.StepAction;
import showrunner.language.TextSimilarity;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.ListItem;
import showrunner.trace.Trace;
import showrunner.trace.View;

/** Scores the controls of a view against a goal, by their text, description and id, and by the row they are in. */
public final class ControlMatcher {
    /** A match that is acted on at once. */
    public static final double SURE = 0.8;

    /** A match that is acted on when a search of the screen has found no better. */
    public static final double FAIR = 0.58;

    private static final int CLOSEST = 3;
    private static final Pattern ACTS_ON_ALL = Pattern.compile("^\\S+ (all|everything)\\b");

    /** A control and how well it fits, from 0 to a little over 1. */
    public record Match(Control control, double score) {}

    private final TextSimilarity similarity;

    public ControlMatcher(TextSimilarity similarity) {
        this.similarity = similarity;
    }

    /** Best first; equal ones in reading order. The trace tells which item an open menu or page is about. */
    public List<Match> rank(Goal goal, View view, Trace trace) {
        boolean aboutItem = !goal.item().isEmpty() && isAbout(goal.item(), view, trace);
        return view.controls().stream()
                .filter(control -> control.role() != Control.Role.LIST && control.role() != Control.Role.PROGRESS)
                .map(control -> new Match(
                        control,
                        wording(goal, control)
                                * fitness(goal, control)
                                * deed(goal, control)
                                * reach(goal, control)
                                * placing(goal, control, view, aboutItem)))
                .sorted(Comparator.comparing(match -> -match.score()))
                .toList();
    }

    public Optional<Match> best(Goal goal, View view, Trace trace, double least) {
        return rank(goal, view, trace).stream().findFirst().filter(match -> match.score() >= least);
    }

    /** How well a goal's names fit a label, with no screen to go by. */
    public double score(Goal goal, String label) {
        return label.isBlank()
                ? 0
                : goal.names().stream()
                        .mapToDouble(name -> name.weight() * similarity.score(name.text(), label))
                        .max()
                        .orElse(0);
    }

    /** The labels nearest to a step's words, quoted, for telling a person what was there instead. */
    public List<String> closest(String step, View view) {
        String wanted = Words.quoted(step).stream().findFirst().orElse(step);
        return view.controls().stream()
                .filter(View::touchable)
                .map(control -> control.label().isBlank() ? Words.ofId(control.id()) : control.label())
                .filter(label -> !label.isBlank())
                .distinct()
                .sorted(Comparator.comparing(label -> -similarity.score(wanted, label)))
                .limit(CLOSEST)
                .map(Words::quote)
                .toList();
    }

    /** The row at a goal's position. */
    public static Optional<Control> rowAt(int position, View view) {
        List<Control> rows = view.rows();
        int index = position == Goal.LAST ? rows.size() - 1 : position;
        return index >= 0 && index < rows.size() ? Optional.of(rows.get(index)) : Optional.empty();
    }

    private double wording(Goal goal, Control control) {
        // A button keeps the id "play" while it says "Pause".
        double byId = control.label().isBlank() || control.role() == Control.Role.FIELD ? 0.9 : 0.72;
        double best = Math.max(score(goal, control.label()), byId * score(goal, Words.ofId(control.id())));
        for (String text : control.texts().stream().limit(4).toList()) {
            best = text.equals(control.label()) ? best : Math.max(best, 0.88 * score(goal, text));
        }
        return best;
    }

    /** "Remove from favorites" is not the way to Favorites, and only a last resort for "Clear the favorites". */
    private static double deed(Goal goal, Control control) {
        String label = control.label();
        boolean acts = control.role() != Control.Role.FIELD
                && (Vocabulary.RISKY.begins(label) || Vocabulary.DOING.begins(label));
        String verb = Words.plain(label).split(" ", 2)[0].replaceFirst("e$", "");
        if (!acts || (" " + Words.plain(goal.action().text())).contains(" " + verb)) {
            return 1;
        }
        return goal.manner() == Goal.Manner.GO ? 0.5 : 0.78;
    }

    /** "Delete all" is not the control that a step quotes as "Delete", nor the way to delete one quoted item. */
    private static double reach(Goal goal, Control control) {
        String step = goal.action().text();
        Matcher all = ACTS_ON_ALL.matcher(Words.plain(control.label()));
        return all.find()
                        && !Words.holds(step, all.group(1))
                        && !Words.quoted(step).isEmpty()
                ? 0.5
                : 1;
    }

    /** Whether the control is of a sort that the action can be done to. */
    private static double fitness(Goal goal, Control control) {
        StepAction action = goal.action();
        double enabled = control.has(Node.Flag.ENABLED) || !View.touchable(control) ? 1 : 0.97;
        if (!View.touchable(control)) {
            // A heading repeats the words of the button below it. Yet some texts do take touches, unannounced.
            return action.verb() == ActionKind.SWIPE || action.verb() == ActionKind.LONG_TAP ? 0.9 : 0.62;
        }
        if (action.polarity() != Polarity.NONE) {
            return control.has(Node.Flag.CHECKABLE) ? 1.05 : 0.95;
        }
        if (action.verb() == ActionKind.INPUT) {
            return control.role() == Control.Role.FIELD ? 1.1 : 0.9;
        }
        return control.role() == Control.Role.FIELD ? 0.9 : enabled;
    }

    private static double placing(Goal goal, Control control, View view, boolean aboutItem) {
        Optional<Control> row = view.overlay() ? Optional.empty() : view.rowOf(control);
        if (!goal.item().isEmpty()) {
            boolean beside = Stream.concat(
                            control.context().stream(), row.stream().flatMap(r -> r.texts().stream()))
                    .anyMatch(text -> Words.holds(text, goal.item()));
            boolean itself = Words.holds(control.label(), goal.item());
            if (beside || itself) {
                return 1.08;
            }
            boolean otherRow = row.isPresent() && row.get().index() != control.index();
            if (goal.named()) {
                return aboutItem && !otherRow ? 1 : 0.4;
            }
        }
        Integer position = goal.position();
        if (position != null && row.isPresent()) {
            return row.equals(rowAt(position, view)) ? 1.08 : 0.97;
        }
        // With no row asked for, a button of the whole screen is likelier meant than the first row's.
        return row.isPresent() && row.get().index() != control.index() ? 0.98 : 1;
    }

    /** Whether the view is the item's own page, menu or dialog, and not a list that holds it among others. */
    public static boolean isAbout(String item, View view, Trace trace) {
        if (view.overlay()) {
            return view.shows(item)
                    || (trace.size() > 0
                            && ListItem.of(trace, trace.size() - 1)
                                    .map(subject -> Words.holds(subject.name(), item))
                                    .orElseGet(() -> trace.last().before().shows(item)));
        }
        boolean picked = trace.size() > 0
                && trace.last().kind() == ActionKind.LONG_TAP
                && Words.holds(trace.last().label(), item);
        return picked
                || Words.holds(view.name(), item)
                || (view.shows(item)
                        && view.withRole(Control.Role.ITEM).noneMatch(row -> Words.holds(row.label(), item)));
    }
}
