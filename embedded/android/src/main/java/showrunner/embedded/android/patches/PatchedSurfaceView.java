package showrunner.embedded.android.patches;

import android.graphics.Canvas;
import android.opengl.GLSurfaceView;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.View;
import android.widget.VideoView;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.annotation.RealObject;
import org.robolectric.shadows.ShadowSurfaceView;

/** Gives a surface view a surface that can be painted on. Those of OpenGL and of video stay black. */
@Implements(SurfaceView.class)
@SuppressWarnings("NullAway.Init")
public class PatchedSurfaceView extends ShadowSurfaceView {
    @RealObject
    private SurfaceView view;

    private final BitmapSurface surface = new BitmapSurface(() -> view.postInvalidate());

    @Implementation
    @Override
    protected SurfaceHolder getHolder() {
        return surface;
    }

    @Implementation
    protected void updateSurface() {
        boolean paintable = !(view instanceof GLSurfaceView || view instanceof VideoView);
        boolean shows = view.getWindowVisibility() == View.VISIBLE && view.getVisibility() == View.VISIBLE;
        surface.resize(paintable && shows ? view.getWidth() : 0, view.getHeight());
    }

    @Implementation
    protected void onDetachedFromWindow() {
        surface.resize(0, 0);
    }

    @Implementation
    protected void dispatchDraw(Canvas canvas) {
        surface.show(canvas);
    }
}
