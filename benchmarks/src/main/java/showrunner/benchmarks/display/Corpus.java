package showrunner.benchmarks.display;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import showrunner.checks.display.DisplayElements;
import showrunner.device.Screen;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Run;

/** Finds the screenshots that have a hierarchy beside them. */
final class Corpus {
    private Corpus() {}

    /** Pairs are {@code APP_*.png} with {@code APP_*.xml}, or lie in an app's Robo or DroidBot folder. */
    static List<CleanScreen> read(List<Path> folders, Split split) throws IOException {
        List<CleanScreen> screens = new ArrayList<>();
        for (Path folder : folders) {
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

    /** The screens on which an app rested in the runs below a folder, each layout once. */
    static List<CleanScreen> ofRuns(Path folder) throws IOException {
        Map<List<String>, CleanScreen> byLayout = new LinkedHashMap<>();
        try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            for (Path found : files.filter(Files::isDirectory)
                    .filter(Run::exists)
                    .sorted()
                    .toList()) {
                Run run = Run.read(found);
                for (Event.Acted acted : run.events(Event.Acted.class)) {
                    Path picture = run.folder().resolve(acted.after().picture());
                    if (acted.stable() && Files.isRegularFile(picture)) {
                        Screen screen = run.screen(acted.after());
                        var clean = new CleanScreen(screen.app(), picture, DisplayElements.of(screen.windows()));
                        byLayout.putIfAbsent(layout(clean), clean);
                    }
                }
            }
        }
        return List.copyOf(byLayout.values());
    }

    /** A text's width follows its words, so it is left out. */
    private static List<String> layout(CleanScreen screen) {
        return screen.elements().stream()
                .map(view -> screen.app() + " " + view.role() + " " + view.box().top() + " "
                        + view.box().bottom())
                .toList();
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
