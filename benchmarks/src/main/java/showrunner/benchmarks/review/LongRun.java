package showrunner.benchmarks.review;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import showrunner.device.Action;
import showrunner.device.Bounds;
import showrunner.device.Screenshot;
import showrunner.reports.Workspace;
import showrunner.reports.evidence.Move;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;

/** A made-up run that is hard on a report: no two screens are alike, and each is a phone's, with a photo on it. */
final class LongRun {
    private static final int WIDTH = 1080;
    private static final int HEIGHT = 2400;

    private LongRun() {}

    static Path write(Workspace workspace, int actions) {
        var random = new Random(1);
        List<String> steps =
                IntStream.range(0, actions).mapToObj(i -> "Open item " + i).toList();
        var row = new Bounds(0, 900, WIDTH, 1040);
        try (Journal journal = workspace.newRun()) {
            ScreenRef shown = journal.store(screen(random));
            journal.append(new Event.RunStarted("run", Instant.now(), 1, "builtin", "feed.apk", false));
            journal.append(new Event.ScenarioStarted(1, Scenario.of("long", "A long day", steps), null, shown));
            for (int i = 0; i < actions; i++) {
                ScreenRef next = journal.store(screen(random));
                var move = new Move(Action.tap(row.centre()), null, row, "Tap \"Item " + i + "\"");
                journal.append(new Event.Planned(1, i, List.of(move.sentence()), "", List.of()));
                journal.append(new Event.Acted(
                        1, i + 1, Phase.STORY, i, "", move, shown, next, List.of(), List.of(), true, false));
                shown = next;
            }
            journal.append(new Event.ScenarioEnded(1, RunStatus.COMPLETED, ""));
            journal.append(new Event.RunEnded(Instant.now()));
            return journal.folder();
        }
    }

    private static Screenshot screen(Random random) {
        var photo = new BufferedImage(135, 100, BufferedImage.TYPE_INT_RGB);
        photo.setRGB(0, 0, 135, 100, random.ints(135 * 100).toArray(), 0, 135);
        var image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setBackground(Color.WHITE);
        pen.clearRect(0, 0, WIDTH, HEIGHT);
        pen.drawImage(photo, 0, 0, WIDTH, 800, null);
        pen.setColor(Color.DARK_GRAY);
        pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 48));
        for (int y = 990; y < HEIGHT; y += 140) {
            pen.drawString("Item " + Long.toString(random.nextLong(), 36), 60, y);
        }
        pen.dispose();
        return Screenshot.of(image);
    }
}
