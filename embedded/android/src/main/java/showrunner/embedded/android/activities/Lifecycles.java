package showrunner.embedded.android.activities;

import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.os.Handler;
import android.os.IBinder;
import android.os.Looper;
import android.os.SystemClock;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import showrunner.embedded.android.windows.Look;
import showrunner.embedded.android.windows.Windows;

/**
 * Brings the activities into line with the back stack, one order at a time, since carrying out one may change the stack.
 * The order is Android's: pause the old, resume the new, then stop and destroy what is hidden.
 */
final class Lifecycles implements Windows.Owners {
    /** Sooner than this after coming back, no user can have asked for another app again. */
    private static final long QUICKEST_USER_MILLIS = 100;

    private final Handler main = new Handler(Looper.getMainLooper());
    private final Runnable step = this::step;
    private final BackStack stack;
    private final Transactions orders;
    private Look held;
    private volatile Look shown;
    private boolean prompted;
    private boolean covered;
    private long coverableAt;
    private @Nullable Entry destroyed;

    Lifecycles(BackStack stack, Transactions orders, Look look) {
        this.stack = stack;
        this.orders = orders;
        held = look;
        shown = look;
    }

    /** Makes a change to the stack, from any thread, and follows it up. */
    synchronized void change(Runnable change) {
        change.run();
        main.removeCallbacks(step);
        main.post(step);
    }

    /** How the user holds and has set the phone. An activity may insist on another orientation. */
    void hold(Look look) {
        change(() -> held = look);
    }

    /** Whether a prompt of the system's lies over the app, which keeps it paused. */
    void prompted(boolean showing) {
        change(() -> prompted = showing);
    }

    /**
     * Pauses and resumes the activity in front, as when another app opens over it and is left. One that opens the other
     * app whenever it is resumed is covered only once, or it would never come to rest.
     */
    void coverBriefly() {
        change(() -> {
            long now = SystemClock.uptimeMillis();
            covered |= now >= coverableAt;
            coverableAt = now + QUICKEST_USER_MILLIS;
        });
    }

    @Override
    public Look look() {
        return shown;
    }

    @Override
    public int place(@Nullable IBinder token) {
        return stack.entries.indexOf(token);
    }

    @Override
    public boolean isVisible(@Nullable IBinder token) {
        return token instanceof Entry entry && stack.isVisible(entry);
    }

    private synchronized void step() {
        stack.entries.remove(destroyed);
        Optional<Entry> top = stack.top().filter(entry -> stack.inFront);
        if (pauseOne(top) || turnDisplay(top) || showOne(top) || hideOne()) {
            main.post(step);
        }
    }

    private boolean pauseOne(Optional<Entry> top) {
        for (Entry entry : stack.entries) {
            boolean leaving = top.filter(entry::equals).isEmpty();
            if (entry.state == Entry.State.RESUMED && (leaving || prompted || covered || entry.hasMail())) {
                orders.pause(entry, leaving && !entry.finishing);
                return true;
            }
        }
        covered = false;
        return false;
    }

    private boolean turnDisplay(Optional<Entry> top) {
        Look wanted = held.turned(
                top.map(entry -> entry.wantsLandscape(held.landscape())).orElse(held.landscape()));
        if (wanted.equals(shown)) {
            return false;
        }
        shown = wanted;
        orders.changeDisplay(wanted);
        return true;
    }

    private boolean showOne(Optional<Entry> top) {
        List<Entry> living = stack.living();
        for (int i = living.size() - 1; i >= 0 && stack.isVisible(living.get(i)); i--) {
            Entry entry = living.get(i);
            boolean resumed = !prompted && top.filter(entry::equals).isPresent();
            if (entry.state != (resumed ? Entry.State.RESUMED : Entry.State.PAUSED) || !entry.look.equals(shown)) {
                orders.show(entry, shown, resumed);
                return true;
            }
        }
        return false;
    }

    private boolean hideOne() {
        for (Entry entry : stack.entries) {
            if (entry.finishing) {
                if (entry.state != Entry.State.NEW) {
                    orders.destroy(entry);
                }
                // Its token stays good until it has been destroyed.
                destroyed = entry;
                return true;
            }
            if (entry.state == Entry.State.PAUSED && !stack.isVisible(entry)) {
                if (keepsNoHistory(entry)) {
                    stack.cancel(entry);
                } else {
                    orders.stop(entry);
                }
                return true;
            }
        }
        return false;
    }

    private static boolean keepsNoHistory(Entry entry) {
        return (entry.info.flags & ActivityInfo.FLAG_NO_HISTORY) != 0
                || (entry.intent.getFlags() & Intent.FLAG_ACTIVITY_NO_HISTORY) != 0;
    }
}
