package org.example.soapbox.settings;

import android.os.Bundle;
import android.widget.CompoundButton;
import android.widget.Switch;
import org.example.soapbox.R;
import org.example.soapbox.bugs.Bug;
import org.example.soapbox.data.Preferences;
import org.example.soapbox.dialogs.ChoiceDialog;
import org.example.soapbox.ui.Page;

/** The user's preferences. */
public final class SettingsActivity extends Page implements ChoiceDialog.Listener {
    @Override
    protected void build(Bundle state) {
        setContentView(R.layout.settings);
        listenTo(R.id.account, R.id.skip, R.id.about);
        toggle(R.id.dark_theme).setChecked(app.preferences.isOn(Preferences.Toggle.DARK_THEME));
        toggle(R.id.continuous).setChecked(app.preferences.isOn(Preferences.Toggle.CONTINUOUS_PLAYBACK));
        CompoundButton.OnCheckedChangeListener saving = new CompoundButton.OnCheckedChangeListener() {
            @Override
            public void onCheckedChanged(CompoundButton toggle, boolean on) {
                save(toggle.getId(), on);
            }
        };
        toggle(R.id.dark_theme).setOnCheckedChangeListener(saving);
        toggle(R.id.continuous).setOnCheckedChangeListener(saving);
    }

    @Override
    protected void render() {
        String user = app.preferences.user();
        label(R.id.account_state)
                .setText(user == null ? getString(R.string.signed_out) : getString(R.string.signed_in_as, user));
        label(R.id.skip_state)
                .setText(getResources().getStringArray(R.array.skips)[app.preferences.get(Preferences.Choice.SKIP)]);
    }

    @Override
    protected void onPress(int id) {
        if (id == R.id.account) {
            open(AccountActivity.class);
        } else if (id == R.id.about) {
            open(AboutActivity.class);
        } else if (id == R.id.skip) {
            ChoiceDialog.ask(
                    this, R.string.skip_interval, 0, R.array.skips, app.preferences.get(Preferences.Choice.SKIP));
        }
    }

    @Override
    public void onChosen(int title, long subject, int index) {
        app.preferences.set(Preferences.Choice.SKIP, index);
        render();
    }

    private void save(int id, boolean on) {
        if (id == R.id.dark_theme) {
            app.preferences.set(Preferences.Toggle.DARK_THEME, on);
            clock.post(new Runnable() {
                @Override
                public void run() {
                    followTheme();
                }
            });
        } else if (!has(Bug.SETTING_FORGOTTEN)) {
            app.preferences.set(Preferences.Toggle.CONTINUOUS_PLAYBACK, on);
        }
    }

    private Switch toggle(int id) {
        return findViewById(id);
    }
}
