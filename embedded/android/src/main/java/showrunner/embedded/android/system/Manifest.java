package showrunner.embedded.android.system;

import android.content.Intent;
import android.content.pm.ApplicationInfo;
import android.content.pm.PackageParser;
import android.os.Build;
import android.os.Bundle;
import android.os.Process;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.robolectric.shadows.ShadowPackageParser;

/** The app's manifest, as Android's own parser reads it. */
public final class Manifest {
    private final PackageParser.Package parsed;
    private final Storage storage;

    /** Throws a {@link RuntimeException} if the parser refuses the APK. */
    public Manifest(Path apk, Storage storage) {
        this.storage = storage;
        parsed = ShadowPackageParser.callParsePackage(apk);
        ApplicationInfo app = parsed.applicationInfo;
        // A manifest that names no level means the first. Robolectric would take it for the latest.
        app.targetSdkVersion = Math.max(Build.VERSION_CODES.BASE, app.targetSdkVersion);
        app.uid = Process.myUid();
        app.sourceDir = apk.toString();
        app.publicSourceDir = app.sourceDir;
        placeData(app);
        app.nativeLibraryDir = storage.data(parsed.packageName).resolve("lib").toString();
        app.metaData = parsed.mAppMetaData;
    }

    public String packageName() {
        return parsed.packageName;
    }

    public String version() {
        return Objects.requireNonNullElse(parsed.mVersionName, Integer.toString(parsed.mVersionCode));
    }

    public ApplicationInfo application() {
        return parsed.applicationInfo;
    }

    /** Why the app cannot be run here, if its manifest says so. */
    public Optional<String> obstacle() {
        Bundle data = Objects.requireNonNullElse(parsed.mAppMetaData, Bundle.EMPTY);
        if (data.getBoolean("com.android.vending.splits.required")) {
            return Optional.of("it is the base of a set of split APKs");
        }
        boolean launchable = parsed.activities.stream()
                .flatMap(activity -> activity.intents.stream())
                .anyMatch(filter -> filter.hasCategory(Intent.CATEGORY_LAUNCHER));
        return launchable ? Optional.empty() : Optional.of("it has no launcher activity");
    }

    /** Points the app at the folders that a wipe empties. */
    void placeData(ApplicationInfo app) {
        app.dataDir = storage.data(parsed.packageName).toString();
        app.credentialProtectedDataDir = app.dataDir;
        app.deviceProtectedDataDir = storage.deviceData().toString();
    }

    PackageParser.Package parsed() {
        return parsed;
    }
}
