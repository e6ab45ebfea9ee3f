package showrunner.controls.steps;

import java.util.Optional;
import java.util.stream.Stream;
import showrunner.controls.matching.ControlMatcher;
import showrunner.controls.matching.Goal;
import showrunner.controls.widgets.WrittenDates;
import showrunner.device.Control;
import showrunner.language.Fit;
import showrunner.language.StepAction;
import showrunner.language.TextSimilarity;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.Columns;
import showrunner.trace.Trace;
import showrunner.trace.View;

/**
 * The row, section or place that an instruction's control must lie in.
 *
 * @param name empty if it may lie anywhere
 */
record ControlScope(String name, Instruction instruction, TextSimilarity similarity) {
    static ControlScope of(Instruction instruction, TextSimilarity similarity) {
        StepAction action = instruction.action();
        String target = action.target();
        boolean namesItem = action.verbIsLabel()
                && (instruction.quotes(target) || (!target.isEmpty() && Character.isUpperCase(target.charAt(0))));
        boolean onAll = Vocabulary.ALL.occursIn(action.scope()) || Vocabulary.ICON.occursIn(action.scope());
        Optional<String> numbered = CompoundName.of(instruction)
                .filter(compound -> (instruction.commands() || instruction.folds()) && compound.isNumbered())
                .map(CompoundName::which);
        String name = instruction.exact()
                ? action.scope()
                : namesItem
                        ? target
                        : numbered.orElse(onAll ? "" : Goal.of(action).item());
        return new ControlScope(name, instruction, similarity);
    }

    boolean isCalled(String text) {
        return Words.holds(text, name)
                || WrittenDates.sameTime(name, text)
                || similarity.fit(name, text).atLeast(Fit.EQUIVALENT);
    }

    boolean holds(Control control, View view, Trace trace) {
        if (name.isEmpty() || (instruction.positionOf(control, view) != null && !instruction.quotes(name))) {
            return true;
        }
        if (isDialog(view)) {
            return true;
        }
        if (headsColumnOf(control, view) || Columns.twins(control, view).anyMatch(twin -> headsColumnOf(twin, view))) {
            return headsColumnOf(control, view);
        }
        Optional<Control> row = view.overlay() ? Optional.empty() : view.rowOf(control);
        Optional<Control> heading = view.heading(control);
        Stream<String> around = Stream.of(
                        Stream.of(control.label()),
                        row.map(Control::texts).orElse(control.context()).stream(),
                        heading.map(Control::label).stream(),
                        Cards.own(control, view).stream().flatMap(card -> Cards.words(card, view)))
                .flatMap(texts -> texts);
        if (around.anyMatch(this::isCalled)) {
            return true;
        }
        if (Columns.besideColumn(control, this::isCalled, view)) {
            return false;
        }
        boolean inOtherRow =
                row.filter(found -> found.index() != control.index()).isPresent()
                        || (Cards.own(control, view).isPresent()
                                && ScreenLayout.operable(view)
                                        .anyMatch(other -> isCalled(other.label())
                                                && Cards.around(other, view).isPresent()));
        boolean otherSection = heading.isPresent()
                || view.controls().stream()
                        .anyMatch(other -> other.index() > control.index()
                                && view.heading(other)
                                        .filter(above -> isCalled(above.label()))
                                        .isPresent());
        return !inOtherRow
                && (isCalled(view.name())
                        || (ControlMatcher.isAbout(name, view, trace) && (!otherSection || instruction.commands()))
                        || (!otherSection && !instruction.quotes(name) && Character.isLowerCase(name.charAt(0))));
    }

    /** "On the storage notice", where a dialog speaks of storage. */
    private boolean isDialog(View view) {
        String subject = name.replaceFirst(" ?\\S+$", "");
        return view.overlay()
                && !instruction.exact()
                && !instruction.quotes(name)
                && Vocabulary.OVERLAY.ends(name)
                && (subject.isEmpty() || ScreenLayout.mentions(view, subject, similarity));
    }

    private boolean headsColumnOf(Control control, View view) {
        return Columns.heading(control, view).filter(this::isCalled).isPresent();
    }
}
