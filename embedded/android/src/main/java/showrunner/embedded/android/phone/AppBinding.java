package showrunner.embedded.android.phone;

import android.app.ActivityThread;
import android.app.AppComponentFactory;
import android.app.Application;
import android.app.Instrumentation;
import android.app.LoadedApk;
import android.compat.Compatibility;
import android.content.Context;
import android.content.pm.ApplicationInfo;
import android.content.pm.IPackageManager;
import android.content.pm.ProviderInfo;
import android.content.res.CompatibilityInfo;
import android.os.Build;
import android.provider.FontsContract;
import java.util.List;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.shadow.api.Shadow;
import org.robolectric.shadows.ShadowActivityThread;
import org.robolectric.shadows.ShadowApplication;
import org.robolectric.shadows.ShadowContextImpl.ContextImplReflector;
import org.robolectric.util.ReflectionHelpers;
import org.robolectric.util.ReflectionHelpers.ClassParameter;
import org.robolectric.util.reflector.Reflector;

/** Puts the app on a fresh main thread, in Android's order: the Application object, providers, then onCreate. */
final class AppBinding {
    /** The platform's number for the change by which the system, not the app, lays out text toasts. */
    private static final long SYSTEM_DRAWS_TOASTS = 147_798_919L;

    private final ActivityThread thread;
    private final ApplicationInfo info;
    private final ClassLoader code;
    private final Instrumentation instrumentation = new Instrumentation();
    private final LoadedApk apk;
    private final Application placeholder = new Application();

    AppBinding(ActivityThread thread, ApplicationInfo info, ClassLoader code) {
        this.thread = thread;
        this.info = info;
        this.code = code;
        ReflectionHelpers.setField(instrumentation, "mThread", thread);
        ReflectionHelpers.setField(thread, "mInstrumentation", instrumentation);
        ReflectionHelpers.setField(thread, "mCompatibilityInfo", CompatibilityInfo.DEFAULT_COMPATIBILITY_INFO);
        Object bound = Boot.construct("AppBindData");
        ReflectionHelpers.setField(bound, "processName", info.packageName);
        ReflectionHelpers.setField(bound, "appInfo", info);
        ReflectionHelpers.setField(thread, "mBoundApplication", bound);
        ShadowActivityThread.setApplicationInfo(info);
        // Enough to get a package manager, with which the app is then installed.
        ReflectionHelpers.setStaticField(ActivityThread.class, "sPackageManager", new IPackageManager.Default());
        // Which changes of behaviour apply at which target level is the system's to know. The old behaviour is the
        // lenient one, so an app gets that, and is never blamed for a rule that would not bind it.
        Compatibility.setBehaviorChangeDelegate(new Compatibility.BehaviorChangeDelegate() {
            @Override
            public void onChangeReported(long change) {}

            @Override
            public boolean isChangeEnabled(long change) {
                return change == SYSTEM_DRAWS_TOASTS && info.targetSdkVersion >= Build.VERSION_CODES.R;
            }
        });
        apk = thread.getPackageInfoNoCheck(info, CompatibilityInfo.DEFAULT_COMPATIBILITY_INFO);
        ReflectionHelpers.setField(bound, "info", apk);
        ReflectionHelpers.setField(apk, "mClassLoader", code);
        ReflectionHelpers.setField(apk, "mAppComponentFactory", AppComponentFactory.DEFAULT);
        // Robolectric's shadows ask for the application before the app's own can exist.
        RuntimeEnvironment.application = placeholder;
        Shadow.<ShadowApplication>extract(placeholder).callAttach(newContext());
    }

    /** A context with the app's resources, in which none of its code has run. */
    Context context() {
        return placeholder;
    }

    void createApplication(List<ProviderInfo> providers) {
        Thread.currentThread().setContextClassLoader(code);
        AppComponentFactory factory = ReflectionHelpers.callInstanceMethod(
                apk,
                "createAppFactory",
                ClassParameter.from(ApplicationInfo.class, info),
                ClassParameter.from(ClassLoader.class, code));
        ReflectionHelpers.setField(apk, "mAppComponentFactory", factory);
        String name = info.className == null ? Application.class.getName() : info.className;
        Context context = newContext();
        Application application;
        try {
            application = instrumentation.newApplication(code, name, context);
        } catch (ReflectiveOperationException | RuntimeException e) {
            throw new RuntimeException("Unable to instantiate application " + name + ": " + e, e);
        }
        Reflector.reflector(ContextImplReflector.class, context).setOuterContext(application);
        ReflectionHelpers.setField(apk, "mApplication", application);
        ReflectionHelpers.setField(thread, "mInitialApplication", application);
        ReflectionHelpers.<List<Application>>getField(thread, "mAllApplications")
                .add(application);
        RuntimeEnvironment.application = application;
        FontsContract.setApplicationContextForResources(application);
        thread.installSystemProviders(providers);
        try {
            instrumentation.callApplicationOnCreate(application);
        } catch (RuntimeException e) {
            throw new RuntimeException("Unable to create application " + name + ": " + e, e);
        }
    }

    private Context newContext() {
        return Reflector.reflector(ContextImplReflector.class).createAppContext(thread, apk);
    }
}
