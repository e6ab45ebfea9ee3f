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
import org.robolectric.util.ReflectionHelpers.ClassParameter;

/** One window of the app: an activity's, a dialog's or a popup's. */
public final class Window {
    final IWindow client;
    final ViewRootImpl root;
    final @Nullable Window parent;
    final ClientWindowFrames frames = new ClientWindowFrames();
    int requestedWidth = -1;
    int requestedHeight = -1;
    boolean hadFocus;

    /** The keyboard's place as this window was last told it. */
    final Rect keyboard = new Rect();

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

    /** How far its content is moved up to keep the focused field above the keyboard. */
    int pan() {
        return ReflectionHelpers.getField(root, "mCurScrollY");
    }

    /** The framework pans a window as it draws to its surface, and there is none. */
    void panToFocus() {
        ReflectionHelpers.callInstanceMethod(
                root,
                "scrollToRectOrFocus",
                ClassParameter.from(Rect.class, null),
                ClassParameter.from(boolean.class, true));
        ReflectionHelpers.setField(root, "mCurScrollY", ReflectionHelpers.getField(root, "mScrollY"));
    }

    /** Where on the screen the top of its content is. */
    int contentTop() {
        return frame().top - pan();
    }

    /** Whether it shrinks or has moved to make room for the keyboard, so that some of it may be out of sight. */
    boolean givesWayToKeyboard() {
        int adjustment = attributes().softInputMode & LayoutParams.SOFT_INPUT_MASK_ADJUST;
        return adjustment == LayoutParams.SOFT_INPUT_ADJUST_RESIZE || pan() != 0;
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
