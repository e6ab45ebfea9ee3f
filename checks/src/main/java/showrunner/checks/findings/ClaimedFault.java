package showrunner.checks.findings;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.checks.ErrorText;
import showrunner.checks.Suspicion;
import showrunner.checks.TextEvidence;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.language.Words;
import showrunner.reports.finding.Assertion;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Probe;
import showrunner.trace.Trace;
import showrunner.trace.Transition;
import showrunner.trace.View;

/**
 * A fault that a model has pointed at. Its cause is the screen, the sort of fault and the element that has it, and holds
 * neither the model's words nor the user's content.
 *
 * @param shown texts that are wrong, the most telling first
 * @param missing texts that should be there
 */
public record ClaimedFault(
        Finding.Kind kind, FaultSort sort, @Nullable Control control, List<String> shown, List<String> missing) {
    /** The check's name on findings that a model claimed. */
    public static final String CHECK = "model";

    /** @param trace ends with the transition after which it shows */
    public Suspicion suspicion(Trace trace, Suspicion.Wording wording, boolean certain) {
        Probe.Texts probe = TextEvidence.of(trace.last(), control, shown, missing);
        String wrong = probe.shown().stream().findFirst().orElse("");
        String right = probe.missing().stream().findFirst().orElse("");
        boolean anchored = control != null || !wrong.isEmpty() || !right.isEmpty();
        String key = control == null ? "" : control.role() == Control.Role.ITEM ? "row" : Suspicion.key(control);
        double weight = (certain ? 0.5 : 0.3) - (anchored ? 0 : 0.1);
        return Suspicion.of(CHECK, trace.last().after(), kind + " " + key, weight, wording)
                .causedBy(cause(trace, wrong, right))
                .as(kind)
                .concerning(wrong.isEmpty() ? right : wrong)
                .marking(control == null ? null : control.bounds())
                .probing(probe)
                .asserting(new Assertion(right, sort == FaultSort.LEFT_OVER ? wrong : ""));
    }

    private List<String> cause(Trace trace, String wrong, String right) {
        Transition last = trace.last();
        String fault = (kind == Finding.Kind.SUGGESTION ? "suggestion " : "") + sort;
        if (sort == FaultSort.ERROR_MESSAGE && !wrong.isEmpty()) {
            // The model may quote any part of the message.
            String message = Stream.concat(last.passingTexts().stream(), last.after().texts().stream())
                    .filter(text -> Words.holds(text, wrong))
                    .findFirst()
                    .orElse(wrong);
            return ErrorText.signature(message, typed(trace))
                    .map(error -> List.of(fault, error))
                    .orElseGet(() -> List.of(last.after().id(), fault, withoutContent(message, trace)));
        }
        Control touched = last.touched();
        String anchor = switch (sort) {
            case NO_EFFECT, WRONG_SCREEN -> touched == null ? element(last, wrong) : name(touched, last.before());
            case MISSING -> right.isEmpty() ? element(last, wrong) : withoutContent(right, trace);
            case WRONG_ORDER -> "";
            default -> element(last, wrong);
        };
        return List.of(last.after().id(), fault, anchor);
    }

    /** A control that takes touches is itself the element; in a row or a text, it is whatever shows the wrong words. */
    private String element(Transition last, String wrong) {
        View view = last.after();
        boolean whole = control != null && View.touchable(control) && control.role() != Control.Role.ITEM;
        Optional<Node> showing = view.screen()
                .nodes()
                .filter(node ->
                        !wrong.isEmpty() && (Words.holds(node.text(), wrong) || Words.holds(node.description(), wrong)))
                .filter(node -> control == null || control.bounds().contains(node.bounds()))
                .min(Comparator.comparing(
                        node -> node.text().length() + node.description().length()));
        if (control != null && (whole || showing.isEmpty())) {
            return name(control, view);
        }
        return showing.map(node -> view.at(node.bounds().centre())
                        .filter(owner -> View.touchable(owner) && owner.role() != Control.Role.ITEM)
                        .map(owner -> name(owner, view))
                        .orElseGet(() -> name(node, view)))
                .orElse(wrong.isEmpty() ? "" : "message");
    }

    private static String name(Control control, View view) {
        if (control.role() == Control.Role.ITEM) {
            return setting(control.bounds(), view).orElse("row");
        }
        if (View.touchable(control)) {
            boolean twins = view.rowOf(control).isEmpty()
                    && view.controls().stream()
                                    .filter(other -> other.id().equals(control.id()))
                                    .count()
                            > 1;
            return twins ? Words.plain(control.label()).replaceAll("\\d+", "#") : Suspicion.key(control);
        }
        return view.screen()
                .nodes()
                .filter(node -> node.bounds().equals(control.bounds()))
                .reduce((outer, inner) -> inner)
                .map(node -> name(node, view))
                .orElse(control.id());
    }

    /** Its id, and its place among the elements of that id in its row, or else outside all rows. */
    private static String name(Node node, View view) {
        List<Bounds> rows =
                view.withRole(Control.Role.ITEM).map(Control::bounds).toList();
        Optional<Bounds> row =
                rows.stream().filter(bounds -> bounds.contains(node.bounds())).findFirst();
        long place = view.screen()
                .nodes()
                .filter(other ->
                        other.id().equals(node.id()) && other.className().equals(node.className()))
                .filter(other -> row.map(bounds -> bounds.contains(other.bounds()))
                        .orElseGet(() -> rows.stream().noneMatch(bounds -> bounds.contains(other.bounds()))))
                .takeWhile(other -> !other.equals(node))
                .count();
        return row.map(bounds -> setting(bounds, view).orElse("row") + " ").orElse("")
                + node.id().replaceFirst(".*/", "") + " " + place;
    }

    /** The title of a row of the platform's settings is the app's own text. */
    private static Optional<String> setting(Bounds row, View view) {
        return view.screen()
                .nodes()
                .filter(node -> node.id().equals("android:id/title") && row.contains(node.bounds()))
                .map(node -> Words.plain(node.text()))
                .findFirst();
    }

    /** Without numbers, quotations, what was typed, and what the lists so far have shown. */
    private static String withoutContent(String text, Trace trace) {
        Stream<String> listed = trace.transitions().stream()
                .map(Transition::before)
                .filter(view -> !view.overlay())
                .flatMap(view -> view.withRole(Control.Role.ITEM))
                .map(Control::label);
        String words = " " + Words.unquoted(text) + " ";
        for (String content : Stream.concat(typed(trace).stream(), listed)
                .map(Words::plain)
                .sorted(Comparator.comparing(String::length).reversed())
                .toList()) {
            words = words.replace(" " + content + " ", " ");
        }
        return Words.plain(words.replaceAll("\\d+", " "));
    }

    private static List<String> typed(Trace trace) {
        return trace.transitions().stream()
                .filter(made -> made.kind() == ActionKind.INPUT)
                .flatMap(made -> Stream.ofNullable(made.move().action().value()))
                .toList();
    }
}
