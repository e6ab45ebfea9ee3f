package org.example.soapbox.playback;

import android.os.Handler;
import android.os.Looper;
import android.widget.Toast;
import java.util.HashSet;
import java.util.Set;
import org.example.soapbox.R;
import org.example.soapbox.SoapboxApp;

/** Downloads that fetch nothing but take a moment. */
public final class Downloader {
    private static final int MILLIS = 1200;

    private final SoapboxApp app;
    private final Handler clock = new Handler(Looper.getMainLooper());
    private final Set<Long> running = new HashSet<>();

    public Downloader(SoapboxApp app) {
        this.app = app;
    }

    public boolean isRunning(long episode) {
        return running.contains(episode);
    }

    /** The episode must not be downloading already. */
    public void start(final long episode) {
        if (!running.add(episode)) {
            throw new IllegalStateException("Episode " + episode + " is already downloading");
        }
        app.changed();
        clock.postDelayed(
                new Runnable() {
                    @Override
                    public void run() {
                        running.remove(episode);
                        app.episodes.setDownloaded(episode, true);
                        Toast.makeText(app, R.string.download_done, Toast.LENGTH_SHORT)
                                .show();
                        app.changed();
                    }
                },
                MILLIS);
    }
}
