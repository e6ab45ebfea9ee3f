package showrunner.embedded.android.screen;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.embedded.android.screen.Outlines.Outline;
import showrunner.embedded.android.time.MainLoop;

/** Lets virtual time pass after an action until the app has no more to show for it. Times are milliseconds. */
public final class Settling {
    /** A screen is stable once it has not changed for this long. */
    private static final long QUIET = 500;
    /** Work that is due this soon after the action is waited for: a splash screen, a slow load. */
    private static final long PATIENCE = 3_500;
    /** No more time than this passes, even while a progress indicator spins. */
    private static final long CAP = 10_000;
    /** A screen that lasts this long is one that a user would have seen. */
    private static final long NOTICED = 150;
    /** How far apart frames are while only a spinner moves. */
    private static final long IDLE_FRAME = 400;

    private static final int MAX_BETWEEN = 4;

    private final MainLoop loop;
    private final Camera camera;
    private final List<Camera.Shot> between = new ArrayList<>();
    private final long start;
    private Outline outline;
    private long contentSince;
    private long stillSince;
    private Camera.@Nullable Shot candidate;

    public Settling(MainLoop loop, Camera camera) {
        this.loop = loop;
        this.camera = camera;
        start = loop.now();
        contentSince = start;
        stillSince = start;
        outline = camera.outline();
    }

    /** The screens that came and went so far. */
    public List<Camera.Shot> between() {
        return between;
    }

    /**
     * Returns whether the screen is stable.
     *
     * @param patient false to stop as soon as the screen is still, whatever is pending
     */
    public boolean run(boolean patient) {
        loop.finishPresentWork();
        look();
        while (loop.now() < start + CAP) {
            long until = Math.min(start + CAP, Math.max(stillSince + QUIET, patient ? awaitedUntil() : 0));
            long next = loop.nextWork();
            if (next > until || loop.now() >= until) {
                loop.runFor(Math.max(0, Math.min(start + CAP, stillSince + QUIET) - loop.now()));
                break;
            }
            if (candidate == null && next - contentSince >= NOTICED && between.size() < MAX_BETWEEN) {
                loop.run(() -> candidate = camera.take(""));
            }
            loop.setFrameMillis(loop.now() - stillSince > QUIET ? IDLE_FRAME : MainLoop.FRAME_MILLIS);
            loop.stepTowards(until);
            look();
        }
        loop.setFrameMillis(MainLoop.FRAME_MILLIS);
        // What moves for ever in one place, as a marquee does, does not make a screen unstable.
        return loop.now() - contentSince >= QUIET && !loop.isWorkEndless();
    }

    private long awaitedUntil() {
        if (outline.offer()) {
            return 0;
        }
        return start + (outline.loading() ? CAP : PATIENCE);
    }

    private void look() {
        Outline now = camera.outline();
        if (now.content() != outline.content()) {
            if (candidate != null) {
                between.add(candidate);
                candidate = null;
            }
            contentSince = loop.now();
        }
        if (now.layout() != outline.layout() && loop.now() - contentSince < PATIENCE) {
            stillSince = loop.now();
        }
        outline = now;
    }
}
