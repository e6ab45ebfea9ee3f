package showrunner.vision.matching;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import showrunner.vision.Box;
import showrunner.vision.Luma;

/**
 * How to look at a recording's frames so that they compare with the map's screens.
 *
 * @param screen the part of a frame that is the device's screen
 */
record Framing(Box screen, double zoom) {
    private static final int FEWEST_PAIRS = 16;
    private static final int MOST_PAIRS = 120;
    private static final int LEAST_BASELINE = 60;

    Signature signature(Luma frame) {
        return Signature.of(frame.cropped(screen), zoom);
    }

    /** The framing under which the shared keypoints would fall on one another. */
    Optional<Framing> aligned(Correspondence shared, Box frame) {
        if (shared.pairs().size() < FEWEST_PAIRS) {
            return Optional.empty();
        }
        Line across = fit(shared.pairs(), Keypoint::x);
        Line down = fit(shared.pairs(), Keypoint::y);
        double toFrame = (double) screen.width() / shared.frame().area().width();
        Box area = shared.screen().area();
        Box aligned = Box.at(
                        screen.left() + across.offset * toFrame,
                        screen.top() + down.offset * toFrame,
                        area.width() * across.slope * toFrame,
                        area.height() * down.slope * toFrame)
                .intersection(frame);
        return aligned.iou(screen) > 0.5 ? Optional.of(new Framing(aligned, 1)) : Optional.empty();
    }

    /** The line from places on the screen to places in the frame, by medians (Theil and Sen), which stray pairs do not move. */
    private static Line fit(List<Correspondence.Pair> pairs, ToIntFunction<Keypoint> place) {
        int step = 1 + pairs.size() / MOST_PAIRS;
        List<Double> slopes = new ArrayList<>();
        for (int i = 0; i < pairs.size(); i += step) {
            for (int j = 0; j < i; j += step) {
                double run = place.applyAsInt(pairs.get(i).onScreen())
                        - place.applyAsInt(pairs.get(j).onScreen());
                if (Math.abs(run) >= LEAST_BASELINE) {
                    slopes.add((place.applyAsInt(pairs.get(i).inFrame())
                                    - place.applyAsInt(pairs.get(j).inFrame()))
                            / run);
                }
            }
        }
        double slope = slopes.isEmpty() ? 1 : median(slopes);
        return new Line(
                slope,
                median(pairs.stream()
                        .map(pair -> place.applyAsInt(pair.inFrame()) - slope * place.applyAsInt(pair.onScreen()))
                        .toList()));
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }

    private record Line(double slope, double offset) {}
}
