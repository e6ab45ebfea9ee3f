package org.example.soapbox.listening;

import android.os.Bundle;
import android.view.Menu;
import java.util.ArrayList;
import java.util.List;
import org.example.soapbox.R;
import org.example.soapbox.bugs.Bug;
import org.example.soapbox.data.Episode;
import org.example.soapbox.dialogs.ConfirmDialog;
import org.example.soapbox.ui.EpisodeListPage;

/** The episodes that are up next. */
public final class QueueActivity extends EpisodeListPage implements ConfirmDialog.Listener {
    private boolean forgotten;

    @Override
    protected void build(Bundle state) {
        frameAsTab(R.layout.list, R.id.tab_queue);
        list(new QueueRows(this), R.string.queue_empty);
    }

    @Override
    public boolean onCreateOptionsMenu(Menu menu) {
        getMenuInflater().inflate(R.menu.queue, menu);
        return super.onCreateOptionsMenu(menu);
    }

    @Override
    public boolean onPrepareOptionsMenu(Menu menu) {
        menu.findItem(R.id.clear_queue).setEnabled(!episodes().isEmpty());
        return true;
    }

    @Override
    protected List<Episode> episodes() {
        return forgotten ? new ArrayList<Episode>() : app.queue.all();
    }

    @Override
    protected int totalMinutes(List<Episode> episodes) {
        int total = super.totalMinutes(episodes);
        return has(Bug.QUEUE_TOTAL_DROPS_HOURS) ? total % 60 : total;
    }

    @Override
    protected void onReturnFromBackground() {
        forgotten = has(Bug.QUEUE_LOST_IN_BACKGROUND);
    }

    @Override
    protected void onStop() {
        forgotten = false;
        super.onStop();
    }

    @Override
    protected void onPress(int id) {
        if (id == R.id.clear_queue) {
            ConfirmDialog.ask(
                    this, R.string.clear_queue_title, 0, getString(R.string.clear_queue_message), R.string.clear);
        } else {
            super.onPress(id);
        }
    }

    @Override
    public void onConfirmed(int title, long subject) {
        app.queue.clear();
        render();
    }
}
