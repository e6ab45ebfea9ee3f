package showrunner.device.remote;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.device.Controls;
import showrunner.device.Observation;
import showrunner.device.Screen;

/**
 * Waits for a screen to come to rest, and no longer. It watches the pictures, which are cheap, reads the hierarchy once
 * they hold still, and then looks again to be sure that the two belong together.
 */
public final class Settler {
    /** How long the picture must hold still: longer than the pause between a touch and the start of its effect. */
    static final Duration QUIET = Duration.ofMillis(240);

    /** How long a turning spinner is given to make way for what it loads. */
    static final Duration LOADING = Duration.ofSeconds(3);

    /** No new wait begins after this. */
    static final Duration CAP = Duration.ofSeconds(8);

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(120);
    private static final int MOST_BETWEEN = 4;

    private final ScreenCapture camera;
    private final DeviceClock time;

    public Settler(ScreenCapture camera, DeviceClock time) {
        this.camera = camera;
        this.time = time;
    }

    /** The settled screen and those before it, with no events. */
    public Observation settle() {
        long start = time.millis();
        var between = new ArrayList<Screen>();
        TiledScreenshot frame = new TiledScreenshot(camera.screenshot());
        while (true) {
            Still still = awaitStill(frame, start + CAP.toMillis(), between);
            Screen screen = camera.describe(still.last.screenshot());
            if (!still.reached) {
                return new Observation(screen, between, List.of(), false);
            }
            frame = new TiledScreenshot(camera.screenshot(), List.of(still.first, still.last));
            long spent = time.millis() - start;
            if (!frame.isLike(still.last)) {
                // The hierarchy may be of either picture, so it goes with neither.
                keep(between, new Screen(screen.screenshot(), List.of(), screen.app(), screen.activity()));
            } else if (spent < LOADING.toMillis() && isLoading(screen, still, frame)) {
                if (between.stream().noneMatch(earlier -> earlier.windows().equals(screen.windows()))) {
                    keep(between, screen);
                }
            } else {
                between.removeIf(earlier -> earlier.windows().equals(screen.windows())
                        && !screen.windows().isEmpty());
                return new Observation(screen, between, List.of(), true);
            }
        }
    }

    private Still awaitStill(TiledScreenshot from, long deadline, List<Screen> between) {
        TiledScreenshot first = from;
        TiledScreenshot last = from;
        long since = time.millis();
        for (long now = since; now - since < QUIET.toMillis() || last == first; now = time.millis()) {
            if (now >= deadline) {
                return new Still(first, last, false);
            }
            // The time that looking and comparing took counts as quiet too.
            long left = Math.max(0, QUIET.toMillis() - (now - since));
            time.pause(Duration.ofMillis(Math.min(BETWEEN_LOOKS.toMillis(), left)));
            TiledScreenshot next = new TiledScreenshot(camera.screenshot(), List.of(first, last));
            // Compared with the first and not the last, a slow slide adds up to a change.
            if (!next.isLike(first)) {
                keep(between, new Screen(last.screenshot(), List.of(), "", ""));
                first = next;
                since = time.millis();
            }
            last = next;
        }
        return new Still(first, last, true);
    }

    /** A bar that stands still, or creeps as a player's does, is content. One that keeps moving is a wait. */
    private static boolean isLoading(Screen screen, Still still, TiledScreenshot after) {
        List<Bounds> before = still.first.changes(still.last);
        List<Bounds> since = still.last.changes(after);
        return !before.isEmpty()
                && !since.isEmpty()
                && Controls.of(screen).stream()
                        .filter(control -> control.role() == Control.Role.PROGRESS)
                        .anyMatch(bar -> touches(before, bar.bounds()) && touches(since, bar.bounds()));
    }

    private static boolean touches(List<Bounds> tiles, Bounds area) {
        return tiles.stream().anyMatch(tile -> tile.intersect(area).area() > 0);
    }

    /** Of a long animation, the first picture and the latest are kept. */
    private static void keep(List<Screen> between, Screen screen) {
        if (between.size() == MOST_BETWEEN) {
            between.remove(1);
        }
        between.add(screen);
    }

    /** The first and the last picture of a spell without change, and whether it lasted long enough. */
    private record Still(TiledScreenshot first, TiledScreenshot last, boolean reached) {}
}
