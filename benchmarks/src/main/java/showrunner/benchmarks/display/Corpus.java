package showrunner.benchmarks.display;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import showrunner.checks.display.DisplayElements;
import showrunner.device.Screen;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Run;

/** Finds the screenshots that have a hierarchy beside them. */
final class Corpus {
    private Corpus() {}

    /** Pairs are {@code APP_*.png} with {@code APP_*.xml}, or lie in an app's Robo or DroidBot folder, or in that of a run. */
    static List<CleanScreen> read(List<Path> folders, Split split) throws IOException {
        List<CleanScreen> screens = new ArrayList<>();
        for (Path folder : folders) {
            if (Run.exists(folder)) {
                addRun(Run.read(folder), split, screens);
                continue;
            }
            try (Stream<Path> files = Files.walk(folder)) {
                for (Path picture : files.filter(file -> file.toString().endsWith(".png"))
                        .sorted()
                        .toList()) {
                    add(picture, split, screens);
                }
            }
        }
        return screens;
    }

    /** The PNG and JPEG files in a folder, in a fixed order. */
    static List<Path> pictures(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().matches(".*\\.(png|jpe?g)"))
                    .sorted()
                    .toList();
        }
    }

    /** The {@code APP} of {@code APP_*.png}. */
    static String appOf(Path picture) {
        return picture.getFileName().toString().replace(".png", "").split("_", 2)[0];
    }

    /** The screens on which the app rested, each picture once. */
    private static void addRun(Run run, Split split, List<CleanScreen> screens) {
        Set<String> seen = new HashSet<>();
        for (Event.Acted acted : run.events(Event.Acted.class)) {
            if (acted.stable() && seen.add(acted.after().picture())) {
                Screen screen = run.screen(acted.after());
                if (Split.of(screen.app()) == split) {
                    screens.add(new CleanScreen(
                            screen.app(),
                            run.folder().resolve(acted.after().picture()),
                            DisplayElements.of(screen.windows())));
                }
            }
        }
    }

    private static void add(Path picture, Split split, List<CleanScreen> screens) throws IOException {
        String stem = picture.getFileName().toString().replace(".png", "");
        Path xml = picture.resolveSibling(stem + ".xml");
        Path json = picture.resolveSibling(stem.replace("screen_", "state_") + ".json");
        if (Files.exists(xml)) {
            String app = appOf(picture);
            if (Split.of(app) == split) {
                screens.add(new CleanScreen(app, picture, Hierarchies.fromXml(xml)));
            }
        } else if (Files.exists(json)) {
            String app = picture.getName(picture.getNameCount() - 3).toString();
            if (Split.of(app) == split) {
                screens.add(new CleanScreen(app, picture, Hierarchies.fromJson(json)));
            }
        }
    }
}
