package showrunner.embedded.android.windows;

import android.app.Activity;
import android.app.ActivityThread;
import android.graphics.Rect;
import android.os.Build;
import android.view.KeyEvent;
import android.view.WindowManager.LayoutParams;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.robolectric.util.ReflectionHelpers;
import showrunner.embedded.android.time.MainLoop;

/** Apps from before the action bar keep their menu behind a key. As Android once did, the device shows a button for it. */
public final class MenuKey {
    private static final int WIDTH = 40 * Look.DENSITY;
    private static final int HEIGHT = 26 * Look.DENSITY;

    private MenuKey() {}

    /** Where the button lies, if the screen needs one. */
    public static Optional<Rect> place(Windows windows) {
        List<Window> open = windows.touchable();
        if (open.size() != 1 || open.get(0).attributes().type != LayoutParams.TYPE_BASE_APPLICATION) {
            return Optional.empty();
        }
        Activity activity =
                ActivityThread.currentActivityThread().getActivity(open.get(0).owner());
        boolean needed = activity != null
                && activity.getApplicationInfo().targetSdkVersion < Build.VERSION_CODES.ICE_CREAM_SANDWICH
                && !activity.getWindow().isFloating()
                && activity.getActionBar() == null;
        int right = open.get(0).frame().right;
        return needed ? Optional.of(new Rect(right - WIDTH, 0, right, HEIGHT)) : Optional.empty();
    }

    /** Since Android 8 such a menu drops its view as it closes, and opens again only if it is told to make another. */
    static void press(Windows windows, MainLoop loop) {
        loop.run(() -> {
            Activity activity = ActivityThread.currentActivityThread()
                    .getActivity(windows.touchable().get(0).owner());
            Object[] panels = ReflectionHelpers.getField(activity.getWindow(), "mPanels");
            Stream.ofNullable(panels)
                    .flatMap(Stream::of)
                    .filter(Objects::nonNull)
                    .forEach(panel -> ReflectionHelpers.setField(panel, "refreshDecorView", true));
        });
        new Keyboard(windows, loop).press(KeyEvent.KEYCODE_MENU);
    }
}
