package org.example.soapbox.data;

import android.content.Context;
import android.content.SharedPreferences;

/** The user's settings, and who is signed in. */
public final class Preferences {
    /** A setting that is on or off; all start off. */
    public enum Toggle {
        DARK_THEME,
        CONTINUOUS_PLAYBACK
    }

    /** A setting that is an index into a dialog's options. */
    public enum Choice {
        ORDER(0),
        SPEED(1),
        SKIP(1);

        private final int initial;

        Choice(int initial) {
            this.initial = initial;
        }
    }

    private final SharedPreferences store;

    public Preferences(Context context) {
        store = context.getSharedPreferences("settings", Context.MODE_PRIVATE);
    }

    public boolean isOn(Toggle toggle) {
        return store.getBoolean(toggle.name(), false);
    }

    public void set(Toggle toggle, boolean on) {
        store.edit().putBoolean(toggle.name(), on).commit();
    }

    public int get(Choice choice) {
        return store.getInt(choice.name(), choice.initial);
    }

    public void set(Choice choice, int index) {
        store.edit().putInt(choice.name(), index).commit();
    }

    /** Null when nobody is signed in. */
    public String user() {
        return store.getString("user", null);
    }

    public void setUser(String user) {
        store.edit().putString("user", user).commit();
    }

    /** The episode in the player, or 0. */
    public long loadedEpisode() {
        return store.getLong("episode", 0);
    }

    public void setLoadedEpisode(long id) {
        store.edit().putLong("episode", id).commit();
    }
}
