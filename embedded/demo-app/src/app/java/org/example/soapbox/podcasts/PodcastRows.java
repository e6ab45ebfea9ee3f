package org.example.soapbox.podcasts;

import android.view.View;
import android.widget.ImageView;
import org.example.soapbox.R;
import org.example.soapbox.bugs.Bug;
import org.example.soapbox.data.Podcast;
import org.example.soapbox.ui.Covers;
import org.example.soapbox.ui.Page;
import org.example.soapbox.ui.Rows;

/** Podcasts with their covers. A tap on the row opens the episodes. */
final class PodcastRows extends Rows<Podcast> {
    PodcastRows(Page page) {
        super(page, R.layout.row_podcast);
    }

    @Override
    protected void bind(View row, Podcast podcast, int position) {
        boolean lost = podcast.found && podcast.subscribed && app.bugs.has(Bug.NEW_COVER_MISSING);
        Covers.show(row.<ImageView>findViewById(R.id.cover), lost ? "broken" : podcast.cover);
        write(row, R.id.title, podcast.title);
        write(row, R.id.author, podcast.author);
        boolean counted = podcast.subscribed && podcast.unplayed > 0;
        write(row, R.id.badge, counted ? page.getString(R.string.unplayed_count, podcast.unplayed) : "");
    }

    @Override
    protected void onOpen(Podcast podcast) {
        page.open(PodcastActivity.class, podcast.id);
    }
}
