package org.example.soapbox.playback;

import android.os.Handler;
import android.os.Looper;
import org.example.soapbox.SoapboxApp;

/** Pauses playback after a number of minutes. */
public final class SleepTimer implements Runnable {
    public static final int MOST_MINUTES = 480;
    private static final int MINUTE = 60_000;

    private final SoapboxApp app;
    private final Handler clock = new Handler(Looper.getMainLooper());
    private int minutesLeft;

    public SleepTimer(SoapboxApp app) {
        this.app = app;
    }

    /** 0 when the timer is off. */
    public int minutesLeft() {
        return minutesLeft;
    }

    public void start(int minutes) {
        if (minutes < 1 || minutes > MOST_MINUTES) {
            throw new IllegalArgumentException("Timer out of range: " + minutes);
        }
        set(minutes);
    }

    public void cancel() {
        set(0);
    }

    @Override
    public void run() {
        set(minutesLeft - 1);
        if (minutesLeft == 0) {
            app.playback.pause();
        }
    }

    private void set(int minutes) {
        minutesLeft = minutes;
        clock.removeCallbacks(this);
        if (minutes > 0) {
            clock.postDelayed(this, MINUTE);
        }
        app.changed();
    }
}
