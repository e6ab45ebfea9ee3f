package org.example.soapbox.library;

import android.os.Bundle;
import org.example.soapbox.R;
import org.example.soapbox.listening.BookmarksActivity;
import org.example.soapbox.ui.TabbedPage;

/** The way to the user's collections. Members have one more. */
public final class LibraryActivity extends TabbedPage {
    @Override
    protected void build(Bundle state) {
        frameAsTab(R.layout.library, R.id.tab_library);
        listenTo(R.id.downloads, R.id.favorites, R.id.bookmarks, R.id.history, R.id.statistics, R.id.bonus);
    }

    @Override
    protected void render() {
        super.render();
        show(R.id.bonus, app.preferences.user() != null);
    }

    @Override
    protected void onPress(int id) {
        switch (id) {
            case R.id.downloads:
                open(DownloadsActivity.class);
                break;
            case R.id.favorites:
                open(FavoritesActivity.class);
                break;
            case R.id.bookmarks:
                open(BookmarksActivity.class);
                break;
            case R.id.history:
                open(HistoryActivity.class);
                break;
            case R.id.statistics:
                open(StatisticsActivity.class);
                break;
            case R.id.bonus:
                open(BonusActivity.class);
                break;
            default:
                super.onPress(id);
        }
    }
}
