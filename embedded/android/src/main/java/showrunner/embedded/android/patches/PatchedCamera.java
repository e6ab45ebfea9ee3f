package showrunner.embedded.android.patches;

import android.graphics.Bitmap;
import android.graphics.Color;
import android.hardware.Camera;
import android.os.Handler;
import android.os.Looper;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.annotation.RealObject;
import org.robolectric.shadows.ShadowCamera;

/** A camera that looks at a grey wall, so that an app which waits for a frame or a photo gets one. */
@Implements(Camera.class)
@SuppressWarnings({"deprecation", "NullAway.Init"})
public class PatchedCamera extends ShadowCamera {
    private static final long FIRST_FRAME_MILLIS = 100;
    private static final long FRAME_MILLIS = 1000;
    private static final byte GREY = (byte) 128;

    private final Handler events = new Handler(Objects.requireNonNullElse(Looper.myLooper(), Looper.getMainLooper()));
    private final Queue<byte[]> buffers = new ConcurrentLinkedQueue<>();
    private final Runnable frame = this::deliverFrame;
    private volatile Camera.@Nullable PreviewCallback watcher;
    private volatile Delivery delivery = Delivery.EVERY_FRAME;

    @RealObject
    private Camera camera;

    private enum Delivery {
        EVERY_FRAME,
        ONE_FRAME,
        INTO_BUFFERS
    }

    @Implementation
    @Override
    protected void startPreview() {
        super.startPreview();
        watch(watcher, delivery);
    }

    @Implementation
    @Override
    protected void setPreviewCallback(Camera.@Nullable PreviewCallback callback) {
        watch(callback, Delivery.EVERY_FRAME);
    }

    @Implementation
    @Override
    protected void setOneShotPreviewCallback(Camera.@Nullable PreviewCallback callback) {
        watch(callback, Delivery.ONE_FRAME);
    }

    @Implementation
    @Override
    protected void setPreviewCallbackWithBuffer(Camera.@Nullable PreviewCallback callback) {
        watch(callback, Delivery.INTO_BUFFERS);
    }

    @Implementation
    @Override
    protected void addCallbackBuffer(byte[] buffer) {
        buffers.add(buffer);
    }

    @Implementation
    @Override
    protected void autoFocus(Camera.@Nullable AutoFocusCallback callback) {
        if (callback != null) {
            events.postDelayed(() -> callback.onAutoFocus(true, camera), FIRST_FRAME_MILLIS);
        }
    }

    @Implementation
    protected void takePicture(
            Camera.@Nullable ShutterCallback shutter,
            Camera.@Nullable PictureCallback raw,
            Camera.@Nullable PictureCallback postview,
            Camera.@Nullable PictureCallback jpeg) {
        takePicture(shutter, raw, jpeg);
    }

    @Implementation
    @Override
    protected void takePicture(
            Camera.@Nullable ShutterCallback shutter,
            Camera.@Nullable PictureCallback raw,
            Camera.@Nullable PictureCallback jpeg) {
        Camera.Size size = getParameters().getPictureSize();
        Bitmap photo = Bitmap.createBitmap(size.width, size.height, Bitmap.Config.ARGB_8888);
        photo.eraseColor(Color.GRAY);
        var file = new ByteArrayOutputStream();
        photo.compress(Bitmap.CompressFormat.JPEG, 80, file);
        events.post(() -> super.takePicture(
                shutter, null, jpeg == null ? null : (none, from) -> jpeg.onPictureTaken(file.toByteArray(), from)));
    }

    private void watch(Camera.@Nullable PreviewCallback callback, Delivery wanted) {
        watcher = callback;
        delivery = wanted;
        if (!events.hasCallbacks(frame)) {
            events.postDelayed(frame, FIRST_FRAME_MILLIS);
        }
    }

    private void deliverFrame() {
        Camera.PreviewCallback callback = watcher;
        if (callback == null || !isPreviewing() || isReleased()) {
            return;
        }
        events.postDelayed(frame, FRAME_MILLIS);
        watcher = delivery == Delivery.ONE_FRAME ? null : callback;
        Camera.Size size = getParameters().getPreviewSize();
        byte[] nv21 = delivery == Delivery.INTO_BUFFERS ? buffers.poll() : new byte[size.width * size.height * 3 / 2];
        if (nv21 != null) {
            Arrays.fill(nv21, GREY);
            callback.onPreviewFrame(nv21, camera);
        }
    }
}
