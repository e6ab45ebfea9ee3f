package showrunner.agents.suite;

import java.io.File;
import showrunner.device.DeviceInfo;
import showrunner.reports.evidence.Fingerprint;
import showrunner.reports.storage.Disk;

/** Tells one build of an app from another. */
public final class AppBuild {
    private AppBuild() {}

    /** A digest of the APK; for an installed package or a web app, only its name and version are known. */
    public static String of(String app, DeviceInfo device) {
        File apk = new File(app);
        return apk.isFile() ? Fingerprint.ofFile(Disk.read(apk.toPath())) : device.app() + " " + device.appVersion();
    }
}
