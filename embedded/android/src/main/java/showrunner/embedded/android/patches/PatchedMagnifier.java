package showrunner.embedded.android.patches;

import android.widget.Magnifier;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;

/** The lens over a dragged text cursor never shows: it needs a real surface, and would crash the app without one. */
@Implements(Magnifier.class)
public class PatchedMagnifier {
    @Implementation
    protected void show(float sourceX, float sourceY, float lensX, float lensY) {}
}
