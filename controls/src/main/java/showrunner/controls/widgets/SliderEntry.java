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
import showrunner.device.Node;
import showrunner.device.Point;
import showrunner.language.Vocabulary;
import showrunner.trace.Moves;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Moves a slider to an end, or to a number that it or a text beside it shows. */
public final class SliderEntry {
    private static final int MOST_TOUCHES = 12;
    /** In hundredths of the width. */
    private static final int MOST_MARGIN = 6;

    private static final Pattern NUMBER = Pattern.compile("-?\\d+(?:\\.\\d+)?");

    private SliderEntry() {}

    public static void set(Control slider, String value, Actor actor) throws StepFailure {
        Bounds track = slider.bounds();
        if (Vocabulary.HIGHEST.is(value) || Vocabulary.LOWEST.is(value)) {
            toEnd(slider, Vocabulary.HIGHEST.is(value), actor);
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

    /** A slider may have a margin that takes no touch, so its end is the outermost place that moves it from the middle. */
    private static void toEnd(Control slider, boolean highest, Actor actor) throws StepFailure {
        Bounds track = slider.bounds();
        int stride = Math.max(1, track.width() / 100);
        touch(slider, track.centre().x(), actor);
        for (int inset = stride; inset <= MOST_MARGIN * stride; inset += stride) {
            if (!touch(slider, highest ? track.right() - 1 - inset : track.left() + inset, actor)
                    .ignored()) {
                return;
            }
        }
        throw new StepFailure("The slider did not move to its end.");
    }

    private static Transition touch(Control slider, int x, Actor actor) throws StepFailure {
        return actor.make(
                Moves.touchAt(ActionKind.TAP, new Point(x, slider.touch().y()), slider, actor.view()));
    }

    /** What a user reads comes before the widget's own number, which may be on another scale. */
    private static Optional<Double> reading(Control slider, View view) {
        Bounds track = slider.bounds();
        List<Node> near = view.screen()
                .nodes()
                .filter(text -> !text.bounds().equals(track)
                        && Math.abs(text.bounds().centre().y() - track.centre().y())
                                <= track.height() / 2
                                        + Math.min(track.height(), text.bounds().height()) * 3 / 2)
                .filter(text -> number(text.text()).isPresent())
                .toList();
        // Of several numbers, those at the ends are the scale.
        List<Double> beside = near.stream()
                .filter(text -> near.size() == 1
                        || (text.bounds().centre().x() > track.left()
                                && text.bounds().centre().x() < track.right()))
                .flatMap(text -> number(text.text()).stream())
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
