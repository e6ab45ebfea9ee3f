package showrunner.embedded.android.windows;

import android.app.WindowConfiguration;
import android.content.res.Configuration;
import android.graphics.Rect;
import android.util.DisplayMetrics;
import android.view.Surface;
import org.robolectric.android.Bootstrap;
import showrunner.embedded.android.sandbox.Framework;

/** How the screen is turned and set. It has 720 by 1280 pixels, and 360 by 640 density-independent ones. */
public record Look(boolean landscape, boolean dark, float fontScale) {
    public static final Look USUAL = new Look(false, false, 1);
    public static final int DENSITY = 2;

    private static final int SHORT_SIDE = 720;
    private static final int LONG_SIDE = 1280;

    public Look turned(boolean toLandscape) {
        return new Look(toLandscape, dark, fontScale);
    }

    public Rect bounds() {
        return landscape ? new Rect(0, 0, LONG_SIDE, SHORT_SIDE) : new Rect(0, 0, SHORT_SIDE, LONG_SIDE);
    }

    public int rotation() {
        return landscape ? Surface.ROTATION_90 : Surface.ROTATION_0;
    }

    public Configuration configuration() {
        return describe(new DisplayMetrics());
    }

    /** Fills in the metrics, and returns the configuration that goes with them. */
    public Configuration describe(DisplayMetrics metrics) {
        Rect bounds = bounds();
        String qualifiers = "en-rUS-w" + bounds.width() / DENSITY + "dp-h" + bounds.height() / DENSITY + "dp"
                + (landscape ? "-land" : "-port") + (dark ? "-night" : "-notnight") + "-xhdpi";
        var configuration = new Configuration();
        Bootstrap.applyQualifiers(qualifiers, Framework.API_LEVEL, configuration, metrics);
        configuration.fontScale = fontScale;
        WindowConfiguration window = configuration.windowConfiguration;
        window.setBounds(bounds);
        window.setAppBounds(bounds);
        window.setMaxBounds(bounds);
        window.setRotation(rotation());
        window.setDisplayRotation(rotation());
        window.setWindowingMode(WindowConfiguration.WINDOWING_MODE_FULLSCREEN);
        return configuration;
    }
}
