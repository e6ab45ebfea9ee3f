package showrunner.device.adb;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import showrunner.device.DeviceEvent;

/**
 * Collects the app's toasts, which are in no dump. Since Android 11 the system's queue has their words while they show.
 * Before that only an accessibility event has them, so each gesture is listened to.
 */
final class AdbToasts {
    private static final int ANDROID_11 = 30;

    /** The package follows either the process or the token, depending on the release. */
    private static final Pattern QUEUED = Pattern.compile(
            "TextToastRecord\\{(\\w++) (?:\\d++:|token=\\S++ packageName=)([\\w.]++)[^\\n]{0,200}? text=(.{0,2000}?)"
                    + " duration=\\d++}",
            Pattern.DOTALL);

    private static final Pattern ANNOUNCED = Pattern.compile(
            "TYPE_NOTIFICATION_STATE_CHANGED;[^\\n]{0,80}? PackageName: ([\\w.]++);[^\\n]{0,300}?"
                    + "ClassName: android\\.widget\\.Toast[^;]*+; Text: \\[(.{0,2000}?)]; ContentDescription",
            Pattern.DOTALL);

    /** The listener takes a second to start. It must have ended before a dump, which needs its connection. */
    private static final String LISTENING = """
            uiautomator events 2>/dev/null & listener=$!
            trap 'kill $listener 2>/dev/null' EXIT HUP
            sleep 1
            %s
            status=$?
            sleep 0.7
            exit $status""";

    private final Adb adb;
    private final String app;
    private final int api;
    private final List<DeviceEvent> toasts = new ArrayList<>();
    private Set<String> queued = Set.of();

    AdbToasts(Adb adb, String app, int api) {
        this.adb = adb;
        this.app = app;
        this.api = api;
    }

    /** As {@link Adb#require}, for a gesture that the app may answer with a toast. */
    void during(String what, String script) {
        if (api >= ANDROID_11) {
            adb.require(what, script);
            return;
        }
        ANNOUNCED
                .matcher(adb.require(what, LISTENING.formatted(script)).text())
                .results()
                .filter(toast -> toast.group(1).equals(app))
                .forEach(toast -> add(toast.group(2)));
    }

    void look() {
        if (api < ANDROID_11) {
            return;
        }
        var now = new HashSet<String>();
        QUEUED.matcher(adb.ask("dumpsys notification --package " + app + " | grep -A 8 TextToastRecord")
                        .text())
                .results()
                .filter(toast -> toast.group(2).equals(app))
                .forEach(toast -> {
                    String identity = toast.group(1) + toast.group(3);
                    if (now.add(identity) && !queued.contains(identity)) {
                        add(toast.group(3));
                    }
                });
        queued = now;
    }

    List<DeviceEvent> take() {
        List<DeviceEvent> taken = List.copyOf(toasts);
        toasts.clear();
        return taken;
    }

    private void add(String text) {
        toasts.add(new DeviceEvent(DeviceEvent.Kind.TOAST, text));
    }
}
