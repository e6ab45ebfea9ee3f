package org.example.soapbox.podcasts;

import android.os.Bundle;
import android.view.KeyEvent;
import android.widget.ListView;
import android.widget.TextView;
import java.util.ArrayList;
import java.util.List;
import org.example.soapbox.R;
import org.example.soapbox.bugs.Bug;
import org.example.soapbox.data.Podcast;
import org.example.soapbox.ui.OnEdit;
import org.example.soapbox.ui.TabbedPage;
import org.example.soapbox.ui.Wording;

/** Searches the directory as the user types, and suggests podcasts until then. */
public final class SearchActivity extends TabbedPage implements TextView.OnEditorActionListener {
    private static final int SEARCH_MILLIS = 1200;

    private PodcastRows rows;
    private boolean searching;

    @Override
    protected void build(Bundle state) {
        frameAsTab(R.layout.search, R.id.tab_search);
        rows = new PodcastRows(this);
        rows.fill(this.<ListView>findViewById(R.id.list));
        listenTo(R.id.clear);
        label(R.id.query).setSaveEnabled(!has(Bug.SEARCH_LOST_ON_ROTATION));
        label(R.id.query).setOnEditorActionListener(this);
    }

    /** Only now, so that a restored query shows its results at once. */
    @Override
    protected void onPostCreate(Bundle state) {
        super.onPostCreate(state);
        new OnEdit() {
            @Override
            protected void edited() {
                search();
            }
        }.watch(label(R.id.query));
    }

    @Override
    public boolean onEditorAction(TextView field, int action, KeyEvent key) {
        search();
        return true;
    }

    @Override
    protected void render() {
        super.render();
        String query = typed(R.id.query);
        List<Podcast> found = query.isEmpty() ? app.podcasts.suggestions() : app.podcasts.search(query);
        boolean nothing = found.isEmpty() && !query.isEmpty();
        boolean spinning = searching || (nothing && has(Bug.SEARCH_SPINS_FOREVER));
        rows.show(spinning ? new ArrayList<Podcast>() : found);
        show(R.id.clear, !query.isEmpty());
        show(R.id.progress, spinning);
        show(R.id.empty, nothing && !spinning);
        show(R.id.summary, !spinning && !found.isEmpty());
        label(R.id.summary)
                .setText(
                        query.isEmpty()
                                ? getString(R.string.suggestions)
                                : Wording.count(this, R.plurals.results, found.size()));
    }

    @Override
    protected void onPress(int id) {
        if (id == R.id.clear) {
            label(R.id.query).setText("");
        } else {
            super.onPress(id);
        }
    }

    private void search() {
        if (has(Bug.EMOJI_SEARCH_CRASH)) {
            countLetters(typed(R.id.query));
        }
        searching = !typed(R.id.query).isEmpty();
        render();
        clock.removeCallbacksAndMessages(null);
        clock.postDelayed(
                new Runnable() {
                    @Override
                    public void run() {
                        searching = false;
                        render();
                    }
                },
                SEARCH_MILLIS);
    }

    /** Has room for Latin-1 alone. */
    private static int[] countLetters(String query) {
        int[] counts = new int[256];
        for (char letter : query.toCharArray()) {
            counts[letter]++;
        }
        return counts;
    }
}
