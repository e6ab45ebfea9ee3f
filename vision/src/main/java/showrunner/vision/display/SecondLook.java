package showrunner.vision.display;

import java.util.List;
import java.util.Objects;
import showrunner.vision.Box;
import showrunner.vision.Luma;

/**
 * Scores the doubtful marks of one screenshot again at other sizes. A fault shows at every size; an icon or a dense letter
 * resembles one at only some.
 */
final class SecondLook {
    private static final List<Double> ZOOMS = List.of(0.8, 1.25, 1.55);
    private static final int MARGIN = 40;
    private static final double DOUBTFUL_FROM = 3;
    private static final double DOUBTFUL_TO = 8;

    /** The share of the screen that may be looked at again, which bounds the time. */
    private static final double MOST_SHARE = 0.25;

    private final Network network;
    private final Luma screen;
    private final double scale;
    private double pixelsLeft;

    /** @param scale by which the screen was scaled for the first look */
    SecondLook(Network network, Luma screen, double scale) {
        this.network = network;
        this.screen = screen;
        this.scale = scale;
        this.pixelsLeft = MOST_SHARE * screen.bounds().area();
    }

    /** The mark with its mean strength over all looks, or as it was if it is not doubtful or too much has been looked at. */
    Mark at(IssueKind kind, Mark mark) {
        Box box = mark.box().scaled(1 / scale);
        Box around = mark.box().grown(MARGIN, MARGIN).scaled(1 / scale).intersection(screen.bounds());
        if (mark.evidence() < DOUBTFUL_FROM || mark.evidence() > DOUBTFUL_TO || around.area() > pixelsLeft) {
            return mark;
        }
        pixelsLeft -= around.area();
        Luma part = screen.cropped(around);
        Box inPart = Box.at(box.left() - around.left(), box.top() - around.top(), box.width(), box.height());
        double sum = mark.strength();
        for (double zoom : ZOOMS) {
            ScoreMap scores = Objects.requireNonNull(
                    network.score(part.scaled(scale * zoom)).get(kind));
            sum += scores.strengthIn(inPart.scaled(scale * zoom), (int) (mark.cells() * zoom * zoom));
        }
        return new Mark(mark.box(), sum / (ZOOMS.size() + 1), mark.cells());
    }
}
