package showrunner.controls.widgets;

import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.controls.acting.Actor;
import showrunner.controls.acting.StepFailure;
import showrunner.device.ActionKind;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.device.Point;
import showrunner.language.Vocabulary;
import showrunner.trace.Moves;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Moves a slider to an end, or to a number that it or a text beside it shows. */
public final class SliderEntry {
    private static final int MOST_TOUCHES = 12;
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(?:\\.\\d+)?");

    private SliderEntry() {}

    public static void set(Control slider, String value, Actor actor) throws StepFailure {
        Bounds track = slider.bounds();
        if (Vocabulary.HIGHEST.is(value) || Vocabulary.LOWEST.is(value)) {
            int inset = Math.max(1, track.width() / 100);
            int end = Vocabulary.HIGHEST.is(value) ? track.right() - 1 - inset : track.left() + inset;
            // One that stays put is at that end already only if it goes to the middle and comes back.
            if (touch(slider, end, actor).ignored()
                    && (touch(slider, track.centre().x(), actor).ignored()
                            || touch(slider, end, actor).ignored())) {
                throw new StepFailure("The slider did not move to its end.");
            }
            return;
        }
        Optional<Double> wanted = number(value);
        if (wanted.isEmpty() || reading(slider, actor.view()).isEmpty()) {
            throw new StepFailure("The slider shows no number, so only its minimum and maximum can be set.");
        }
        int low = track.left();
        int high = track.right();
        var stops = new TreeSet<Double>();
        for (int i = 0; i < MOST_TOUCHES && !reading(slider, actor.view()).equals(wanted) && low < high; i++) {
            int middle = (low + high) / 2;
            touch(slider, middle, actor);
            reading(slider, actor.view()).ifPresent(stops::add);
            if (reading(slider, actor.view()).orElse(0.0) < wanted.get()) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        if (!reading(slider, actor.view()).equals(wanted)) {
            String nearest = Stream.of(stops.lower(wanted.get()), stops.higher(wanted.get()))
                    .filter(Objects::nonNull)
                    .map(stop -> BigDecimal.valueOf(stop).stripTrailingZeros().toPlainString())
                    .collect(Collectors.joining(" and "));
            throw new StepFailure(
                    "The slider does not stop at " + value + ". The nearest that a touch can set: " + nearest + ".");
        }
    }

    private static Transition touch(Control slider, int x, Actor actor) throws StepFailure {
        return actor.make(
                Moves.touchAt(ActionKind.TAP, new Point(x, slider.touch().y()), slider, actor.view()));
    }

    /** What a user reads comes before the widget's own number, which may be on another scale. */
    private static Optional<Double> reading(Control slider, View view) {
        Bounds track = slider.bounds();
        List<Control> near = view.withRole(Control.Role.TEXT)
                .filter(text -> Math.abs(text.touch().y() - track.centre().y())
                        <= track.height() / 2 + text.bounds().height() * 3 / 2)
                .filter(text -> number(text.label()).isPresent())
                .toList();
        // Of several numbers, those at the ends are the scale.
        List<Double> beside = near.stream()
                .filter(text -> near.size() == 1
                        || (text.touch().x() > track.left() && text.touch().x() < track.right()))
                .flatMap(text -> number(text.label()).stream())
                .toList();
        return beside.size() == 1
                ? Optional.of(beside.get(0))
                : view.withRole(Control.Role.SLIDER)
                        .filter(now -> now.bounds().contains(slider.touch()))
                        .findFirst()
                        .flatMap(now -> number(now.value()));
    }

    private static Optional<Double> number(String text) {
        return NUMBER.matcher(text).results().findFirst().map(found -> Double.valueOf(found.group()));
    }
}
