package showrunner.embedded.android.patches;

import android.opengl.GLSurfaceView;
import org.robolectric.annotation.Implements;

/** Takes the place of Robolectric's own shadow, which is no {@link PatchedSurfaceView} and so cannot be made. */
@Implements(GLSurfaceView.class)
public class PatchedGlSurfaceView extends PatchedSurfaceView {}
