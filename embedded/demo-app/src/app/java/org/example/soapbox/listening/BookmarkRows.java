package org.example.soapbox.listening;

import android.view.View;
import android.widget.ImageView;
import org.example.soapbox.R;
import org.example.soapbox.data.Bookmark;
import org.example.soapbox.data.Episode;
import org.example.soapbox.dialogs.ConfirmDialog;
import org.example.soapbox.podcasts.EpisodeActivity;
import org.example.soapbox.ui.Covers;
import org.example.soapbox.ui.Page;
import org.example.soapbox.ui.Rows;

/** Bookmarks with the place that each marks. A tap on the row opens the episode. */
final class BookmarkRows extends Rows<Bookmark> {
    BookmarkRows(Page page) {
        super(page, R.layout.row_bookmark);
    }

    @Override
    protected void bind(View row, Bookmark bookmark, int position) {
        Episode episode = app.episodes.get(bookmark.episodeId);
        Covers.show(row.<ImageView>findViewById(R.id.cover), episode.cover);
        write(row, R.id.title, bookmark.title);
        write(row, R.id.details, page.getString(R.string.bookmark_place, episode.title, bookmark.minute));
        write(row, R.id.comment, bookmark.comment);
        button(row, R.id.delete, bookmark);
    }

    @Override
    protected void onOpen(Bookmark bookmark) {
        page.open(EpisodeActivity.class, bookmark.episodeId);
    }

    @Override
    protected void onPress(int button, Bookmark bookmark) {
        String message = page.getString(R.string.cannot_undo);
        ConfirmDialog.ask(page, R.string.delete_bookmark_title, bookmark.id, message, R.string.delete);
    }
}
