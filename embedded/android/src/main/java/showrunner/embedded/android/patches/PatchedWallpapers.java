package showrunner.embedded.android.patches;

import android.app.WallpaperManager;
import android.graphics.Bitmap;
import android.graphics.Color;
import android.graphics.drawable.BitmapDrawable;
import android.graphics.drawable.Drawable;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;

/** A plain wallpaper that stays. Robolectric's own shadow names classes of a later Android, and cannot be loaded. */
@Implements(WallpaperManager.class)
public class PatchedWallpapers {
    private static final int SIDE = 64;

    @Implementation
    protected Drawable getDrawable() {
        Bitmap picture = Bitmap.createBitmap(SIDE, SIDE, Bitmap.Config.ARGB_8888);
        picture.eraseColor(Color.DKGRAY);
        return new BitmapDrawable(RuntimeEnvironment.getApplication().getResources(), picture);
    }

    @Implementation
    protected Drawable getFastDrawable() {
        return getDrawable();
    }

    @Implementation
    protected Drawable peekDrawable() {
        return getDrawable();
    }
}
