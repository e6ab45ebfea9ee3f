package org.example.soapbox.playback;

import android.os.Handler;
import android.os.Looper;
import android.widget.Toast;
import java.util.List;
import org.example.soapbox.R;
import org.example.soapbox.SoapboxApp;
import org.example.soapbox.bugs.Bug;
import org.example.soapbox.data.Episode;
import org.example.soapbox.data.Preferences;

/** A silent player. It counts whole minutes, so that a screen stands still while a story is played on it. */
public final class Playback {
    private static final int MINUTE = 60_000;

    private final SoapboxApp app;
    private final Handler clock = new Handler(Looper.getMainLooper());
    private final Runnable tick = new Runnable() {
        @Override
        public void run() {
            seek(current().position + 1);
        }
    };

    private boolean playing;
    private boolean openedFromDisk;
    private long announced;

    public Playback(SoapboxApp app) {
        this.app = app;
        announced = app.preferences.loadedEpisode();
    }

    /** The episode in the player, or null before the first is played. */
    public Episode current() {
        long id = app.preferences.loadedEpisode();
        return id == 0 ? null : app.episodes.get(id);
    }

    /** The episode that the mini player names, or null. */
    public Episode announced() {
        return announced == 0 ? null : app.episodes.get(announced);
    }

    public boolean isPlaying() {
        return playing;
    }

    public boolean isPlaying(Episode episode) {
        return playing && episode.id == app.preferences.loadedEpisode();
    }

    public void toggle(Episode episode) {
        if (isPlaying(episode)) {
            pause();
        } else {
            play(episode, true);
        }
    }

    public void pause() {
        setPlaying(false);
    }

    /** Moves on in the queue, and says whether there was anything to move on to. */
    public boolean next() {
        List<Episode> queue = app.queue.all();
        int place = app.queue.placeOf(current().id) + 1;
        boolean unchecked = queue.isEmpty() && app.bugs.has(Bug.EMPTY_QUEUE_NEXT_CRASH);
        if (place >= queue.size() && !unchecked) {
            return false;
        }
        play(queue.get(place), !app.bugs.has(Bug.MINI_PLAYER_STALE));
        return true;
    }

    public void seek(int minute) {
        Episode episode = current();
        if (minute < episode.minutes) {
            app.episodes.setPosition(episode.id, Math.max(0, minute));
            setPlaying(playing);
            return;
        }
        app.episodes.setPlayed(episode.id, true);
        pause();
        if (app.preferences.isOn(Preferences.Toggle.CONTINUOUS_PLAYBACK) && episode.queued) {
            next();
        }
    }

    private void play(Episode episode, boolean announce) {
        if (episode.id == app.preferences.loadedEpisode()) {
            reopenFile(episode);
        }
        if (!episode.downloaded && !openStream(episode)) {
            Toast.makeText(app, R.string.offline_play, Toast.LENGTH_LONG).show();
            return;
        }
        openedFromDisk = episode.downloaded;
        app.preferences.setLoadedEpisode(episode.id);
        app.episodes.addToHistory(episode.id);
        if (announce) {
            announced = episode.id;
        }
        setPlaying(true);
    }

    private void reopenFile(Episode episode) {
        if (openedFromDisk && !episode.downloaded && app.bugs.has(Bug.DELETED_DOWNLOAD_CRASH)) {
            throw new IllegalStateException("No media file for episode " + episode.id);
        }
    }

    private boolean openStream(Episode episode) {
        if (app.offline() && app.bugs.has(Bug.OFFLINE_PLAY_CRASH)) {
            throw new IllegalStateException("No connection to stream episode " + episode.id);
        }
        return !app.offline();
    }

    private void setPlaying(boolean now) {
        playing = now;
        clock.removeCallbacks(tick);
        if (playing) {
            int percent = app.getResources()
                    .getIntArray(R.array.speed_percents)[app.preferences.get(Preferences.Choice.SPEED)];
            clock.postDelayed(tick, MINUTE * 100L / percent);
        }
        app.changed();
    }
}
