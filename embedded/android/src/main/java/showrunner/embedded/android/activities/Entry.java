package showrunner.embedded.android.activities;

import android.app.ResultInfo;
import android.content.ComponentName;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.os.Binder;
import com.android.internal.content.ReferrerIntent;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import showrunner.embedded.android.windows.Look;

/** An activity on the back stack. It is also the token by which the framework names that activity. */
final class Entry extends Binder {
    final Intent intent;
    final ActivityInfo info;
    final boolean opaque;
    final List<ResultInfo> results = new ArrayList<>();
    final List<ReferrerIntent> newIntents = new ArrayList<>();

    @Nullable
    Caller caller;

    State state = State.NEW;
    Look look = Look.USUAL;
    int orientation;
    boolean finishing;

    /** The last state that the activity was sent to. */
    enum State {
        NEW,
        RESUMED,
        PAUSED,
        STOPPED
    }

    /** Who waits for an activity's result. */
    record Caller(Entry entry, @Nullable String fragment, int requestCode) {
        void answer(int resultCode, @Nullable Intent data) {
            entry.results.add(new ResultInfo(fragment, requestCode, resultCode, data));
        }
    }

    Entry(Intent intent, ActivityInfo info, boolean opaque, @Nullable Caller caller) {
        this.intent = intent;
        this.info = info;
        this.opaque = opaque;
        this.caller = caller;
        orientation = info.screenOrientation;
    }

    ComponentName component() {
        return new ComponentName(info.packageName, className(info));
    }

    static String className(ActivityInfo info) {
        return Objects.requireNonNullElse(info.targetActivity, info.name);
    }

    boolean hasMail() {
        return !results.isEmpty() || !newIntents.isEmpty();
    }

    /** Whether it wants landscape while the phone is held as given. */
    boolean wantsLandscape(boolean heldInLandscape) {
        return ActivityInfo.isFixedOrientationLandscape(orientation)
                || (orientation == ActivityInfo.SCREEN_ORIENTATION_LOCKED
                        ? look.landscape()
                        : heldInLandscape
                                && !ActivityInfo.isFixedOrientationPortrait(orientation)
                                && orientation != ActivityInfo.SCREEN_ORIENTATION_NOSENSOR);
    }
}
