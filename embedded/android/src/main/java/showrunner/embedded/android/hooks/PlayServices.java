package showrunner.embedded.android.hooks;

import android.content.pm.PackageInfo;
import android.content.pm.PackageManager;
import android.os.Looper;
import java.util.regex.Pattern;

/** Notices that a screen of the app looks for Google Play services, which most phones have and this device has not. */
public final class PlayServices {
    private static final String PACKAGE = "com.google.android.gms";

    /** Those who ask on behalf of no screen: the app's start, and libraries that do their work unseen. */
    private static final Pattern UNSEEN_ASKER =
            Pattern.compile(".*\\.(AppBinding|(gms\\.ads|gms\\.analytics|gms\\.measurement|firebase)\\..*)");

    private PlayServices() {}

    public static PackageInfo getPackageInfo(PackageManager packages, String name, int flags)
            throws PackageManager.NameNotFoundException {
        if (PACKAGE.equals(name) && Looper.getMainLooper().isCurrentThread() && isForAScreen()) {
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
