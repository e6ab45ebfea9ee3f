package showrunner.embedded.android.hooks;

import android.os.SystemClock;

/** {@link SystemClock#sleep}, which keeps an interruption for later. */
public final class UninterruptedTime {
    private UninterruptedTime() {}

    public static void sleep(long millis) {
        long end = SystemClock.uptimeMillis() + millis;
        boolean interrupted = false;
        while (SystemClock.uptimeMillis() < end) {
            try {
                Time.sleep(Math.max(0, end - SystemClock.uptimeMillis()));
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
