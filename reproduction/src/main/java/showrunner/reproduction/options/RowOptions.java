package showrunner.reproduction.options;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import showrunner.controls.matching.Goal;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.Trace;
import showrunner.trace.View;

/** Plays steps that name a row by its kind or its place and not by its words: "a level", "the last five items". */
final class RowOptions {
    private static final int USUAL_SEVERAL = 3;
    private static final List<String> NUMBERS =
            List.of("two", "three", "four", "five", "six", "seven", "eight", "nine");
    private static final Pattern SEVERAL = Pattern.compile("\\b([2-9]|" + String.join("|", NUMBERS)
            + "|several|multiple|some|few|many)(?: \\p{L}+){0,2} \\p{L}{2,}s\\b");

    private RowOptions() {}

    /** The rows, or the tiles, that the step may mean. */
    static List<Option> touches(ActionKind kind, Goal goal, View view, Trace trace) {
        // A row of which only an edge shows has no words.
        List<Control> all = view.rows();
        List<Control> worded =
                all.stream().filter(row -> !row.label().isBlank()).toList();
        List<Control> rows = worded.size() > all.size() / 2 ? worded : all;
        Integer position = goal.position();
        if (rows.isEmpty() || goal.named()) {
            return List.of();
        }
        boolean last = position != null && position == Goal.LAST;
        double sight = last && view.overflows() && !atEnd(trace) ? 0.7 : 1;
        List<Option> options = new ArrayList<>(several(kind, goal, rows, view, sight));
        boolean labelled =
                Words.quoted(goal.action().text()).contains(goal.action().target());
        boolean command = goal.manner() == Goal.Manner.COMMAND;
        if (!options.isEmpty() || labelled || (command && position == null)) {
            return options;
        }
        // A menu's entries have names, and only rows take a long press.
        double fit = sight
                * (view.overlay() || command
                        ? (kind == ActionKind.TAP ? 0.46 : 0.35)
                        : position != null || kind != ActionKind.TAP ? 0.76 : 0.5);
        int index = position == null ? picked(rows, trace) : last ? rows.size() - 1 : position;
        for (int i = index; i < Math.min(rows.size(), index + 2); i++) {
            options.add(
                    Option.of(Option.Kind.STEP, i == index ? fit : 0.7 * fit, Moves.touch(kind, rows.get(i), view)));
        }
        return options;
    }

    /** Several rows are chosen by tapping each, in most lists after a long press on the first. */
    private static List<Option> several(ActionKind kind, Goal goal, List<Control> rows, View view, double sight) {
        Matcher several = SEVERAL.matcher(Words.plain(goal.action().text()));
        if (!several.find() || rows.size() < 2 || goal.manner() != Goal.Manner.TOUCH) {
            return List.of();
        }
        String word = several.group(1);
        int asked = word.matches("\\d")
                ? Integer.parseInt(word)
                : NUMBERS.contains(word) ? NUMBERS.indexOf(word) + 2 : USUAL_SEVERAL;
        int count = Math.min(asked, rows.size());
        int from = Objects.equals(goal.position(), Goal.LAST) ? rows.size() - count : 0;
        List<Option> options = new ArrayList<>();
        for (ActionKind first : List.of(ActionKind.LONG_TAP, ActionKind.TAP)) {
            List<Move> moves = IntStream.range(from, from + count)
                    .mapToObj(i -> Moves.touch(i == from ? first : ActionKind.TAP, rows.get(i), view))
                    .toList();
            double fit = view.overlay() ? 0.5 : first == ActionKind.LONG_TAP || first == kind ? 0.76 : 0.5;
            options.add(new Option(Option.Kind.STEP, sight * fit, moves, false));
        }
        return options;
    }

    /** "The same game" is the row that was last touched. */
    private static int picked(List<Control> rows, Trace trace) {
        List<String> labels = rows.stream().map(Control::label).toList();
        int transition =
                trace.latest(trace.size(), earlier -> !earlier.label().isBlank() && labels.contains(earlier.label()));
        return transition < 0 ? 0 : labels.indexOf(trace.get(transition).label());
    }

    private static boolean atEnd(Trace trace) {
        return trace.size() > 0
                && trace.last().kind() == ActionKind.SCROLL
                && !trace.last().changed();
    }
}
