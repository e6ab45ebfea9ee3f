package org.example.soapbox.listening;

import android.database.SQLException;
import android.os.Bundle;
import org.example.soapbox.R;
import org.example.soapbox.bugs.Bug;
import org.example.soapbox.data.Episode;
import org.example.soapbox.ui.FormError;
import org.example.soapbox.ui.OnEdit;
import org.example.soapbox.ui.Page;

/** The form that names a bookmark. */
public final class NewBookmarkActivity extends Page {
    private static final int COLUMN_WIDTH = 60;

    private Episode episode;

    @Override
    protected void build(Bundle state) {
        setContentView(R.layout.new_bookmark);
        listenTo(R.id.save);
        new OnEdit() {
            @Override
            protected void edited() {
                render();
            }
        }.watch(label(R.id.title));
    }

    @Override
    protected void render() {
        episode = app.playback.current();
        label(R.id.place).setText(getString(R.string.bookmark_place, episode.title, episode.position));
        label(R.id.save).setEnabled(!typed(R.id.title).isEmpty());
    }

    @Override
    protected void onReturnFromBackground() {
        if (has(Bug.COMMENT_LOST_IN_BACKGROUND)) {
            label(R.id.comment).setText("");
        }
    }

    @Override
    protected void onPress(int id) {
        String title = typed(R.id.title);
        if (title.length() > COLUMN_WIDTH && has(Bug.LONG_TITLE_EXCEPTION_TEXT)) {
            FormError.show(
                    label(R.id.error), new SQLException("CHECK constraint failed: bookmark (code 275)").toString());
        } else if (!isFinishing()) {
            app.bookmarks.add(episode.id, has(Bug.BOOKMARK_AT_ZERO) ? 0 : episode.position, title, typed(R.id.comment));
            toast(R.string.bookmark_saved);
            finish();
        }
    }
}
