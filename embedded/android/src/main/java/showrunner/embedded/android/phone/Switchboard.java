package showrunner.embedded.android.phone;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import showrunner.embedded.android.Parent;
import showrunner.embedded.android.dex.AppCode;
import showrunner.embedded.android.system.Manifest;
import showrunner.embedded.android.system.Storage;
import showrunner.embedded.android.time.BackgroundThreads;
import showrunner.embedded.protocol.Reply;
import showrunner.embedded.protocol.Request;

/** Boots the phone, installs the app, and answers requests on the main thread until the process ends. */
public final class Switchboard {
    /** Of the heap's 1 GB, what may still be held by lives of the app that are over. */
    private static final long WORN_HEAP_BYTES = 450L << 20;

    private static final long WORN_CLASS_COUNT = 150_000;

    /** Bitmaps and other native memory are freed only by a full collection, for which the heap alone sees no need. */
    private static final int REQUESTS_BETWEEN_COLLECTIONS = 200;

    private final Parent parent;

    private Switchboard(Parent parent) {
        this.parent = parent;
    }

    public static void serve(Parent parent) {
        var switchboard = new Switchboard(parent);
        try {
            switchboard.run();
        } catch (RequestRefused refusal) {
            switchboard.send(refusal.reply());
        }
    }

    private void run() {
        var reading = new FutureTask<>(
                () -> new AppCode(parent.apk(), parent.scratch().resolve("classes")));
        new Thread(parent.threads().getParent(), reading, "dex").start();
        Boot.once(parent.framework());
        var storage = new Storage(parent.scratch());
        Manifest manifest = Boot.asSystem(() -> install(storage));
        var background = new BackgroundThreads(parent.threads());
        AppCode code = await(reading);
        var phone = new Phone(parent, manifest, code, storage, background);
        var watchdog = new Watchdog(phone, code, background, anr -> {
            send(new Reply.Failed(Reply.Cause.STUCK, anr));
            Runtime.getRuntime().halt(1);
        });
        new Thread(parent.threads().getParent(), watchdog, "watchdog").start();
        send(new Reply.Ready(manifest.packageName(), manifest.version()));
        var user = new User(phone);
        for (long answered = 1; ; answered++) {
            Request request = parent.requests().next();
            try {
                if (request.verb() == Request.Verb.WIPE) {
                    phone.kill();
                    refuseIfWorn();
                }
                send(user.answer(request));
            } catch (RequestRefused refusal) {
                send(refusal.reply());
            }
            if (answered % REQUESTS_BETWEEN_COLLECTIONS == 0) {
                System.gc();
            }
        }
    }

    private Manifest install(Storage storage) {
        Manifest manifest;
        try {
            manifest = new Manifest(parent.apk(), storage);
        } catch (RuntimeException e) {
            e.printStackTrace();
            String reason = String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage())
                    .replace(parent.apk().toString(), "it");
            if (reason.contains("split")) {
                throw new RequestRefused(Reply.Cause.DEVICE, "it is a split APK");
            }
            if (reason.contains("Requires newer sdk") || reason.contains("Requires development platform")) {
                throw new RequestRefused(Reply.Cause.DEVICE, "it needs a newer Android than 15");
            }
            throw new RequestRefused(Reply.Cause.DAMAGED, "Android cannot read its manifest (" + reason + ")");
        }
        manifest.obstacle().ifPresent(obstacle -> {
            throw new RequestRefused(Reply.Cause.DEVICE, obstacle);
        });
        return manifest;
    }

    private static AppCode await(Future<AppCode> reading) {
        try {
            return reading.get();
        } catch (ExecutionException | InterruptedException e) {
            if (e.getCause() instanceof IOException damage) {
                throw new RequestRefused(Reply.Cause.DAMAGED, String.valueOf(damage.getMessage()));
            }
            throw new RequestRefused(Reply.Cause.DEVICE, "its code could not be read (" + e.getMessage() + ")");
        }
    }

    private static void refuseIfWorn() {
        if (isFull()) {
            System.gc();
            if (isFull()) {
                throw new RequestRefused(Reply.Cause.WORN, "its memory is used up");
            }
        }
    }

    private static boolean isFull() {
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() > WORN_HEAP_BYTES
                || ManagementFactory.getClassLoadingMXBean().getLoadedClassCount() > WORN_CLASS_COUNT;
    }

    private synchronized void send(Reply reply) {
        try {
            parent.replies().write(reply);
        } catch (IOException parentIsGone) {
            Runtime.getRuntime().halt(0);
        }
    }
}
