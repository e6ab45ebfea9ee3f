package showrunner.graph.map.crawl;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import showrunner.graph.BadGraphInputException;

/** Finds out which tool made a map. */
public final class Crawls {
    private static final List<String> USUAL_NAMES = List.of("actions.json", "utg.js", "utg.json");

    private Crawls() {}

    /**
     * @param path the tool's output folder, or the file in it that lists the actions
     * @throws BadGraphInputException when it is neither tool's, or holds no screen
     */
    public static Crawl read(Path path) {
        Path file = Files.isDirectory(path) ? listOfActions(path) : path;
        JsonNode root = CrawlFiles.json(file);
        var files = new CrawlFiles(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        Crawl crawl;
        if (root.path("nodes").isArray() && root.path("edges").isArray()) {
            crawl = new DroidBotCrawl(files).read(root);
        } else if (root.path("events").isArray()) {
            crawl = new RoboCrawl(files).read(root);
        } else {
            throw new BadGraphInputException(
                    file + ": neither a Firebase Robo crawl (with \"events\") nor a DroidBot graph (with \"nodes\").");
        }
        if (crawl.byIdentity().screens().isEmpty()) {
            throw new BadGraphInputException(file + ": this " + crawl.tool() + " map has no screens.");
        }
        return crawl;
    }

    private static Path listOfActions(Path folder) {
        return USUAL_NAMES.stream()
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst()
                .orElseThrow(
                        () -> new BadGraphInputException(
                                folder
                                        + ": no map here. Name the folder that holds Firebase Robo's actions.json or DroidBot's utg.js."));
    }
}
