package org.example.soapbox.podcasts;

import android.content.ClipData;
import android.content.ClipboardManager;
import android.os.Bundle;
import android.view.View;
import android.widget.ImageView;
import org.example.soapbox.R;
import org.example.soapbox.bugs.Bug;
import org.example.soapbox.data.Episode;
import org.example.soapbox.ui.Covers;
import org.example.soapbox.ui.TabbedPage;
import org.example.soapbox.ui.Wording;

/** One episode: its show notes, and all that can be done with it. */
public final class EpisodeActivity extends TabbedPage {
    private Episode episode;

    @Override
    protected void build(Bundle state) {
        frame(R.layout.episode);
        listenTo(R.id.play, R.id.queue, R.id.download, R.id.favorite, R.id.mark_played, R.id.copy_link);
        if (state == null || !has(Bug.EPISODE_ROTATION_CRASH)) {
            episode = app.episodes.get(subject());
        }
        Covers.show(this.<ImageView>findViewById(R.id.cover), episode.cover);
        if (has(Bug.DARK_NOTES_UNREADABLE)) {
            label(R.id.notes).setTextColor(getColor(R.color.light_ink));
        }
    }

    @Override
    protected void render() {
        super.render();
        episode = app.episodes.get(subject());
        label(R.id.title).setText(episode.title);
        label(R.id.podcast).setText(episode.podcast);
        label(R.id.facts).setText(Wording.facts(this, episode));
        boolean explained = episode.notes == null && !has(Bug.NULL_SHOW_NOTES);
        label(R.id.notes).setText(explained ? getString(R.string.no_notes) : String.valueOf(episode.notes));
        label(R.id.play).setText(app.playback.isPlaying(episode) ? R.string.pause : R.string.play);
        label(R.id.queue).setText(episode.queued ? R.string.dequeue : R.string.enqueue);
        label(R.id.favorite).setText(episode.favorite ? R.string.unfavorite : R.string.favorite);
        label(R.id.mark_played).setText(episode.played ? R.string.mark_unplayed : R.string.mark_played);
        boolean running = app.downloader.isRunning(episode.id);
        int settled = episode.downloaded ? R.string.downloaded : R.string.download;
        label(R.id.download).setText(running ? R.string.downloading : settled);
        label(R.id.download).setEnabled(!episode.downloaded && (!running || has(Bug.DOUBLE_DOWNLOAD_CRASH)));
        findViewById(R.id.progress).setVisibility(running ? View.VISIBLE : View.INVISIBLE);
    }

    @Override
    protected void onPress(int id) {
        switch (id) {
            case R.id.play:
                app.playback.toggle(episode);
                break;
            case R.id.queue:
                app.queue.setQueued(episode.id, !episode.queued);
                toast(episode.queued ? R.string.dequeued : R.string.enqueued);
                break;
            case R.id.favorite:
                app.episodes.setFavorite(episode.id, !episode.favorite);
                toast(episode.favorite ? R.string.unfavorited : R.string.favorited);
                break;
            case R.id.mark_played:
                app.episodes.setPlayed(episode.id, !episode.played);
                break;
            case R.id.download:
                download();
                break;
            case R.id.copy_link:
                copyLink();
                break;
            default:
                super.onPress(id);
        }
        render();
    }

    private void download() {
        if (app.offline()) {
            toast(R.string.offline_download);
        } else {
            app.downloader.start(episode.id);
        }
    }

    private void copyLink() {
        if (!has(Bug.COPY_LINK_DEAD)) {
            String link = app.podcasts.get(episode.podcastId).address + "#" + episode.id;
            getSystemService(ClipboardManager.class).setPrimaryClip(ClipData.newPlainText(episode.title, link));
            toast(R.string.link_copied);
        }
    }
}
