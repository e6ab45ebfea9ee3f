package org.example.soapbox.library;

import android.os.Bundle;
import android.view.Menu;
import java.util.List;
import org.example.soapbox.R;
import org.example.soapbox.data.Episode;
import org.example.soapbox.dialogs.ConfirmDialog;
import org.example.soapbox.ui.EpisodeListPage;
import org.example.soapbox.ui.EpisodeRows;

/** What the user has listened to, latest first. */
public final class HistoryActivity extends EpisodeListPage implements ConfirmDialog.Listener {
    @Override
    protected void build(Bundle state) {
        frame(R.layout.list);
        list(new EpisodeRows(this), R.string.history_empty);
    }

    @Override
    public boolean onCreateOptionsMenu(Menu menu) {
        getMenuInflater().inflate(R.menu.history, menu);
        menu.findItem(R.id.clear_history).setVisible(!episodes().isEmpty());
        return true;
    }

    @Override
    protected List<Episode> episodes() {
        return app.episodes.history();
    }

    @Override
    protected void render() {
        super.render();
        invalidateOptionsMenu();
    }

    @Override
    protected void onPress(int id) {
        if (id == R.id.clear_history) {
            String message = getString(R.string.clear_history_message);
            ConfirmDialog.ask(this, R.string.clear_history_title, 0, message, R.string.clear);
        } else {
            super.onPress(id);
        }
    }

    @Override
    public void onConfirmed(int title, long subject) {
        app.episodes.clearHistory();
        render();
    }
}
