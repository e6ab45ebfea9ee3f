package showrunner.controls.steps;

import java.awt.image.BufferedImage;
import showrunner.controls.acting.Actor;
import showrunner.controls.acting.StepFailure;
import showrunner.device.Direction;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.Transition;
import showrunner.trace.View;

/** Scrolls until nothing moves any more. */
final class ScrollToEnd {
    private static final int MOST_SCROLLS = 30;
    /** More of the picture than a cursor or a clock takes. */
    private static final double LEAST_SHARE = 0.005;

    private static final int SAMPLE_GAP = 3;

    private ScrollToEnd() {}

    static void scroll(Direction direction, Actor actor) throws StepFailure {
        for (int i = 0; i < MOST_SCROLLS; i++) {
            View view = actor.view();
            Move move = Moves.scroll(direction, view.mainList().orElse(null), view);
            Transition made = actor.looksLeft() > 0 ? actor.look(move) : actor.make(move);
            if (!made.changed() && !pictureMoved(view, actor.view())) {
                return;
            }
        }
        throw new StepFailure("The end was not reached in " + MOST_SCROLLS + " scrolls.");
    }

    /** One long text, a web page or a drawing has the same hierarchy wherever it is scrolled to. */
    private static boolean pictureMoved(View before, View after) {
        if (!before.pictured() || !after.pictured()) {
            return false;
        }
        BufferedImage was = before.screen().screenshot().image();
        BufferedImage is = after.screen().screenshot().image();
        int sampled = 0;
        int different = 0;
        for (int y = 0; y < Math.min(was.getHeight(), is.getHeight()); y += SAMPLE_GAP) {
            for (int x = 0; x < Math.min(was.getWidth(), is.getWidth()); x += SAMPLE_GAP) {
                sampled++;
                different += was.getRGB(x, y) == is.getRGB(x, y) ? 0 : 1;
            }
        }
        return different > LEAST_SHARE * sampled;
    }
}
