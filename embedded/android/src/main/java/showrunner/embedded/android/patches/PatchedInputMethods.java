package showrunner.embedded.android.patches;

import android.view.View;
import android.view.inputmethod.InputMethodManager;
import org.jspecify.annotations.Nullable;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.shadows.ShadowInputMethodManager;

/** Tells a field that the keyboard serves it, without which its "done" key would not put the keyboard away. */
@Implements(InputMethodManager.class)
public class PatchedInputMethods extends ShadowInputMethodManager {
    @Implementation
    @Override
    protected boolean isActive(@Nullable View view) {
        return view != null && view.isFocused() && view.hasWindowFocus() && view.onCheckIsTextEditor();
    }

    @Implementation
    protected boolean hideSoftInputFromView(View view, int flags) {
        return hideSoftInputFromWindow(view.getWindowToken(), flags, null);
    }
}
