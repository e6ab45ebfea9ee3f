package showrunner.graph.store;

import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The files of an embedded graph. What cannot be made again, the reports, the app map and the learnt steps, is kept in
 * plain files; the server's store and the index are made from those.
 */
public record GraphFolder(Path path) {
    public ServerFolder server() {
        return new ServerFolder(path.resolve("neo4j"));
    }

    /** It exists from the first write to the store on. */
    public ReportFile reports() {
        return new ReportFile(path.resolve("reports.jsonl"));
    }

    public Path map() {
        return path.resolve("map.json");
    }

    public Path learntSteps() {
        return path.resolve("steps.jsonl");
    }

    public boolean exists() {
        return server().hasStore() || Files.exists(map()) || Files.exists(learntSteps()) || !hasNoReports();
    }

    /** Whether it is known, with no server, that no query would find anything. */
    public boolean hasNoReports() {
        return !Files.exists(reports().path()) && !hasUncopiedStore();
    }

    public boolean hasUncopiedStore() {
        return server().holdsOnlyCopy() || server().damaged().holdsOnlyCopy();
    }
}
