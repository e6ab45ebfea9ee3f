package showrunner.device.selftest;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.device.Action;
import showrunner.device.Control;
import showrunner.device.Controls;
import showrunner.device.Device;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceException;
import showrunner.device.Screen;

/** Drives the self-test's app by the ids of its controls, and keeps what it did. */
final class SelfTestApp {
    private final Device device;
    private final List<DeviceEvent> events = new ArrayList<>();
    private @Nullable Screen screen;

    SelfTestApp(Device device) {
        this.device = device;
    }

    void start() {
        screen = null;
        device.reset(false);
        observe();
    }

    void perform(Action action) {
        device.perform(action);
        observe();
    }

    void tap(String id) {
        perform(Action.tap(control(id).touch()));
    }

    Screen screen() {
        return Optional.ofNullable(screen).orElseThrow(() -> new DeviceException("The app has not started."));
    }

    Control control(String id) {
        return Controls.of(screen()).stream()
                .filter(control -> isInFront() && control.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new DeviceException(
                        "The app's controls cannot be read. Unlock the phone, and end any other tool that drives it."));
    }

    boolean says(String status) {
        return control("status").label().equals(status);
    }

    boolean did(DeviceEvent.Kind kind, String words) {
        return events.stream()
                .anyMatch(event -> event.kind() == kind && event.text().contains(words));
    }

    /** What the app did since the last call and what it shows. Nothing of another app, not even its name. */
    List<String> takeEvidence() {
        Stream<String> done = events.stream()
                .filter(event -> event.kind() != DeviceEvent.Kind.LOG && event.kind() != DeviceEvent.Kind.HANDOVER)
                .map(event ->
                        event.kind() + " " + event.text().lines().findFirst().orElse(""));
        List<String> evidence = Stream.concat(done, shown()).toList();
        events.clear();
        return evidence;
    }

    private Stream<String> shown() {
        if (!isInFront()) {
            return Stream.of("The app is not in front.");
        }
        Screen shown = screen();
        return Stream.concat(
                Stream.of("screen " + shown.bounds() + " keyboard " + shown.keyboard()),
                shown.nodes()
                        .filter(node -> node.id().startsWith(device.info().app() + ":"))
                        .map(node ->
                                "%s text=%s hint=%s %s".formatted(node.id(), node.text(), node.hint(), node.bounds())));
    }

    private boolean isInFront() {
        return screen != null && screen.app().equals(device.info().app());
    }

    private void observe() {
        var seen = device.observe();
        screen = seen.screen();
        events.addAll(seen.events());
    }
}
