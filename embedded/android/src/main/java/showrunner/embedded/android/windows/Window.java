package showrunner.embedded.android.windows;

import android.graphics.Rect;
import android.os.IBinder;
import android.view.IWindow;
import android.view.InputEvent;
import android.view.View;
import android.view.ViewRootImpl;
import android.view.WindowManager.LayoutParams;
import android.window.ClientWindowFrames;
import java.lang.ref.WeakReference;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.robolectric.util.ReflectionHelpers;

/** One window of the app: an activity's, a dialog's or a popup's. */
public final class Window {
    final IWindow client;
    final ViewRootImpl root;
    final @Nullable Window parent;
    final ClientWindowFrames frames = new ClientWindowFrames();
    int requestedWidth = -1;
    int requestedHeight = -1;

    Window(IWindow client, @Nullable Window parent) {
        this.client = client;
        this.parent = parent;
        root = Objects.requireNonNull(ReflectionHelpers.<WeakReference<ViewRootImpl>>getField(client, "mViewAncestor")
                .get());
    }

    public View view() {
        return root.getView();
    }

    /** Where it lies on the screen. */
    public Rect frame() {
        return frames.frame;
    }

    public LayoutParams attributes() {
        return root.mWindowAttributes;
    }

    public boolean has(int flag) {
        return (attributes().flags & flag) != 0;
    }

    /** Whether it takes touches that fall outside it too. */
    public boolean isModal() {
        return takesTouches() && !has(LayoutParams.FLAG_NOT_FOCUSABLE | LayoutParams.FLAG_NOT_TOUCH_MODAL);
    }

    /** The bubble with a field's error counts as part of its field, and lets touches through. */
    public boolean takesTouches() {
        return !has(LayoutParams.FLAG_NOT_TOUCHABLE) && !ErrorBubbles.is(this);
    }

    void deliver(InputEvent event) {
        if (root.getView() != null) {
            root.enqueueInputEvent(event);
        }
    }

    /** The token of its activity, or of a window that floats over all of them. */
    @Nullable
    IBinder owner() {
        return parent == null ? attributes().token : parent.owner();
    }

    boolean isOverlay() {
        return parent == null ? attributes().type >= LayoutParams.FIRST_SYSTEM_WINDOW : parent.isOverlay();
    }

    boolean wantsToShow() {
        return root.getView() != null
                && view().getVisibility() == View.VISIBLE
                && (parent == null || parent.wantsToShow());
    }
}
