package showrunner.benchmarks.devices;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import showrunner.agents.dialogue.ScreenPicture;
import showrunner.agents.dialogue.ScreenText;
import showrunner.device.ActionKind;
import showrunner.device.Grid;
import showrunner.device.HierarchyXml;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.device.remote.DeviceClock;
import showrunner.device.remote.ScreenCapture;
import showrunner.device.remote.Settler;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Phase;
import showrunner.trace.Moves;
import showrunner.trace.View;

/** What one action costs at 1080 by 2400, apart from the device and the model. */
public final class OwnTime {
    private static final int ROUNDS = 2;

    private final Map<String, List<Double>> millis = new LinkedHashMap<>();

    private OwnTime() {}

    /** @param arguments a folder of XML hierarchies, each with a PNG of the same name; then a folder for the journal */
    public static void main(String[] arguments) throws IOException {
        var screens = new ArrayList<SavedScreen>();
        for (SavedScreen saved : SavedScreen.under(Path.of(arguments[0]))) {
            if (saved.picture().filter(png -> png.height() == 2400).isPresent()) {
                screens.add(saved);
            }
        }
        var benchmark = new OwnTime();
        // The first round warms the JVM up, and is not counted.
        for (int round = 0; round < ROUNDS; round++) {
            benchmark.millis.clear();
            try (var journal =
                    new Journal(Files.createTempDirectory(Path.of(arguments[1]), "run"), Clock.systemUTC())) {
                benchmark.act(screens, journal);
            }
        }
        for (int i = 0; i < screens.size(); i += 4) {
            benchmark.settle(screens.get(i).screen());
        }
        benchmark.millis.forEach((what, all) -> {
            double[] sorted = all.stream().mapToDouble(each -> each).sorted().toArray();
            System.out.printf(
                    Locale.ROOT,
                    "%-30s n=%3d  median %4.0f ms  95th %4.0f ms  most %4.0f ms%n",
                    what,
                    sorted.length,
                    sorted[sorted.length / 2],
                    sorted[sorted.length * 95 / 100],
                    sorted[sorted.length - 1]);
        });
    }

    /** All that an action makes when three models play: four pictures, the controls, and the journal's entry. */
    private void act(List<SavedScreen> screens, Journal journal) throws IOException {
        View before = View.of(screens.get(screens.size() - 1).screen());
        for (SavedScreen saved : screens) {
            Screenshot picture = saved.picture().orElseThrow();
            long start = System.nanoTime();
            View after = View.of(new Screen(picture, HierarchyXml.parse(saved.xml()), "", ""));
            long read = lap("hierarchy and controls", start);
            Grid grid = Grid.over(after.screen());
            grid.labelledJpeg();
            ScreenText.controls(after, grid);
            long drawn = lap("decoding and the grid", read);
            ScreenPicture.large("Planner", after).picture();
            ScreenPicture.small("Detector", before).picture();
            ScreenPicture.large("Detector", after).picture();
            long encoded = lap("three more pictures", drawn);
            journal.append(new Event.Acted(
                    1,
                    1,
                    Phase.SETUP,
                    0,
                    "",
                    Moves.of(ActionKind.BACK),
                    journal.store(before.screen()),
                    journal.store(after.screen()),
                    List.of(),
                    List.of(),
                    true,
                    false));
            lap("journal", encoded);
            lap("an action in all", start);
            before = after;
        }
    }

    private void settle(Screen screen) {
        BufferedImage image = screen.screenshot().image();
        Graphics2D canvas = image.createGraphics();
        canvas.setColor(Color.MAGENTA);
        canvas.fillRect(200, 900, 5, 60);
        canvas.dispose();
        settle("waiting on a still screen", screen, screen.screenshot());
        settle("waiting on a blinking caret", screen, Screenshot.of(image));
    }

    /** The captures cost nothing here, so all the time is waiting. */
    private void settle(String what, Screen screen, Screenshot everySecond) {
        var captures = new AtomicInteger();
        var camera = new ScreenCapture() {
            @Override
            public Screenshot screenshot() {
                return captures.getAndIncrement() % 2 == 0 ? screen.screenshot() : everySecond;
            }

            @Override
            public Screen describe(Screenshot screenshot) {
                return screen;
            }
        };
        long start = System.nanoTime();
        new Settler(camera, DeviceClock.REAL).settle();
        lap(what, start);
    }

    private long lap(String what, long since) {
        long now = System.nanoTime();
        millis.computeIfAbsent(what, key -> new ArrayList<>()).add((now - since) / 1e6);
        return now;
    }
}
