package org.example.soapbox.library;

import android.os.Bundle;
import java.util.List;
import org.example.soapbox.R;
import org.example.soapbox.data.Episode;
import org.example.soapbox.ui.EpisodeListPage;
import org.example.soapbox.ui.EpisodeRows;

/** The episodes that the user likes best. */
public final class FavoritesActivity extends EpisodeListPage {
    @Override
    protected void build(Bundle state) {
        frame(R.layout.list);
        list(new EpisodeRows(this), R.string.favorites_empty);
    }

    @Override
    protected List<Episode> episodes() {
        return app.episodes.favorites();
    }
}
