package showrunner.controls.steps;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import showrunner.controls.acting.StepFailure;
import showrunner.controls.matching.Goal;
import showrunner.controls.widgets.WrittenDates;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.language.Polarity;
import showrunner.language.StepAction;
import showrunner.language.TextSimilarity;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.Columns;
import showrunner.trace.View;

/** Picks one of several controls that are alike, by what else the instruction says: its kind, section or position. */
record ControlChoice(Instruction instruction, TextSimilarity similarity) {
    /** @throws StepFailure if nothing tells them apart */
    Control among(List<Control> found, View view) throws StepFailure {
        StepAction action = instruction.action();
        List<Control> left = found;
        List<Predicate<Control>> preferences = List.of(
                control -> control.has(Node.Flag.ENABLED),
                control -> (control.role() == Control.Role.FIELD) == (action.verb() == ActionKind.INPUT),
                control -> action.verb() == ActionKind.INPUT && control.role() == Control.Role.SLIDER,
                control -> action.polarity() != Polarity.NONE && control.has(Node.Flag.CHECKABLE),
                control -> control.role() == Control.Role.TAB && Vocabulary.TAB.occursIn(action.text()),
                control -> instruction.positionOf(control, view) != null
                        && view.rowOf(control).isPresent(),
                control -> view.rowOf(control)
                        .filter(row -> row.index() != control.index())
                        .isEmpty(),
                control -> !Words.same(action.target(), "more") && !ScreenLayout.isMorePage(control, view),
                // A sign is all that tells "+Tags" from "-Tags".
                control -> ScreenLayout.name(control, view).matches("[-+−].+")
                        && action.text().contains(ScreenLayout.name(control, view)),
                control -> Columns.heading(control, view)
                        .filter(heading -> Words.holds(action.target(), heading))
                        .isPresent(),
                control -> view.heading(control)
                        .filter(heading -> Words.holds(action.target(), heading.label())
                                && !Words.holds(control.label(), heading.label()))
                        .isPresent());
        for (Predicate<Control> preferred : preferences) {
            left = left.stream().anyMatch(preferred)
                    ? left.stream().filter(preferred).toList()
                    : left;
        }
        Integer position = instruction.exact() ? null : instruction.positionOf(left.get(0), view);
        if (position != null && position < left.size()) {
            return left.get(position == Goal.LAST ? left.size() - 1 : position);
        }
        List<String> distinct = left.stream()
                .map(control -> (Words.quote(ScreenLayout.name(control, view)) + " "
                                + (view.rowOf(control).isPresent() || control.role() != Control.Role.BUTTON
                                        ? ScreenLayout.place(control, view)
                                        : ""))
                        .strip())
                .distinct()
                .toList();
        // Two buttons that read alike mostly do the same, but each field, switch and card stands for something else.
        boolean interchangeable = !instruction.exact()
                && left.get(0).role() != Control.Role.FIELD
                && left.get(0).role() != Control.Role.TOGGLE
                && left.stream()
                                .flatMap(control -> Cards.own(control, view).stream())
                                .distinct()
                                .count()
                        < 2;
        if (position != null || distinct.size() > 1 || (!interchangeable && left.size() > 1)) {
            throw new StepFailure("It is not clear which control is meant: " + String.join(", ", distinct) + ".");
        }
        return left.get(0);
    }

    /** "The first note", or "the note" on a list of notes that has one. What is yet to be made has no row. */
    Optional<Control> row(View view) {
        StepAction action = instruction.action();
        String noun = action.target();
        List<Control> rows = (view.overlay() && view.rows().isEmpty()
                        ? view.withRole(Control.Role.TOGGLE)
                        : view.rows().stream())
                .filter(row -> ScreenLayout.operable(view).anyMatch(row::equals))
                .toList();
        Integer position = Goal.of(action).position();
        boolean common = Words.quoted(action.text()).isEmpty() && noun.equals(noun.toLowerCase(Locale.ROOT));
        boolean listed =
                Vocabulary.ROW.ends(noun) || (!noun.isBlank() && ScreenLayout.mentions(view, noun, similarity));
        boolean several = position == null && (noun.contains(" ") || rows.size() > 1);
        if (!common || !listed || several || rows.isEmpty() || action.creates()) {
            return Optional.empty();
        }
        int index = position == null ? 0 : position == Goal.LAST ? rows.size() - 1 : position;
        return index < rows.size() ? Optional.of(rows.get(index)) : Optional.empty();
    }

    /** "The slider", "the time", and the one switch of "Turn the timer off" on a screen called "Timer". */
    Optional<Control> onlyOfItsKind(View view) {
        StepAction action = instruction.action();
        String noun = action.target().replaceFirst("^\\S+['’]s ", "");
        boolean ofScreen = action.polarity() != Polarity.NONE
                && noun.matches("\\p{Ll}+")
                && similarity.mentions(view.name(), noun)
                && view.screen()
                        .nodes()
                        .noneMatch(node -> node.id().endsWith("id/title")
                                || (node.has(Node.Flag.CHECKABLE)
                                        && !node.text().isBlank()));
        List<Control> found = ScreenLayout.operable(view)
                .filter(control -> switch (control.role()) {
                    case SLIDER -> Vocabulary.SLIDER.is(noun);
                    case TOGGLE -> Vocabulary.TOGGLE.is(noun) || ofScreen;
                    default ->
                        (noun.equals("time")
                                        && WrittenDates.time(control.label()).isPresent())
                                || (noun.equals("date")
                                        && WrittenDates.date(control.label(), "")
                                                .isPresent());
                })
                .toList();
        return found.size() == 1 && !instruction.commands() && action.scope().isEmpty() && !instruction.quotes(noun)
                ? Optional.of(found.get(0))
                : Optional.empty();
    }
}
