package org.example.soapbox.ui;

import android.app.Activity;
import android.content.Intent;
import android.os.Bundle;
import android.os.Handler;
import android.os.Looper;
import android.view.MenuItem;
import android.view.View;
import android.widget.TextView;
import android.widget.Toast;
import org.example.soapbox.R;
import org.example.soapbox.SoapboxApp;
import org.example.soapbox.bugs.Bug;
import org.example.soapbox.data.Preferences;

/** A screen that draws itself from the app's state whenever it comes to the front or that state changes. */
public abstract class Page extends Activity implements View.OnClickListener {
    private static final String SUBJECT = "subject";

    protected final Handler clock = new Handler(Looper.getMainLooper());
    protected SoapboxApp app;

    private final Runnable redraw = new Runnable() {
        @Override
        public void run() {
            render();
        }
    };
    private boolean darkChosen;
    private boolean openedAnother;

    /** Sets the content up. The state is null unless the screen is being recreated. */
    protected abstract void build(Bundle state);

    /** Shows the app's present state. */
    protected void render() {}

    /** A button or a menu item was pressed. */
    protected void onPress(int id) {}

    /** The user left for the launcher or another app, and has come back. */
    protected void onReturnFromBackground() {}

    @Override
    protected final void onCreate(Bundle state) {
        app = (SoapboxApp) getApplication();
        darkChosen = app.preferences.isOn(Preferences.Toggle.DARK_THEME);
        if (darkChosen) {
            setTheme(R.style.Soapbox_Dark);
        }
        super.onCreate(state);
        getActionBar().setDisplayHomeAsUpEnabled(true);
        build(state);
    }

    @Override
    protected void onRestart() {
        super.onRestart();
        if (!openedAnother) {
            onReturnFromBackground();
        }
    }

    @Override
    protected void onResume() {
        super.onResume();
        openedAnother = false;
        app.watch(redraw);
        render();
        followTheme();
    }

    @Override
    protected void onPause() {
        app.unwatch(redraw);
        super.onPause();
    }

    @Override
    protected void onDestroy() {
        clock.removeCallbacksAndMessages(null);
        super.onDestroy();
    }

    @Override
    public void startActivity(Intent intent) {
        openedAnother = true;
        super.startActivity(intent);
    }

    @Override
    public void onClick(View view) {
        onPress(view.getId());
    }

    @Override
    public boolean onOptionsItemSelected(MenuItem item) {
        if (item.getItemId() == android.R.id.home) {
            finish();
        } else {
            onPress(item.getItemId());
        }
        return true;
    }

    /** Opens a screen about one podcast or episode, which that screen reads with {@link #subject()}. */
    public final void open(Class<? extends Page> screen, long subject) {
        startActivity(new Intent(this, screen).putExtra(SUBJECT, subject));
    }

    public final void open(Class<? extends Page> screen) {
        startActivity(new Intent(this, screen));
    }

    public final void toast(int message, Object... values) {
        Toast.makeText(this, getString(message, values), Toast.LENGTH_SHORT).show();
    }

    protected final long subject() {
        return getIntent().getLongExtra(SUBJECT, 0);
    }

    protected final boolean has(Bug bug) {
        return app.bugs.has(bug);
    }

    protected final void followTheme() {
        if (darkChosen != app.preferences.isOn(Preferences.Toggle.DARK_THEME)) {
            recreate();
        }
    }

    protected final void listenTo(int... ids) {
        for (int id : ids) {
            findViewById(id).setOnClickListener(this);
        }
    }

    protected final TextView label(int id) {
        return findViewById(id);
    }

    protected final String typed(int id) {
        return label(id).getText().toString().trim();
    }

    protected final void show(int id, boolean shown) {
        findViewById(id).setVisibility(shown ? View.VISIBLE : View.GONE);
    }
}
