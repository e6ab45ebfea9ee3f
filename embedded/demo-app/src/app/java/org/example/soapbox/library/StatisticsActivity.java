package org.example.soapbox.library;

import android.os.Bundle;
import java.util.List;
import org.example.soapbox.R;
import org.example.soapbox.bugs.Bug;
import org.example.soapbox.data.Episode;
import org.example.soapbox.ui.Page;
import org.example.soapbox.ui.Wording;

/** The history in numbers. */
public final class StatisticsActivity extends Page {
    @Override
    protected void build(Bundle state) {
        setContentView(R.layout.statistics);
    }

    @Override
    protected void render() {
        List<Episode> history = app.episodes.history();
        int minutes = 0;
        int finished = 0;
        for (Episode episode : history) {
            minutes += episode.played ? episode.minutes : episode.position;
            finished += episode.played ? 1 : 0;
        }
        show(R.id.figures, !(history.isEmpty() && has(Bug.STATISTICS_BLANK)));
        label(R.id.time_listened).setText(Wording.duration(this, minutes));
        label(R.id.started).setText(Wording.count(this, R.plurals.episodes, history.size()));
        label(R.id.finished).setText(Wording.count(this, R.plurals.episodes, finished));
    }
}
