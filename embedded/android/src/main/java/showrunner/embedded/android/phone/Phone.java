package showrunner.embedded.android.phone;

import android.graphics.Rect;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import showrunner.embedded.android.Parent;
import showrunner.embedded.android.app.AppLog;
import showrunner.embedded.android.app.AppProcess;
import showrunner.embedded.android.app.Events;
import showrunner.embedded.android.coverage.ProbeTable;
import showrunner.embedded.android.dex.AppCode;
import showrunner.embedded.android.keys.Cryptography;
import showrunner.embedded.android.screen.Camera;
import showrunner.embedded.android.screen.Settling;
import showrunner.embedded.android.system.Manifest;
import showrunner.embedded.android.system.Permissions;
import showrunner.embedded.android.system.Storage;
import showrunner.embedded.android.time.BackgroundThreads;
import showrunner.embedded.android.time.VirtualClock;
import showrunner.embedded.protocol.AppEvent;
import showrunner.embedded.protocol.Reply;
import showrunner.embedded.protocol.Snapshot;

/** What outlives the app's process: its data, its permissions, the user's settings and the time of day. */
final class Phone {
    private final Events events = new Events();
    private final PrintStream errors = System.err;
    private final Parent parent;
    private final Manifest manifest;
    private final Storage storage;
    private final Permissions permissions;
    private final BackgroundThreads background;
    private final AppCode code;
    private volatile @Nullable RunningApp app;
    private Conditions conditions = Conditions.USUAL;
    private long timeOfDay;
    private volatile String toast = "";

    Phone(Parent parent, Manifest manifest, AppCode code, Storage storage, BackgroundThreads background) {
        this.parent = parent;
        this.manifest = manifest;
        this.code = code;
        this.storage = storage;
        this.background = background;
        permissions = new Permissions(manifest);
    }

    Optional<RunningApp> app() {
        return Optional.ofNullable(app);
    }

    Conditions conditions() {
        return conditions;
    }

    boolean showsToast() {
        return !toast.isEmpty();
    }

    Rect screen() {
        return app().map(running -> running.activities.windowOwners().look())
                .orElse(conditions.look())
                .bounds();
    }

    void reset(boolean wipe) {
        kill();
        if (wipe) {
            storage.wipe();
            permissions.forgetAnswers();
            Cryptography.forgetKeys();
            timeOfDay = 0;
        }
        conditions = Conditions.USUAL;
        events.drain();
        ProbeTable.drain();
        toast = "";
        launch();
    }

    void replaceClasses(byte[] dex) {
        kill();
        try {
            code.replace(dex);
        } catch (IOException e) {
            throw new RequestRefused(Reply.Cause.REFUSED, "The classes cannot be read: " + e.getMessage() + ".");
        }
    }

    void launch() {
        if (app != null) {
            use(running -> running.loop.run(running.activities::launch));
            return;
        }
        var clock = new VirtualClock(Math.max(timeOfDay, System.currentTimeMillis()));
        storage.mount(manifest.packageName());
        AppLog.install(events, errors);
        var process = new AppProcess(code, parent.apk(), parent.threads(), clock, events);
        app = new RunningApp(process, manifest, permissions, conditions, background, this::record);
        use(RunningApp::start);
    }

    void set(Conditions changed) {
        conditions = changed;
        use(running -> running.apply(changed));
    }

    /** Works with the app if it runs. Whatever is thrown meanwhile ends it, as its crash or as the device's failure. */
    void use(Consumer<RunningApp> work) {
        RunningApp running = app;
        if (running == null) {
            return;
        }
        try {
            work.accept(running);
        } catch (Throwable thrown) {
            running.process.uncaught(Thread.currentThread(), thrown);
            kill();
        }
        if (running.process.hasEnded()) {
            kill();
        }
        running.process.deviceFailure().ifPresent(lack -> {
            throw new RequestRefused(Reply.Cause.DEVICE, lack);
        });
    }

    void kill() {
        RunningApp running = app;
        if (running != null) {
            app = null;
            timeOfDay = running.process.clock().timeOfDay();
            Thread.interrupted();
            running.process.kill();
            background.awaitRest();
            Leftovers.closeDatabases();
            Thread.currentThread().setContextClassLoader(Phone.class.getClassLoader());
            Boot.forgetApp();
        }
    }

    Reply.Seen observe(boolean patient) {
        var frames = new ArrayList<Snapshot>();
        boolean[] stable = {true};
        use(running -> {
            var settling = new Settling(running.loop, running.camera);
            try {
                stable[0] = settling.run(patient);
            } finally {
                settling.between().forEach(shot -> frames.add(shot.develop()));
            }
        });
        frames.add(capture());
        toast = "";
        return new Reply.Seen(frames, events.drain(), stable[0], ProbeTable.drain());
    }

    Snapshot capture() {
        List<Camera.Shot> shots = new ArrayList<>();
        use(running -> running.turns.take(() -> shots.add(running.camera.take(toast))));
        return (shots.isEmpty() ? Camera.home(screen(), toast) : shots.get(0)).develop();
    }

    private void record(AppEvent event) {
        events.add(event.kind(), event.text());
        if (event.kind() == AppEvent.Kind.TOAST) {
            toast = event.text();
        }
    }
}
