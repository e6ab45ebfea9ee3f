package showrunner.embedded.android.windows;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.Rect;
import android.os.SystemClock;
import android.view.View;
import android.view.ViewRootImpl;
import android.view.ViewTreeObserver;
import org.robolectric.util.ReflectionHelpers;

/**
 * Draws windows, which have no surfaces of their own. Views scroll and animate as they are drawn, so a window that asks
 * to be drawn is drawn even when nobody looks: onto a single pixel, which costs next to nothing.
 */
public final class Frames {
    private final Canvas pixel = new Canvas(Bitmap.createBitmap(1, 1, Bitmap.Config.ARGB_8888));

    public void drawDirty(Windows windows) {
        for (Window window : windows.showing()) {
            Rect dirty = ReflectionHelpers.getField(window.root, "mDirty");
            boolean traversalPending = window.root.mTraversalScheduled;
            boolean animating = ReflectionHelpers.getField(window.root, "mIsAnimating");
            if (!traversalPending
                    && (animating || !dirty.isEmpty())
                    && !window.frame().isEmpty()) {
                dirty.setEmpty();
                ReflectionHelpers.setField(window.root, "mIsAnimating", false);
                announce(window);
                int saved = pixel.save();
                pixel.scale(1f / window.frame().width(), 1f / window.frame().height());
                draw(window, pixel);
                pixel.restoreToCount(saved);
            }
        }
    }

    /** Does now the layout that the next frame would do. A view that is drawn ahead of it may meet data that are gone. */
    public static void layOut(Windows windows) {
        for (Window window : windows.showing()) {
            ReflectionHelpers.callInstanceMethod(ViewRootImpl.class, window.root, "doTraversal");
            window.panToFocus();
        }
    }

    /** Draws the window with its top left corner at the canvas's origin. */
    public static void draw(Window window, Canvas canvas) {
        View view = window.view();
        if (view != null) {
            ReflectionHelpers.setField(attachInfo(window), "mDrawingTime", SystemClock.uptimeMillis());
            // Image loaders hand out bitmaps that are meant for the graphics processor.
            canvas.setHwFeaturesInSwModeEnabled(true);
            int saved = canvas.save();
            canvas.translate(0, -window.pan());
            view.draw(canvas);
            canvas.restoreToCount(saved);
        }
    }

    private static void announce(Window window) {
        ViewTreeObserver observer = window.view().getViewTreeObserver();
        if (ReflectionHelpers.<Boolean>getField(attachInfo(window), "mViewScrollChanged")) {
            ReflectionHelpers.setField(attachInfo(window), "mViewScrollChanged", false);
            ReflectionHelpers.callInstanceMethod(observer, "dispatchOnScrollChanged");
        }
        observer.dispatchOnDraw();
    }

    private static Object attachInfo(Window window) {
        return ReflectionHelpers.getField(window.root, "mAttachInfo");
    }
}
