package org.example.soapbox.library;

import android.os.Bundle;
import java.util.ArrayList;
import java.util.List;
import org.example.soapbox.R;
import org.example.soapbox.data.Episode;
import org.example.soapbox.ui.EpisodeListPage;
import org.example.soapbox.ui.EpisodeRows;

/** The episodes that only a signed-in user can reach. */
public final class BonusActivity extends EpisodeListPage {
    @Override
    protected void build(Bundle state) {
        frame(R.layout.list);
        list(new EpisodeRows(this), R.string.bonus_empty);
    }

    @Override
    protected List<Episode> episodes() {
        return app.preferences.user() == null ? new ArrayList<Episode>() : app.episodes.forMembers();
    }
}
