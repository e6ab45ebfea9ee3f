package org.example.soapbox.podcasts;

import android.content.Intent;
import android.os.Bundle;
import android.view.Menu;
import android.view.View;
import android.widget.ImageView;
import android.widget.ListView;
import android.widget.RadioGroup;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.example.soapbox.R;
import org.example.soapbox.bugs.Bug;
import org.example.soapbox.data.Episode;
import org.example.soapbox.data.Podcast;
import org.example.soapbox.ui.Covers;
import org.example.soapbox.ui.EpisodeRows;
import org.example.soapbox.ui.Wording;

/** One podcast and its episodes. */
public final class PodcastActivity extends PodcastEditingPage {
    private static final int FREEZE_SECONDS = 8;

    private View header;
    private EpisodeRows rows;
    private int filter;

    @Override
    protected void build(Bundle state) {
        frame(R.layout.podcast);
        ListView list = findViewById(R.id.list);
        header = getLayoutInflater().inflate(R.layout.podcast_header, list, false);
        list.addHeaderView(header, null, false);
        rows = new EpisodeRows(this) {
            @Override
            protected String details(Episode episode) {
                return Wording.facts(page, episode);
            }
        };
        rows.fill(list);
        listenTo(R.id.subscribe, R.id.filter_all, R.id.filter_unplayed, R.id.filter_downloaded);
        filter = state == null || has(Bug.FILTER_LOST_ON_ROTATION) ? R.id.filter_all : state.getInt("filter");
    }

    @Override
    protected void onSaveInstanceState(Bundle state) {
        super.onSaveInstanceState(state);
        state.putInt("filter", filter);
    }

    @Override
    public boolean onCreateOptionsMenu(Menu menu) {
        getMenuInflater().inflate(R.menu.podcast, menu);
        return true;
    }

    @Override
    protected void render() {
        super.render();
        Podcast podcast = app.podcasts.get(subject());
        Covers.show(header.<ImageView>findViewById(R.id.podcast_cover), podcast.cover);
        label(R.id.podcast_title).setText(podcast.title);
        label(R.id.podcast_author).setText(podcast.author);
        label(R.id.podcast_about).setText(podcast.about);
        show(R.id.podcast_about, !podcast.about.isEmpty());
        label(R.id.subscribe).setText(podcast.subscribed ? R.string.unsubscribe : R.string.subscribe);
        header.<RadioGroup>findViewById(R.id.filters).check(filter);
        List<Episode> shown = new ArrayList<>();
        for (Episode episode : app.episodes.of(podcast.id)) {
            if (filter == R.id.filter_all || (filter == R.id.filter_unplayed ? !episode.played : episode.downloaded)) {
                shown.add(episode);
            }
        }
        rows.show(shown);
        show(R.id.no_episodes, shown.isEmpty());
    }

    @Override
    protected void onPress(int id) {
        Podcast podcast = app.podcasts.get(subject());
        if (id == R.id.filter_all || id == R.id.filter_unplayed || id == R.id.filter_downloaded) {
            filter = id;
            render();
        } else if (id == R.id.subscribe && podcast.subscribed) {
            askToUnsubscribe(podcast);
        } else if (id == R.id.subscribe) {
            app.podcasts.subscribe(podcast.id);
            toast(R.string.subscribed_to, podcast.title);
            render();
        } else if (id == R.id.rename) {
            askToRename(podcast);
        } else if (id == R.id.mark_all_played) {
            markAllPlayed();
        } else if (id == R.id.share) {
            Intent link =
                    new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, podcast.address);
            startActivity(Intent.createChooser(link, podcast.title));
        } else {
            super.onPress(id);
        }
    }

    @Override
    public void onConfirmed(int title, long podcast) {
        super.onConfirmed(title, podcast);
        finish();
    }

    private void markAllPlayed() {
        if (has(Bug.MARK_ALL_FREEZES)) {
            waitForSync();
        }
        app.episodes.setAllPlayed(subject());
        toast(R.string.all_played);
        render();
    }

    /** Blocks the main thread on a signal that nothing gives. */
    private void waitForSync() {
        try {
            new CountDownLatch(1).await(FREEZE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
