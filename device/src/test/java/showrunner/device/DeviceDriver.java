package showrunner.device;

import java.awt.image.BufferedImage;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Drives a device by the labels on its screen, and keeps what followed the last action. */
public final class DeviceDriver {
    private final Device device;
    private Observation seen;

    public DeviceDriver(Device device, boolean wipe) {
        this.device = device;
        device.reset(wipe);
        seen = device.observe();
    }

    public DeviceDriver does(Action action) {
        device.perform(action);
        seen = device.observe();
        return this;
    }

    public DeviceDriver does(ActionKind kind) {
        return does(Action.of(kind));
    }

    public DeviceDriver taps(String... labels) {
        for (String label : labels) {
            does(Action.tap(control(label).touch()));
        }
        return this;
    }

    public DeviceDriver types(String field, String text) {
        return does(Action.input(control(field).touch(), text));
    }

    /** Of several with this text, the first that can be touched. */
    public Control control(String text) {
        return Controls.of(screen()).stream()
                .filter(control -> control.label().equals(text) || control.id().equals(text))
                .min(Comparator.comparing(control -> !control.role().touchable()))
                .orElseThrow(() -> new AssertionError("no \"" + text + "\" among " + texts()));
    }

    public List<String> texts() {
        return Controls.of(screen()).stream()
                .flatMap(control -> Stream.concat(Stream.of(control.label()), control.texts().stream()))
                .distinct()
                .toList();
    }

    public Screen screen() {
        return seen.screen();
    }

    public List<String> events(DeviceEvent.Kind kind) {
        return seen.events().stream()
                .filter(event -> event.kind() == kind)
                .map(DeviceEvent::text)
                .toList();
    }

    /** From 0 for black to 255 for white. */
    public double brightness() {
        BufferedImage image = screen().screenshot().image();
        return IntStream.range(0, image.getHeight())
                .map(y -> image.getRGB(image.getWidth() * 49 / 50, y) >> 8 & 0xff)
                .average()
                .orElseThrow();
    }
}
