package showrunner.embedded.android.windows;

import android.content.Context;
import android.graphics.Rect;
import android.view.View;
import android.view.WindowManager.LayoutParams;
import android.view.inputmethod.InputMethodManager;
import org.jspecify.annotations.Nullable;
import org.robolectric.shadow.api.Shadow;
import org.robolectric.shadows.ShadowInputMethodManager;

/** Whether the soft keyboard is up, and where. The app's own requests reach the same state through the framework. */
public final class KeyboardPanel {
    private static final int PORTRAIT_HEIGHT = 256 * Look.DENSITY;
    private static final int LANDSCAPE_HEIGHT = 168 * Look.DENSITY;

    private final InputMethodManager manager;

    public KeyboardPanel(Context context) {
        manager = context.getSystemService(InputMethodManager.class);
    }

    /** What it covers; empty while it is down. */
    Rect place(Look look) {
        Rect place = look.bounds();
        place.top = place.bottom - (look.landscape() ? LANDSCAPE_HEIGHT : PORTRAIT_HEIGHT);
        return isUp() ? place : new Rect();
    }

    void set(boolean up) {
        if (up != isUp()) {
            manager.toggleSoftInput(0, 0);
        }
    }

    /** It goes with the field that it served, and comes by itself only for a window that asks for that. */
    void follow(@Nullable Window focused, boolean justFocused) {
        View field = focused == null ? null : focused.view().findFocus();
        if (focused == null
                || field == null
                || !field.onCheckIsTextEditor()
                || focused.has(LayoutParams.FLAG_ALT_FOCUSABLE_IM)) {
            set(false);
        } else if (justFocused) {
            int state = focused.attributes().softInputMode & LayoutParams.SOFT_INPUT_MASK_STATE;
            set(state == LayoutParams.SOFT_INPUT_STATE_ALWAYS_VISIBLE
                    || (state == LayoutParams.SOFT_INPUT_STATE_VISIBLE && !focused.hadFocus));
        }
    }

    private boolean isUp() {
        return Shadow.<ShadowInputMethodManager>extract(manager).isSoftInputVisible();
    }
}
