package org.example.soapbox;

import android.app.Application;
import android.provider.Settings;
import org.example.soapbox.bugs.Bugs;
import org.example.soapbox.data.Bookmarks;
import org.example.soapbox.data.Database;
import org.example.soapbox.data.Episodes;
import org.example.soapbox.data.PlayQueue;
import org.example.soapbox.data.Podcasts;
import org.example.soapbox.data.Preferences;
import org.example.soapbox.playback.Downloader;
import org.example.soapbox.playback.Playback;
import org.example.soapbox.playback.SleepTimer;

/** Owns all that outlives a screen. */
public final class SoapboxApp extends Application {
    public Bugs bugs;
    public Preferences preferences;
    public Podcasts podcasts;
    public Episodes episodes;
    public PlayQueue queue;
    public Bookmarks bookmarks;
    public Playback playback;
    public SleepTimer sleepTimer;
    public Downloader downloader;

    private Runnable watcher;

    @Override
    public void onCreate() {
        super.onCreate();
        bugs = new Bugs(this);
        preferences = new Preferences(this);
        Database database = new Database(this);
        podcasts = new Podcasts(database, bugs);
        episodes = new Episodes(database, bugs);
        queue = new PlayQueue(database, episodes);
        bookmarks = new Bookmarks(database);
        playback = new Playback(this);
        sleepTimer = new SleepTimer(this);
        downloader = new Downloader(this);
    }

    /** The app never uses the network, so it plays at being offline in airplane mode alone. */
    public boolean offline() {
        return Settings.Global.getInt(getContentResolver(), Settings.Global.AIRPLANE_MODE_ON, 0) != 0;
    }

    public void watch(Runnable onChange) {
        watcher = onChange;
    }

    public void unwatch(Runnable onChange) {
        if (watcher == onChange) {
            watcher = null;
        }
    }

    /** Redraws the screen in front, if there is one. */
    public void changed() {
        if (watcher != null) {
            watcher.run();
        }
    }
}
