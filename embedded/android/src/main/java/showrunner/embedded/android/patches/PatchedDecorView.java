package showrunner.embedded.android.patches;

import android.os.Build;
import android.view.View;
import com.android.internal.policy.DecorView;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.annotation.RealObject;
import org.robolectric.shadows.ShadowViewGroup;
import org.robolectric.util.ReflectionHelpers;
import org.robolectric.util.ReflectionHelpers.ClassParameter;

/** Shows an old app's context menu as the dialog that it was written for. As a popup, it may get room for one item. */
@Implements(DecorView.class)
public class PatchedDecorView extends ShadowViewGroup {
    @RealObject
    @SuppressWarnings("NullAway.Init")
    private DecorView decor;

    @Implementation
    protected boolean showContextMenuForChild(View child, float x, float y) {
        boolean dialog = decor.getContext().getApplicationInfo().targetSdkVersion < Build.VERSION_CODES.N;
        return ReflectionHelpers.callInstanceMethod(
                decor,
                "showContextMenuForChildInternal",
                ClassParameter.from(View.class, child),
                ClassParameter.from(float.class, dialog ? Float.NaN : x),
                ClassParameter.from(float.class, y));
    }
}
