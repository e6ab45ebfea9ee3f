package org.example.soapbox.ui;

import android.content.Intent;
import android.view.Menu;
import android.view.ViewGroup;
import android.widget.ImageButton;
import android.widget.ImageView;
import org.example.soapbox.R;
import org.example.soapbox.data.Episode;
import org.example.soapbox.library.LibraryActivity;
import org.example.soapbox.listening.PlayerActivity;
import org.example.soapbox.listening.QueueActivity;
import org.example.soapbox.podcasts.SearchActivity;
import org.example.soapbox.podcasts.SubscriptionsActivity;
import org.example.soapbox.settings.SettingsActivity;

/** A screen inside the app's frame: the mini player, and the tabs below it or, in landscape, beside it. */
public abstract class TabbedPage extends Page {
    private static final int NO_TAB = 0;

    private int tab;

    /** Frames one of the four screens that the tabs lead to. */
    protected final void frameAsTab(int layout, int selected) {
        frame(layout);
        tab = selected;
        findViewById(tab).setSelected(true);
        getActionBar().setDisplayHomeAsUpEnabled(false);
    }

    protected final void frame(int layout) {
        setContentView(R.layout.frame);
        getLayoutInflater().inflate(layout, this.<ViewGroup>findViewById(R.id.page));
        listenTo(R.id.tab_subscriptions, R.id.tab_queue, R.id.tab_library, R.id.tab_search);
        listenTo(R.id.mini_player, R.id.mini_play);
    }

    @Override
    public boolean onCreateOptionsMenu(Menu menu) {
        if (tab != NO_TAB) {
            getMenuInflater().inflate(R.menu.tab, menu);
        }
        return true;
    }

    @Override
    protected void render() {
        Episode episode = app.playback.announced();
        show(R.id.mini_player, episode != null);
        if (episode != null) {
            Covers.show(this.<ImageView>findViewById(R.id.mini_cover), episode.cover);
            label(R.id.mini_title).setText(episode.title);
            label(R.id.mini_podcast).setText(episode.podcast);
            PlayButton.show(this.<ImageButton>findViewById(R.id.mini_play), app.playback.isPlaying());
        }
    }

    @Override
    protected void onPress(int id) {
        if (id == tab) {
            return;
        }
        switch (id) {
            case R.id.tab_subscriptions:
                switchTo(SubscriptionsActivity.class);
                break;
            case R.id.tab_queue:
                switchTo(QueueActivity.class);
                break;
            case R.id.tab_library:
                switchTo(LibraryActivity.class);
                break;
            case R.id.tab_search:
                switchTo(SearchActivity.class);
                break;
            case R.id.settings:
                open(SettingsActivity.class);
                break;
            case R.id.mini_player:
                open(PlayerActivity.class);
                break;
            case R.id.mini_play:
                app.playback.toggle(app.playback.current());
                break;
            default:
                super.onPress(id);
        }
    }

    private void switchTo(Class<? extends Page> screen) {
        startActivity(new Intent(this, screen)
                .addFlags(Intent.FLAG_ACTIVITY_CLEAR_TOP
                        | Intent.FLAG_ACTIVITY_SINGLE_TOP
                        | Intent.FLAG_ACTIVITY_NO_ANIMATION));
    }
}
