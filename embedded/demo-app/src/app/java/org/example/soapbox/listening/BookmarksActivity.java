package org.example.soapbox.listening;

import android.os.Bundle;
import android.widget.ListView;
import org.example.soapbox.R;
import org.example.soapbox.dialogs.ConfirmDialog;
import org.example.soapbox.ui.TabbedPage;

/** The user's bookmarks. A new one marks the place that the player is at. */
public final class BookmarksActivity extends TabbedPage implements ConfirmDialog.Listener {
    private BookmarkRows rows;

    @Override
    protected void build(Bundle state) {
        frame(R.layout.bookmarks);
        listenTo(R.id.add_bookmark);
        rows = new BookmarkRows(this);
        rows.fill(this.<ListView>findViewById(R.id.list));
    }

    @Override
    protected void render() {
        super.render();
        rows.show(app.bookmarks.all());
        show(R.id.empty, rows.isEmpty());
        label(R.id.add_bookmark).setEnabled(app.playback.current() != null);
    }

    @Override
    protected void onPress(int id) {
        if (id == R.id.add_bookmark) {
            open(NewBookmarkActivity.class);
        } else {
            super.onPress(id);
        }
    }

    @Override
    public void onConfirmed(int title, long bookmark) {
        app.bookmarks.delete(bookmark);
        render();
    }
}
