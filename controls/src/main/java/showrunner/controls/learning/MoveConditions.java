package showrunner.controls.learning;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.graph.learnt.LearntMove;
import showrunner.language.Words;
import showrunner.reports.evidence.Fingerprint;
import showrunner.reports.evidence.Move;
import showrunner.trace.Trace;
import showrunner.trace.View;

/**
 * Reads from a screen what makes a step's move the right one there. A screen's id alone does not: it is the same for
 * every note, for a switch that is on or off, and for a list in any order.
 */
final class MoveConditions {
    private static final Set<ActionKind> DRAGS = Set.of(ActionKind.SCROLL, ActionKind.SWIPE);

    private final StepWords words;
    private final String step;
    private final Set<String> terms;
    private final Trace earlier;
    private final boolean contentMatters;

    /** @param earlier what the story did before the step */
    MoveConditions(StepWords words, String step, List<Move> moves, Trace earlier) {
        this.words = words;
        this.step = step;
        this.terms = new HashSet<>(words.terms(step));
        this.earlier = earlier;
        boolean repeats = moves.stream().map(Move::sentence).distinct().count() < moves.size();
        this.contentMatters = repeats
                || words.isRelative(step)
                || moves.stream().anyMatch(move -> DRAGS.contains(move.action().kind()));
    }

    LearntMove.ScreenConditions of(Move move, View view) {
        List<String> state = new ArrayList<>();
        state.add("wide "
                + (view.screen().bounds().width() > view.screen().bounds().height()));
        for (Control control : view.controls()) {
            if (control.role() == Control.Role.FIELD) {
                state.add("field " + control.id() + " " + control.value().isEmpty());
            } else if (control.has(Node.Flag.CHECKED) || control.has(Node.Flag.SELECTED)) {
                state.add("on " + control.id() + " " + control.label() + " " + control.context());
            }
        }
        if (contentMatters) {
            state.addAll(view.texts());
        }
        Optional.ofNullable(move.control())
                .flatMap(control -> control.find(view.controls()))
                .ifPresent(control -> state.addAll(choice(control, view)));
        return new LearntMove.ScreenConditions(view.id(), shown(view), Fingerprint.of(state));
    }

    /** "Delete Groceries" may be played on a note's screen only while that shows Groceries. */
    private List<String> shown(View view) {
        Set<String> shown = new TreeSet<>();
        for (Node node : view.screen().nodes().toList()) {
            for (String text : List.of(node.text(), node.description())) {
                if (!text.isBlank()) {
                    Stream.concat(
                                    words.terms(text).stream().filter(terms::contains),
                                    Stream.of(Words.quote(text)).filter(whole -> Words.holds(step, text)))
                            .forEach(part -> shown.add(node.id() + " " + part));
                }
            }
        }
        return List.copyOf(shown);
    }

    /** A row that the step does not name was picked from those on offer, perhaps as the one the story was about. */
    private List<String> choice(Control control, View view) {
        Control picked = view.rowOf(control).orElse(control);
        List<Control> twins = view.controls().stream()
                .filter(other -> other.role() == picked.role() && other.label().equals(picked.label()))
                .toList();
        boolean row = picked.role() == Control.Role.ITEM;
        if (twins.size() == 1 && (Words.holds(step, picked.label()) || !row)) {
            return List.of();
        }
        List<String> offered = (row ? view.withRole(Control.Role.ITEM) : twins.stream())
                .flatMap(other -> Stream.of(List.of(other.label()), other.texts(), other.context()))
                .flatMap(List::stream)
                .filter(text -> !text.isBlank())
                .toList();
        String latest = earlier.transitions().stream()
                .flatMap(made -> Stream.concat(
                        Stream.of(made.label()),
                        Stream.ofNullable(made.move().action().value())))
                .filter(text -> !view.overlay() && offered.contains(text))
                .reduce("", (first, second) -> second);
        return Stream.concat(offered.stream(), Stream.of(latest)).toList();
    }
}
