package showrunner.embedded.android.patches;

import android.content.res.AssetManager;
import android.content.res.ResourcesImpl;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.annotation.RealObject;
import org.robolectric.util.ReflectionHelpers;
import org.robolectric.util.ReflectionHelpers.ClassParameter;

/** Builds a theme again for a new configuration, which Robolectric leaves undone. */
@Implements(ResourcesImpl.ThemeImpl.class)
public class PatchedTheme {
    @RealObject
    @SuppressWarnings("NullAway.Init")
    private ResourcesImpl.ThemeImpl theme;

    @Implementation
    protected void rebase(AssetManager assets) {
        long rebuilt = ReflectionHelpers.callInstanceMethod(assets, "createTheme");
        Object key = ReflectionHelpers.getField(theme, "mKey");
        int[] styles = ReflectionHelpers.getField(key, "mResId");
        boolean[] forced = ReflectionHelpers.getField(key, "mForce");
        for (int i = 0; i < ReflectionHelpers.<Integer>getField(key, "mCount"); i++) {
            ReflectionHelpers.callInstanceMethod(
                    assets,
                    "applyStyleToTheme",
                    ClassParameter.from(long.class, rebuilt),
                    ClassParameter.from(int.class, styles[i]),
                    ClassParameter.from(boolean.class, forced[i]));
        }
        ReflectionHelpers.callInstanceMethod(
                ReflectionHelpers.getField(theme, "mAssets"),
                "releaseTheme",
                ClassParameter.from(long.class, ReflectionHelpers.<Long>getField(theme, "mTheme")));
        ReflectionHelpers.setField(theme, "mAssets", assets);
        ReflectionHelpers.setField(theme, "mTheme", rebuilt);
    }
}
