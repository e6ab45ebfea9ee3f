package showrunner.device.embedded;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Controls;
import showrunner.device.Node;
import showrunner.device.Observation;
import showrunner.device.Point;

/** The probe app on an embedded device. */
final class ProbeApp implements AutoCloseable {
    static final Path APK = Path.of(System.getProperty("showrunner.checkout"), "embedded/demo-app/target/probe.apk");

    final List<String> notes = new CopyOnWriteArrayList<>();
    final EmbeddedDevice device;

    ProbeApp(Path cache) {
        device = EmbeddedDevice.open(APK, cache, notes::add, Map.of(EmbeddedDevice.ALLOW_UNCONFINED, "true"));
    }

    /** Runs the app until this process is killed. */
    public static void main(String[] cache) throws InterruptedException {
        new ProbeApp(Path.of(cache[0])).device.reset(true);
        System.out.println("running");
        Thread.currentThread().join();
    }

    Observation order(String order) {
        device.observe();
        device.perform(Action.input(place("Order"), order));
        return tap("Go");
    }

    Observation tap(String label) {
        device.perform(Action.tap(place(label)));
        return device.observe();
    }

    Observation perform(ActionKind kind, String value) {
        device.perform(Action.of(kind, value));
        return device.observe();
    }

    static String result(Observation seen) {
        return seen.screen()
                .nodes()
                .filter(node -> node.id().equals("android:id/message"))
                .map(Node::text)
                .findFirst()
                .orElseGet(() -> "no result on " + seen.screen().activity() + " after " + seen.events());
    }

    @Override
    public void close() {
        device.close();
    }

    Point place(String label) {
        return Controls.of(device.capture()).stream()
                .filter(control -> control.label().equalsIgnoreCase(label))
                .findFirst()
                .orElseThrow()
                .touch();
    }
}
