package org.example.soapbox.ui;

import android.widget.ListView;
import java.util.List;
import org.example.soapbox.R;
import org.example.soapbox.data.Episode;

/** A list of episodes under their number and length, or a few words when there are none. */
public abstract class EpisodeListPage extends TabbedPage {
    private EpisodeRows rows;

    protected abstract List<Episode> episodes();

    protected final void list(EpisodeRows episodeRows, int whenEmpty) {
        rows = episodeRows;
        rows.fill(this.<ListView>findViewById(R.id.list));
        label(R.id.empty).setText(whenEmpty);
    }

    protected int totalMinutes(List<Episode> episodes) {
        return Wording.totalMinutes(episodes);
    }

    @Override
    protected void render() {
        super.render();
        List<Episode> episodes = episodes();
        rows.show(episodes);
        show(R.id.empty, episodes.isEmpty());
        show(R.id.summary, !episodes.isEmpty());
        label(R.id.summary)
                .setText(Wording.join(
                        Wording.count(this, R.plurals.episodes, episodes.size()),
                        Wording.duration(this, totalMinutes(episodes))));
    }
}
