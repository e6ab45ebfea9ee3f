package showrunner.embedded.android.system;

import android.content.ComponentName;
import android.content.Intent;
import android.content.IntentFilter;
import android.content.pm.ActivityInfo;
import android.content.pm.ApplicationInfo;
import android.content.pm.ComponentInfo;
import android.content.pm.IPackageInstaller;
import android.content.pm.IPackageManager;
import android.content.pm.PackageInfo;
import android.content.pm.PackageManager;
import android.content.pm.ProviderInfo;
import android.content.pm.ResolveInfo;
import android.content.pm.ServiceInfo;
import android.content.pm.Signature;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.robolectric.shadow.api.Shadow;
import org.robolectric.shadows.ShadowPackageManager;
import org.robolectric.util.ReflectionHelpers;
import showrunner.embedded.android.sandbox.WordTable;

/** What is installed: the app, and one stand-in for all the apps that come with a phone. */
public final class Packages extends IPackageManager.Default {
    private static final ComponentName OTHER_APP =
            new ComponentName("com.android.otherapp", "com.android.otherapp.Main");
    private static final int DETAILS = PackageManager.GET_META_DATA | PackageManager.GET_URI_PERMISSION_PATTERNS;

    private final Manifest manifest;
    private final PackageManager installed;

    public Packages(Manifest manifest, PackageManager installed) {
        this.manifest = manifest;
        this.installed = installed;
        ShadowPackageManager installer = Shadow.extract(installed);
        installer.addPackageInternal(manifest.parsed());
        PackageInfo app = installer.getInternalMutablePackageInfo(manifest.packageName());
        // Installing gives the app temporary folders of Robolectric's, in the manifest's own record too.
        manifest.placeData(manifest.application());
        manifest.placeData(app.applicationInfo);
        installed.setInstallerPackageName(manifest.packageName(), "com.android.packageinstaller");
        app.signatures = new Signature[] {new Signature(new byte[] {0})};
        Stream.of(
                        PackageManager.FEATURE_TOUCHSCREEN,
                        PackageManager.FEATURE_SCREEN_PORTRAIT,
                        PackageManager.FEATURE_SCREEN_LANDSCAPE,
                        PackageManager.FEATURE_WIFI,
                        PackageManager.FEATURE_CAMERA,
                        PackageManager.FEATURE_CAMERA_ANY,
                        PackageManager.FEATURE_MICROPHONE)
                .forEach(feature -> installer.setSystemFeature(feature, true));
        installer.addActivityIfNotPresent(OTHER_APP).exported = true;
        for (List<String> words : WordTable.read(Packages.class, "other-apps.txt")) {
            installer.addIntentFilterForActivity(OTHER_APP, filter(words.get(0), ""));
            words.stream()
                    .skip(1)
                    .forEach(data -> installer.addIntentFilterForActivity(OTHER_APP, filter(words.get(0), data)));
        }
    }

    public String app() {
        return manifest.packageName();
    }

    /** What the launcher's icon sends. */
    public Optional<Intent> launcherIntent() {
        Intent main = new Intent(Intent.ACTION_MAIN).addCategory(Intent.CATEGORY_LAUNCHER);
        return installed.queryIntentActivities(new Intent(main).setPackage(app()), 0).stream()
                .map(found -> found.activityInfo)
                // Debug builds often carry a second icon, of a library's.
                .min(Comparator.comparing((ActivityInfo info) -> !info.name.startsWith(app()))
                        .thenComparing(this::placeInManifest))
                .map(info -> main.setClassName(app(), info.name).addFlags(Intent.FLAG_ACTIVITY_NEW_TASK));
    }

    /** The app's own activity that answers the intent. */
    public Optional<ActivityInfo> activity(Intent intent, @Nullable String type) {
        return installed
                .queryIntentActivities(typed(intent, type), DETAILS | PackageManager.MATCH_DEFAULT_ONLY)
                .stream()
                .map(found -> found.activityInfo)
                .filter(info -> info.packageName.equals(app()))
                .min(Comparator.comparing(this::placeInManifest))
                .map(this::own);
    }

    /** Whether a phone's own apps or its settings would answer the intent. */
    public boolean otherAppAnswers(Intent intent, @Nullable String type) {
        String action = String.valueOf(intent.getAction());
        String target =
                intent.getComponent() == null ? "" : intent.getComponent().getPackageName();
        // Of the platform's own actions only this one commonly goes unanswered, when its address is of an unknown kind.
        return (target.isEmpty() && action.startsWith("android.") && !action.equals(Intent.ACTION_VIEW))
                || (target.matches("android|com\\.android\\..*") && !target.equals(app()))
                || intent.hasCategory(Intent.CATEGORY_HOME)
                || installed.resolveActivity(typed(intent, type), 0) != null;
    }

    Optional<ServiceInfo> service(Intent intent) {
        return installed.queryIntentServices(intent, DETAILS).stream()
                .map(found -> found.serviceInfo)
                .filter(info -> info.packageName.equals(app()))
                .findFirst()
                .map(this::own);
    }

    List<ActivityInfo> receivers(Intent intent) {
        List<ResolveInfo> found = installed.queryBroadcastReceivers(intent, DETAILS);
        return found.stream().map(receiver -> own(receiver.activityInfo)).toList();
    }

    /** In the order that Android creates them. */
    public List<ProviderInfo> providers() {
        return manifest.parsed().providers.stream()
                .filter(provider -> provider.info.enabled)
                .map(provider -> {
                    var info = new ProviderInfo(provider.info);
                    info.metaData = provider.metaData;
                    return own(info);
                })
                .sorted(Comparator.comparingInt(info -> -info.initOrder))
                .toList();
    }

    @Override
    public @Nullable ApplicationInfo getApplicationInfo(String name, long flags, int user) {
        return name.equals(app()) ? manifest.application() : null;
    }

    @Override
    public @Nullable ActivityInfo getActivityInfo(ComponentName name, long flags, int user) {
        return activity(new Intent().setComponent(name), null).orElse(null);
    }

    @Override
    public @Nullable ServiceInfo getServiceInfo(ComponentName name, long flags, int user) {
        return service(new Intent().setComponent(name)).orElse(null);
    }

    @Override
    public @Nullable ResolveInfo resolveIntent(Intent intent, String type, long flags, int user) {
        return installed.resolveActivity(typed(intent, type), (int) flags);
    }

    @Override
    public boolean hasSystemFeature(String name, int version) {
        return installed.hasSystemFeature(name);
    }

    @Override
    public IPackageInstaller getPackageInstaller() {
        return ReflectionHelpers.createNullProxy(IPackageInstaller.class);
    }

    private int placeInManifest(ActivityInfo info) {
        return manifest.parsed().activities.stream()
                .map(activity -> activity.info.name)
                .toList()
                .indexOf(info.name);
    }

    private <T extends ComponentInfo> T own(T info) {
        info.applicationInfo = manifest.application();
        return info;
    }

    private static Intent typed(Intent intent, @Nullable String type) {
        return intent.cloneFilter().setDataAndType(intent.getData(), type);
    }

    private static IntentFilter filter(String action, String data) {
        var filter = data.contains("/") ? IntentFilter.create(action, data) : new IntentFilter(action);
        if (data.endsWith(":")) {
            filter.addDataScheme(data.substring(0, data.length() - 1));
        }
        List.of(Intent.CATEGORY_DEFAULT, Intent.CATEGORY_BROWSABLE, Intent.CATEGORY_OPENABLE)
                .forEach(filter::addCategory);
        return filter;
    }
}
