package org.example.soapbox.listening;

import android.content.res.Configuration;
import android.os.Bundle;
import android.view.ViewGroup;
import android.widget.ImageButton;
import android.widget.ImageView;
import android.widget.SeekBar;
import org.example.soapbox.R;
import org.example.soapbox.bugs.Bug;
import org.example.soapbox.data.Episode;
import org.example.soapbox.data.Podcast;
import org.example.soapbox.data.Preferences;
import org.example.soapbox.dialogs.ChoiceDialog;
import org.example.soapbox.dialogs.InputDialog;
import org.example.soapbox.playback.SleepTimer;
import org.example.soapbox.podcasts.PodcastActivity;
import org.example.soapbox.ui.Covers;
import org.example.soapbox.ui.Page;
import org.example.soapbox.ui.PlayButton;
import org.example.soapbox.ui.Wording;

/** The full-screen player. */
public final class PlayerActivity extends Page implements ChoiceDialog.Listener, InputDialog.Listener {
    private SleepTimer timer;

    @Override
    protected void build(Bundle state) {
        setContentView(R.layout.player);
        listenTo(R.id.play, R.id.rewind, R.id.forward, R.id.next, R.id.speed);
        listenTo(R.id.sleep_timer, R.id.cancel_timer, R.id.bookmarks, R.id.open_podcast);
        this.<SeekBar>findViewById(R.id.position).setOnSeekBarChangeListener(new Seeking(app.playback));
        if (state == null || !has(Bug.TIMER_CANCEL_CRASH)) {
            timer = app.sleepTimer;
        }
        boolean landscape = getResources().getConfiguration().orientation == Configuration.ORIENTATION_LANDSCAPE;
        if (landscape && has(Bug.LANDSCAPE_TITLE_OVERLAP)) {
            ((ViewGroup.MarginLayoutParams) label(R.id.podcast).getLayoutParams()).topMargin =
                    -label(R.id.title).getLineHeight();
        }
    }

    @Override
    protected void render() {
        Episode episode = app.playback.current();
        Covers.show(this.<ImageView>findViewById(R.id.cover), episode.cover);
        label(R.id.title).setText(episode.title);
        label(R.id.podcast).setText(episode.podcast);
        SeekBar position = findViewById(R.id.position);
        position.setMax(episode.minutes);
        position.setProgress(episode.position);
        int left = episode.minutes + (has(Bug.TIME_LEFT_GROWS) ? episode.position : -episode.position);
        label(R.id.elapsed).setText(getString(R.string.time_played, Wording.duration(this, episode.position)));
        label(R.id.remaining).setText(getString(R.string.time_left, Wording.duration(this, left)));
        PlayButton.show(this.<ImageButton>findViewById(R.id.play), app.playback.isPlaying());
        findViewById(R.id.rewind).setEnabled(episode.position > 0);
        String speed = getResources().getStringArray(R.array.speeds)[app.preferences.get(Preferences.Choice.SPEED)];
        label(R.id.speed).setText(getString(R.string.speed_is, speed));
        int minutes = app.sleepTimer.minutesLeft();
        show(R.id.timer, minutes > 0);
        label(R.id.timer_left).setText(getString(R.string.stops_in, minutes));
    }

    @Override
    protected void onPress(int id) {
        switch (id) {
            case R.id.play:
                app.playback.toggle(app.playback.current());
                break;
            case R.id.rewind:
                skip(-1);
                break;
            case R.id.forward:
                if (app.playback.isPlaying() || !has(Bug.PAUSED_FORWARD_DEAD)) {
                    skip(1);
                }
                break;
            case R.id.next:
                if (!app.playback.next()) {
                    toast(R.string.queue_finished);
                }
                break;
            case R.id.speed:
                ChoiceDialog.ask(
                        this, R.string.speed_title, 0, R.array.speeds, app.preferences.get(Preferences.Choice.SPEED));
                break;
            case R.id.sleep_timer:
                InputDialog.ask(this, R.string.sleep_timer, 0, R.layout.dialog_timer, "", R.string.start);
                break;
            case R.id.cancel_timer:
                cancelTimer();
                break;
            case R.id.bookmarks:
                open(BookmarksActivity.class);
                break;
            default:
                openPodcast();
        }
    }

    @Override
    public void onChosen(int title, long subject, int index) {
        app.preferences.set(Preferences.Choice.SPEED, has(Bug.WRONG_SPEED) ? Math.max(0, index - 1) : index);
        render();
    }

    @Override
    public String onEntered(int title, long subject, String text) {
        int minutes = text.matches("[0-9]{1,4}") ? Integer.parseInt(text) : 0;
        boolean inRange = minutes >= 1 && minutes <= SleepTimer.MOST_MINUTES;
        if (text.isEmpty() || (!inRange && !has(Bug.TIMER_BOUNDARY_CRASH))) {
            return getString(R.string.timer_range, SleepTimer.MOST_MINUTES);
        }
        timer = app.sleepTimer;
        timer.start(minutes);
        return null;
    }

    private void skip(int direction) {
        int minutes = getResources().getIntArray(R.array.skip_minutes)[app.preferences.get(Preferences.Choice.SKIP)];
        app.playback.seek(app.playback.current().position + direction * minutes);
    }

    private void cancelTimer() {
        timer.cancel();
        toast(R.string.timer_off);
    }

    private void openPodcast() {
        long id = app.playback.current().podcastId;
        Podcast podcast = has(Bug.REMOVED_PODCAST_CRASH) ? app.podcasts.subscription(id) : app.podcasts.get(id);
        open(PodcastActivity.class, podcast.id);
    }
}
