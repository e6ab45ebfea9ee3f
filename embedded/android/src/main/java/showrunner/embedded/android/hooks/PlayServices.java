package showrunner.embedded.android.hooks;

import android.content.pm.PackageInfo;
import android.content.pm.PackageManager;
import android.os.Looper;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Notices that a screen of the app looks for Google Play services, which most phones have and this device has not. */
public final class PlayServices {
    private static final List<String> PACKAGES = List.of("com.google.android.gms", "com.android.vending");

    /** Those who ask on behalf of no screen: the app's start, and libraries that do their work unseen. */
    private static final Pattern UNSEEN_ASKER =
            Pattern.compile(".*\\.(AppBinding|(gms\\.ads|gms\\.analytics|gms\\.measurement|firebase)\\..*)");

    private PlayServices() {}

    public static PackageInfo getPackageInfo(PackageManager packages, @Nullable String name, int flags)
            throws PackageManager.NameNotFoundException {
        if (name != null && PACKAGES.contains(name) && Looper.getMainLooper().isCurrentThread() && isForAScreen()) {
            Life.process().lacked("Google Play services");
        }
        return packages.getPackageInfo(name, flags);
    }

    private static boolean isForAScreen() {
        return StackWalker.getInstance()
                .walk(frames -> frames.noneMatch(
                        frame -> UNSEEN_ASKER.matcher(frame.getClassName()).matches()));
    }
}
