package showrunner.embedded.android.windows;

import android.view.View;
import android.view.ViewGroup;
import android.widget.PopupWindow;
import org.robolectric.util.ReflectionHelpers;

/** Recognises the popup that {@code TextView.setError} shows. */
final class ErrorBubbles {
    private ErrorBubbles() {}

    static boolean is(Window window) {
        View view = window.view();
        return view instanceof ViewGroup
                && view.getClass().getEnclosingClass() == PopupWindow.class
                && ReflectionHelpers.getField(view, "this$0")
                        .getClass()
                        .getName()
                        .endsWith("Editor$ErrorPopup");
    }
}
