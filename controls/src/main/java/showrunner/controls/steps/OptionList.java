package showrunner.controls.steps;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.controls.acting.Actor;
import showrunner.controls.acting.StepFailure;
import showrunner.device.Control;
import showrunner.device.Direction;
import showrunner.device.Node;
import showrunner.language.Fit;
import showrunner.language.TextSimilarity;
import showrunner.language.Words;
import showrunner.trace.Moves;
import showrunner.trace.View;

/**
 * Finds a value among the options of an open list.
 *
 * @param exact whether the option must have the value's very words
 */
record OptionList(String value, boolean exact, Predicate<Control> eligible, TextSimilarity similarity, Actor actor) {
    private static final int MOST_PAGES = 30;

    /** @param owner the name of the control that opened the list */
    Control scrollTo(String owner) throws StepFailure {
        boolean sorted = towardsOption(actor.view()).isPresent();
        for (int i = 0; sorted && i < MOST_PAGES && option(actor.view()).isEmpty(); i++) {
            View view = actor.view();
            Optional<Direction> way = towardsOption(view);
            if (way.isEmpty()
                    || !actor.make(Moves.scroll(way.get(), view.mainList().orElse(null), view))
                            .changed()) {
                break;
            }
        }
        for (Direction direction : sorted ? List.<Direction>of() : List.of(Direction.DOWN, Direction.UP)) {
            boolean moved = true;
            while (option(actor.view()).isEmpty() && moved && actor.view().overflows() && actor.looksLeft() > 2) {
                View view = actor.view();
                moved = actor.look(Moves.scroll(direction, view.mainList().orElse(null), view))
                        .changed();
            }
        }
        String offered = options(actor.view())
                .limit(8)
                .map(option -> Words.quote(option.label()))
                .collect(Collectors.joining(", "));
        return option(actor.view())
                .orElseThrow(() -> new StepFailure(Words.quote(owner) + " does not offer " + Words.quote(value)
                        + (offered.isEmpty() ? "." : ". It offers " + offered + ".")));
    }

    /** In a long list that is sorted by its words, the value's own place tells the way. Empty once that is in sight. */
    private Optional<Direction> towardsOption(View view) {
        List<String> labels = options(view).map(Control::label).toList();
        boolean sorted = view.overflows()
                && labels.size() > 5
                && !value.isEmpty()
                && Character.isLetter(value.charAt(0))
                && labels.equals(
                        labels.stream().sorted(String.CASE_INSENSITIVE_ORDER).toList());
        if (sorted && value.compareToIgnoreCase(labels.get(0)) < 0) {
            return Optional.of(Direction.UP);
        }
        return sorted && value.compareToIgnoreCase(labels.get(labels.size() - 1)) > 0
                ? Optional.of(Direction.DOWN)
                : Optional.empty();
    }

    /** "Large" is "Extra large" in no list; "14" is "14 days" where no other option has it. */
    Optional<Control> option(View view) {
        for (Fit least : exact ? List.of(Fit.SAME) : List.of(Fit.SAME, Fit.EQUIVALENT, Fit.MORE)) {
            List<Control> found = options(view)
                    .filter(eligible)
                    .filter(option ->
                            similarity.fitOfOption(value, option.label()).atLeast(least))
                    .toList();
            if (found.size() == 1) {
                return Optional.of(found.get(0));
            }
        }
        return Optional.empty();
    }

    private static Stream<Control> options(View view) {
        return ScreenLayout.operable(view)
                .filter(control -> control.has(Node.Flag.ENABLED) && control.role() != Control.Role.FIELD)
                .filter(control -> !control.id().matches("button\\d"));
    }
}
