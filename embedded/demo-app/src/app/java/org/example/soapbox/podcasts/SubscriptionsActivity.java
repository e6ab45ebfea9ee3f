package org.example.soapbox.podcasts;

import android.os.Bundle;
import android.view.Menu;
import android.view.View;
import android.widget.AdapterView;
import android.widget.ListView;
import java.net.UnknownHostException;
import org.example.soapbox.R;
import org.example.soapbox.bugs.Bug;
import org.example.soapbox.data.Preferences;
import org.example.soapbox.dialogs.ChoiceDialog;

/** The first screen: the podcasts that the user follows. */
public final class SubscriptionsActivity extends PodcastEditingPage
        implements ChoiceDialog.Listener, AdapterView.OnItemLongClickListener {
    private static final int REFRESH_MILLIS = 2500;
    private static final int FAILURE_MILLIS = 600;

    private PodcastRows rows;
    private boolean refreshing;
    private String trouble;

    @Override
    protected void build(Bundle state) {
        frameAsTab(R.layout.subscriptions, R.id.tab_subscriptions);
        setTitle(R.string.subscriptions);
        ListView list = findViewById(R.id.list);
        rows = new PodcastRows(this);
        rows.fill(list);
        list.setOnItemLongClickListener(this);
        trouble = state == null ? null : state.getString("trouble");
        if (state != null && state.getBoolean("refreshing")) {
            refresh();
        }
    }

    @Override
    protected void onSaveInstanceState(Bundle state) {
        super.onSaveInstanceState(state);
        state.putString("trouble", trouble);
        state.putBoolean("refreshing", refreshing);
    }

    @Override
    public boolean onCreateOptionsMenu(Menu menu) {
        getMenuInflater().inflate(R.menu.subscriptions, menu);
        return super.onCreateOptionsMenu(menu);
    }

    @Override
    protected void render() {
        super.render();
        rows.show(app.podcasts.subscriptions(app.preferences.get(Preferences.Choice.ORDER)));
        show(R.id.empty, rows.isEmpty());
        show(R.id.refreshing, refreshing);
        show(R.id.trouble, trouble != null);
        label(R.id.trouble).setText(trouble);
    }

    @Override
    protected void onPress(int id) {
        if (id == R.id.add_podcast) {
            open(AddFeedActivity.class);
        } else if (id == R.id.refresh) {
            refresh();
        } else if (id == R.id.sort) {
            ChoiceDialog.ask(
                    this, R.string.sort_title, 0, R.array.orders, app.preferences.get(Preferences.Choice.ORDER));
        } else {
            super.onPress(id);
        }
    }

    @Override
    public boolean onItemLongClick(AdapterView<?> list, View row, int position, long id) {
        long podcast = rows.getItem(position).id;
        ChoiceDialog.ask(this, R.string.podcast_options, podcast, R.array.podcast_actions, ChoiceDialog.NONE);
        return true;
    }

    @Override
    public void onChosen(int title, long podcast, int index) {
        if (title == R.string.sort_title) {
            app.preferences.set(Preferences.Choice.ORDER, index);
            render();
        } else if (index == 0) {
            askToRename(app.podcasts.get(podcast));
        } else {
            askToUnsubscribe(app.podcasts.get(podcast));
        }
    }

    private void refresh() {
        refreshing = true;
        trouble = null;
        render();
        clock.removeCallbacksAndMessages(null);
        clock.postDelayed(
                new Runnable() {
                    @Override
                    public void run() {
                        finishRefresh();
                    }
                },
                app.offline() ? FAILURE_MILLIS : REFRESH_MILLIS);
    }

    private void finishRefresh() {
        refreshing = false;
        if (!app.offline()) {
            toast(R.string.up_to_date);
        } else if (has(Bug.OFFLINE_REFRESH_EXCEPTION_TEXT)) {
            trouble = new UnknownHostException("Unable to resolve host \"feeds.example.org\"").toString();
        } else {
            trouble = getString(R.string.offline_refresh);
        }
        render();
    }
}
