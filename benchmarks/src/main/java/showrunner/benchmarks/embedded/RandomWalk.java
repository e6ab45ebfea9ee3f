package showrunner.benchmarks.embedded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Control;
import showrunner.device.Controls;
import showrunner.device.Device;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceException;
import showrunner.device.Direction;
import showrunner.device.Observation;
import showrunner.device.Screen;
import showrunner.device.ScreenIdentity;
import showrunner.device.embedded.EmbeddedDevice;
import showrunner.reports.storage.Disk;

/** Takes a number of actions and APKs. Walks each app at random from an empty cache, and prints a row for it. */
public final class RandomWalk {
    private static final int RESETS = 3;

    private final Random random = new Random(1);
    private final Map<String, Integer> touched = new HashMap<>();
    private final Set<String> screens = new HashSet<>();
    private final Set<String> crashes = new TreeSet<>();
    private final Set<String> failures = new TreeSet<>();
    private final Device device;
    private Screen screen;

    private RandomWalk(Device device) {
        this.device = device;
        device.reset(true);
        screen = device.observe().screen();
    }

    public static void main(String[] arguments) throws IOException {
        System.out.println("Times are the clock's, then in brackets the processor's for the device's process.");
        System.out.println(
                "| App | First screen, s | Action, ms | Reset, s | Screens | Crashes | Device failures | MB at each fifth |");
        for (String apk : List.of(arguments).subList(1, arguments.length)) {
            Path cache = Files.createTempDirectory("showrunner");
            long start = System.nanoTime();
            try (Device device = EmbeddedDevice.open(Path.of(apk), cache, note -> {}, System.getenv())) {
                new RandomWalk(device).report(Path.of(apk), start, Integer.parseInt(arguments[0]));
            } catch (DeviceException e) {
                System.out.println(e.getMessage());
            } finally {
                Disk.delete(cache);
            }
        }
    }

    private void report(Path apk, long start, int actions) throws IOException {
        Cost ready = Cost.now();
        var megabytes = new ArrayList<Long>();
        for (int done = 1; done <= actions; done++) {
            step();
            if (done * 5 / actions > megabytes.size()) {
                megabytes.add(residentMegabytes());
            }
        }
        Cost walked = Cost.now();
        for (int i = 0; i < RESETS; i++) {
            device.reset(true);
            device.observe();
        }
        System.out.printf(
                "| %s | %s | %s | %s | %d | %d | %d | %s |%n",
                apk.getFileName(),
                ready.since(new Cost(start, 0), 1e9, "%.1f"),
                walked.since(ready, 1e6 * actions, "%.0f"),
                Cost.now().since(walked, 1e9 * RESETS, "%.2f"),
                screens.size(),
                crashes.size(),
                failures.size(),
                megabytes);
        Stream.concat(crashes.stream(), failures.stream()).forEach(line -> System.out.println("    " + line));
    }

    private void step() {
        try {
            device.perform(choose());
            Observation seen = device.observe();
            screen = seen.screen();
            seen.events().stream()
                    .filter(event -> event.kind() == DeviceEvent.Kind.CRASH || event.kind() == DeviceEvent.Kind.ANR)
                    .map(event ->
                            event.text().substring(Math.max(0, event.text().lastIndexOf("Caused by"))))
                    .forEach(cause ->
                            crashes.add(String.join("", cause.lines().limit(3).toList())));
        } catch (DeviceException e) {
            failures.add(String.valueOf(e.getMessage()));
            device.reset(false);
            screen = device.observe().screen();
        }
        if (screen.app().equals(device.info().app())) {
            screens.add(ScreenIdentity.of(screen).id());
        }
    }

    /** Mostly a control that has been touched least. */
    private Action choose() {
        var controls = new ArrayList<>(Controls.of(screen));
        controls.removeIf(control -> !control.role().touchable());
        int roll = random.nextInt(100);
        if (controls.isEmpty() && !screen.app().equals(device.info().app())) {
            return Action.of(ActionKind.LAUNCH);
        } else if (controls.isEmpty() || roll < 8) {
            return Action.of(ActionKind.BACK);
        } else if (roll < 11) {
            return Action.of(
                    screen.bounds().width() > screen.bounds().height() ? ActionKind.PORTRAIT : ActionKind.LANDSCAPE);
        } else if (roll < 16) {
            return Action.scroll(Direction.DOWN, null);
        }
        Collections.shuffle(controls, random);
        Control control = Collections.min(controls, Comparator.comparing(one -> touched.getOrDefault(key(one), 0)));
        touched.merge(key(control), 1, Integer::sum);
        return control.role() == Control.Role.FIELD
                ? Action.input(control.touch(), random.nextBoolean() ? "12" : "some wörds")
                : Action.touch(roll < 22 ? ActionKind.LONG_TAP : ActionKind.TAP, control.touch());
    }

    private String key(Control control) {
        return screen.activity() + control.id() + control.label();
    }

    /** Linux only. */
    private static long residentMegabytes() throws IOException {
        long kilobytes = 0;
        for (ProcessHandle child : ProcessHandle.current().descendants().toList()) {
            kilobytes += Files.readAllLines(Path.of("/proc/" + child.pid() + "/status")).stream()
                    .filter(line -> line.startsWith("VmRSS"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        }
        return kilobytes >> 10;
    }

    private record Cost(long clock, long processor) {
        static Cost now() {
            return new Cost(
                    System.nanoTime(),
                    ProcessHandle.current()
                            .descendants()
                            .mapToLong(child -> child.info()
                                    .totalCpuDuration()
                                    .orElse(Duration.ZERO)
                                    .toNanos())
                            .sum());
        }

        String since(Cost earlier, double unit, String format) {
            return (format + " (" + format + ")")
                    .formatted((clock - earlier.clock) / unit, (processor - earlier.processor) / unit);
        }
    }
}
