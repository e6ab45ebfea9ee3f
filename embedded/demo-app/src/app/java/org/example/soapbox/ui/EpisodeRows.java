package org.example.soapbox.ui;

import android.view.View;
import android.widget.ImageView;
import org.example.soapbox.R;
import org.example.soapbox.data.Episode;
import org.example.soapbox.podcasts.EpisodeActivity;

/** Episodes with a play button each. A tap on the row opens the details. */
public class EpisodeRows extends Rows<Episode> {
    public EpisodeRows(Page page) {
        super(page, R.layout.row_episode);
    }

    /** The line under the title. */
    protected String details(Episode episode) {
        return Wording.join(episode.podcast, Wording.duration(page, episode.minutes));
    }

    @Override
    protected void bind(View row, Episode episode, int position) {
        Covers.show(row.<ImageView>findViewById(R.id.cover), episode.cover);
        write(row, R.id.title, episode.title);
        write(row, R.id.details, details(episode));
        PlayButton.show(button(row, R.id.play, episode), app.playback.isPlaying(episode));
    }

    @Override
    protected void onOpen(Episode episode) {
        page.open(EpisodeActivity.class, episode.id);
    }

    @Override
    protected void onPress(int button, Episode episode) {
        app.playback.toggle(episode);
    }
}
