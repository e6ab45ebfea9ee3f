package showrunner.embedded.android.patches;

import android.graphics.Bitmap;
import android.graphics.Canvas;
import android.graphics.PixelFormat;
import android.graphics.Rect;
import android.os.Looper;
import android.view.Surface;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.robolectric.shadows.ShadowSurfaceView;

/** A surface whose pixels lie in a bitmap. */
final class BitmapSurface extends ShadowSurfaceView.FakeSurfaceHolder {
    /** A drawing thread counts on the display to slow it down. */
    private static final long FRAME_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final Runnable painted;
    private final Rect frame = new Rect();
    private volatile @Nullable Bitmap pixels;

    BitmapSurface(Runnable painted) {
        this.painted = painted;
    }

    /** A surface with no area does not exist. */
    void resize(int width, int height) {
        boolean existed = pixels != null;
        if (width <= 0 || height <= 0) {
            pixels = null;
            if (existed) {
                List.copyOf(getCallbacks()).forEach(callback -> callback.surfaceDestroyed(this));
            }
        } else if (!existed || width != frame.width() || height != frame.height()) {
            frame.set(0, 0, width, height);
            pixels = Bitmap.createBitmap(width, height, Bitmap.Config.ARGB_8888);
            for (Callback callback : List.copyOf(getCallbacks())) {
                if (!existed) {
                    callback.surfaceCreated(this);
                }
                callback.surfaceChanged(this, PixelFormat.RGB_565, width, height);
            }
        }
    }

    void show(Canvas canvas) {
        Bitmap shown = pixels;
        if (shown != null) {
            canvas.drawBitmap(shown, 0, 0, null);
        }
    }

    @Override
    public @Nullable Canvas lockCanvas() {
        if (!Looper.getMainLooper().isCurrentThread()) {
            LockSupport.parkNanos(FRAME_NANOS);
        }
        Bitmap target = pixels;
        return target == null ? null : new Canvas(target);
    }

    @Override
    public @Nullable Canvas lockCanvas(Rect dirty) {
        return lockCanvas();
    }

    @Override
    public @Nullable Canvas lockHardwareCanvas() {
        return lockCanvas();
    }

    @Override
    public void unlockCanvasAndPost(Canvas canvas) {
        painted.run();
    }

    @Override
    public Rect getSurfaceFrame() {
        return frame;
    }

    @Override
    public Surface getSurface() {
        return new Surface() {
            @Override
            public boolean isValid() {
                return pixels != null;
            }
        };
    }
}
