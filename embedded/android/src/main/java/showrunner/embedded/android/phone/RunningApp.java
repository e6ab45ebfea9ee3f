package showrunner.embedded.android.phone;

import android.app.ActivityClient;
import android.app.ActivityManager;
import android.app.ActivityTaskManager;
import android.app.ActivityThread;
import android.app.IApplicationThread;
import android.content.ContentResolver;
import android.content.Context;
import android.util.Singleton;
import android.view.WindowManagerGlobal;
import android.widget.Toast;
import java.util.function.Consumer;
import org.robolectric.util.ReflectionHelpers;
import showrunner.embedded.android.activities.Activities;
import showrunner.embedded.android.app.AppProcess;
import showrunner.embedded.android.screen.Camera;
import showrunner.embedded.android.system.Components;
import showrunner.embedded.android.system.Connectivity;
import showrunner.embedded.android.system.ContentObservers;
import showrunner.embedded.android.system.Hardware;
import showrunner.embedded.android.system.Manifest;
import showrunner.embedded.android.system.Packages;
import showrunner.embedded.android.system.Permissions;
import showrunner.embedded.android.system.Radios;
import showrunner.embedded.android.system.SystemProviders;
import showrunner.embedded.android.system.Toasts;
import showrunner.embedded.android.time.BackgroundThreads;
import showrunner.embedded.android.time.MainLoop;
import showrunner.embedded.android.time.Turns;
import showrunner.embedded.android.windows.Finger;
import showrunner.embedded.android.windows.Frames;
import showrunner.embedded.android.windows.Keyboard;
import showrunner.embedded.android.windows.KeyboardPanel;
import showrunner.embedded.android.windows.Windows;
import showrunner.embedded.protocol.AppEvent;

/** One life of the app, wired to system services of its own. */
final class RunningApp {
    final AppProcess process;
    final Turns turns;
    final MainLoop loop;
    final Activities activities;
    final Finger finger;
    final Keyboard keyboard;
    final Camera camera;
    private final AppBinding binding;
    private final Packages packages;
    private final Connectivity connectivity;

    RunningApp(
            AppProcess process,
            Manifest manifest,
            Permissions permissions,
            Conditions conditions,
            BackgroundThreads background,
            Consumer<AppEvent> events) {
        this.process = process;
        ActivityThread thread = Boot.thread(conditions.look());
        IApplicationThread app = (IApplicationThread) thread.getApplicationThread();
        binding = new AppBinding(thread, manifest.application(), process.classLoader());
        Context context = binding.context();
        packages = new Packages(manifest, context.getPackageManager());
        var components = new Components(app, packages, permissions, new SystemProviders(context, process::lacked));
        activities = new Activities(
                app,
                context,
                packages,
                permissions,
                conditions.look(),
                intent -> events.accept(new AppEvent(AppEvent.Kind.HANDOVER, intent)));
        var windows = new Windows(activities.windowOwners(), new KeyboardPanel(context));

        provide(ActivityManager.class, "IActivityManagerSingleton", components);
        provide(ActivityTaskManager.class, "IActivityTaskManagerSingleton", activities);
        provide(ActivityClient.class, "INTERFACE_SINGLETON", activities.getActivityClientController());
        ReflectionHelpers.setStaticField(ActivityThread.class, "sPackageManager", packages);
        ReflectionHelpers.setStaticField(ContentResolver.class, "sContentService", new ContentObservers());
        ReflectionHelpers.setStaticField(WindowManagerGlobal.class, "sWindowSession", windows);
        ReflectionHelpers.setStaticField(
                Toast.class, "sService", new Toasts(text -> events.accept(new AppEvent(AppEvent.Kind.TOAST, text))));
        connectivity = new Connectivity(context, components.broadcasts(), conditions.airplaneMode());

        Hardware.fit(context);
        var radios = new Radios(context, process.clock()::timeOfDay);
        var frames = new Frames();
        turns = new Turns(process::checkAlive);
        loop = new MainLoop(process.clock(), background, turns, () -> {
            radios.answerListeners();
            windows.update();
            frames.drawDirty(windows);
        });
        finger = new Finger(windows, loop);
        keyboard = new Keyboard(windows, loop);
        camera = new Camera(
                windows, () -> activities.windowOwners().look().bounds(), manifest.packageName(), activities::inFront);
    }

    /** Runs the app's first code. */
    void start() {
        loop.run(() -> {
            binding.createApplication(packages.providers());
            activities.launch();
        });
    }

    void apply(Conditions conditions) {
        loop.run(() -> {
            connectivity.setAirplaneMode(conditions.airplaneMode());
            activities.hold(conditions.look());
        });
    }

    private static void provide(Class<?> client, String singleton, Object service) {
        ReflectionHelpers.setField(
                Singleton.class, ReflectionHelpers.getStaticField(client, singleton), "mInstance", service);
    }
}
