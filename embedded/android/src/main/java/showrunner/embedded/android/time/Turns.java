package showrunner.embedded.android.time;

/** Counts the turns that the app is given on the main thread, so that a watchdog can tell when one does not end. */
public final class Turns {
    /** What {@link #current()} is between turns. */
    public static final long NONE = 0;

    private final Runnable checkAlive;
    private long taken;
    private volatile long current = NONE;

    /** @param checkAlive throws if the app has ended */
    public Turns(Runnable checkAlive) {
        this.checkAlive = checkAlive;
    }

    public void take(Runnable work) {
        checkAlive.run();
        current = ++taken;
        try {
            work.run();
        } finally {
            current = NONE;
        }
        checkAlive.run();
    }

    public long current() {
        return current;
    }
}
