package org.example.soapbox.library;

import android.os.Bundle;
import android.view.View;
import java.util.List;
import org.example.soapbox.R;
import org.example.soapbox.data.Episode;
import org.example.soapbox.dialogs.ConfirmDialog;
import org.example.soapbox.ui.EpisodeListPage;
import org.example.soapbox.ui.EpisodeRows;
import org.example.soapbox.ui.Page;

/** The episodes that play offline. */
public final class DownloadsActivity extends EpisodeListPage implements ConfirmDialog.Listener {
    @Override
    protected void build(Bundle state) {
        frame(R.layout.list);
        list(new DownloadRows(this), R.string.downloads_empty);
    }

    @Override
    protected List<Episode> episodes() {
        return app.episodes.downloads();
    }

    @Override
    public void onConfirmed(int title, long episode) {
        app.episodes.setDownloaded(episode, false);
        toast(R.string.download_deleted);
        render();
    }

    private static final class DownloadRows extends EpisodeRows {
        DownloadRows(Page page) {
            super(page);
        }

        @Override
        protected void bind(View row, Episode episode, int position) {
            super.bind(row, episode, position);
            button(row, R.id.delete, episode);
        }

        @Override
        protected void onPress(int button, Episode episode) {
            if (button == R.id.delete) {
                String message = page.getString(R.string.delete_download_message, episode.title);
                ConfirmDialog.ask(page, R.string.delete_download_title, episode.id, message, R.string.delete);
            } else {
                super.onPress(button, episode);
            }
        }
    }
}
