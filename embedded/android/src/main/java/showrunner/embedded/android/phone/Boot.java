package showrunner.embedded.android.phone;

import android.app.ActivityThread;
import android.app.Application;
import android.content.Context;
import android.content.res.Configuration;
import android.content.type.DefaultMimeMapFactory;
import android.graphics.Bitmap;
import android.os.IUserManager;
import android.os.LocaleList;
import android.util.DisplayMetrics;
import android.view.ThreadedRenderer;
import java.util.Map;
import java.util.function.Supplier;
import libcore.content.type.MimeMap;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.Shadows;
import org.robolectric.android.Bootstrap;
import org.robolectric.annotation.GraphicsMode;
import org.robolectric.annotation.LooperMode;
import org.robolectric.annotation.ResourcesMode;
import org.robolectric.annotation.SQLiteMode;
import org.robolectric.config.ConfigurationRegistry;
import org.robolectric.internal.ClassTracker;
import org.robolectric.nativeruntime.DefaultNativeRuntimeLoader;
import org.robolectric.shadow.api.Shadow;
import org.robolectric.shadows.ShadowActivityThread;
import org.robolectric.shadows.ShadowPausedLooper;
import org.robolectric.shadows.ShadowServiceManager;
import org.robolectric.util.ReflectionHelpers;
import org.robolectric.util.TempDirectory;
import showrunner.embedded.android.sandbox.Framework;
import showrunner.embedded.android.system.SharedServices;
import showrunner.embedded.android.system.UnlockedUser;
import showrunner.embedded.android.windows.Look;

/** Brings the framework to the state in which Android forks an app's process, the first time and again. */
final class Boot {
    private Boot() {}

    static void once(Framework framework) {
        ReflectionHelpers.setStaticField(RuntimeEnvironment.class, "apiLevel", Framework.API_LEVEL);
        ConfigurationRegistry.instance = new ConfigurationRegistry(Map.of(
                LooperMode.Mode.class, LooperMode.Mode.PAUSED,
                GraphicsMode.Mode.class, GraphicsMode.Mode.NATIVE,
                SQLiteMode.Mode.class, SQLiteMode.Mode.NATIVE,
                ResourcesMode.Mode.class, ResourcesMode.Mode.BINARY));
        System.setProperty("robolectric.allowPlatformPermissions", "true");
        RuntimeEnvironment.setAndroidFrameworkJarPath(framework.jar());
        RuntimeEnvironment.setCompileTimeSystemResources(framework::jar);
        RuntimeEnvironment.setTempDirectory(new TempDirectory("android"));
        DefaultNativeRuntimeLoader.injectAndLoad();
        ShadowPausedLooper.resetLoopers();
        MimeMap.setDefaultSupplier(DefaultMimeMapFactory::create);
        ShadowServiceManager.addBinderService(Context.USER_SERVICE, IUserManager.class, new UnlockedUser());
        ThreadedRenderer.sRendererEnabled = false;
    }

    /** A main thread with no app on it. */
    static ActivityThread thread(Look look) {
        var metrics = new DisplayMetrics();
        Configuration configuration = look.describe(metrics);
        Bitmap.setDefaultDensity(metrics.densityDpi);
        LocaleList.setDefault(configuration.getLocales());
        Bootstrap.setDisplayConfiguration(configuration, metrics);

        ActivityThread thread = ReflectionHelpers.callConstructor(ActivityThread.class);
        RuntimeEnvironment.setActivityThread(thread);
        ReflectionHelpers.setStaticField(ActivityThread.class, "sCurrentActivityThread", thread);
        ReflectionHelpers.setStaticField(ActivityThread.class, "sMainThreadHandler", thread.getHandler());
        Shadow.<ShadowActivityThread>extract(thread).setCompatConfiguration(new Configuration(configuration));
        ReflectionHelpers.setField(
                ReflectionHelpers.getField(thread, "mConfigurationController"),
                "mConfiguration",
                new Configuration(configuration));
        thread.applyConfigurationToResources(configuration);
        ReflectionHelpers.setField(thread, "mProfiler", construct("Profiler"));
        RuntimeEnvironment.systemContext = thread.getSystemContext();
        return thread;
    }

    /** Empties the looper, restarts the clock, and has the framework forget the app that ran last. */
    static void forgetApp() {
        SharedServices.forget();
        new Shadows().reset((ClassTracker) Boot.class.getClassLoader());
        RuntimeEnvironment.application = null;
        Leftovers.clear();
    }

    /** Makes one of the main thread's inner classes, which are not public. */
    static Object construct(String innerClass) {
        return ReflectionHelpers.callConstructor(ReflectionHelpers.loadClass(
                Boot.class.getClassLoader(), ActivityThread.class.getName() + "$" + innerClass));
    }

    /** Does the work as the system itself, which is who reads manifests. */
    static <T> T asSystem(Supplier<T> work) {
        thread(Look.USUAL);
        RuntimeEnvironment.application = new Application();
        ReflectionHelpers.setField(RuntimeEnvironment.application, "mBase", RuntimeEnvironment.systemContext);
        T result = work.get();
        forgetApp();
        return result;
    }
}
