package showrunner.reports.evidence;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.device.Bounds;

/**
 * A screen with what is drawn over it, the same in the report, the review page and a GIF.
 *
 * @param control the bounds of what was touched
 * @param mark where the fault is
 */
public record Shot(
        ScreenRef screen,
        String caption,
        @Nullable Gesture gesture,
        @Nullable Bounds control,
        @Nullable Bounds mark) {

    public static Shot plain(ScreenRef screen, String caption) {
        return new Shot(screen, caption, null, null, null);
    }

    public static Shot touched(ScreenRef screen, Move move) {
        return new Shot(screen, move.sentence(), Gesture.of(move, screen).orElse(null), move.bounds(), null);
    }

    /** A filmstrip whose last shot shows the fault. */
    public static List<Shot> film(List<Frame> frames, String fault, @Nullable Bounds mark) {
        List<Shot> shots = new ArrayList<>();
        for (int i = 0; i < frames.size(); i++) {
            Frame frame = frames.get(i);
            Move move = frame.move();
            if (i == frames.size() - 1) {
                shots.add(new Shot(frame.screen(), fault, null, null, mark));
            } else {
                shots.add(move == null ? plain(frame.screen(), "") : touched(frame.screen(), move));
            }
        }
        return shots;
    }
}
