package org.example.soapbox.listening;

import android.view.View;
import org.example.soapbox.R;
import org.example.soapbox.bugs.Bug;
import org.example.soapbox.data.Episode;
import org.example.soapbox.ui.EpisodeRows;
import org.example.soapbox.ui.Page;
import org.example.soapbox.ui.Wording;

/** Queued episodes, which can be moved up or taken out. */
final class QueueRows extends EpisodeRows {
    QueueRows(Page page) {
        super(page);
    }

    /** Three buttons leave no room for the podcast's name. */
    @Override
    protected String details(Episode episode) {
        return Wording.duration(page, episode.minutes);
    }

    @Override
    protected void bind(View row, Episode episode, int position) {
        super.bind(row, episode, position);
        button(row, R.id.move_up, episode).setEnabled(position > 0);
        button(row, R.id.dequeue, episode);
    }

    @Override
    protected void onPress(int button, Episode episode) {
        if (button == R.id.move_up) {
            if (!app.bugs.has(Bug.MOVE_UP_DEAD)) {
                app.queue.moveUp(episode.id);
                app.changed();
            }
        } else if (button == R.id.dequeue) {
            app.queue.setQueued(episode.id, false);
            page.toast(R.string.dequeued);
            if (!app.bugs.has(Bug.DEQUEUED_STILL_SHOWN)) {
                app.changed();
            }
        } else {
            super.onPress(button, episode);
        }
    }
}
