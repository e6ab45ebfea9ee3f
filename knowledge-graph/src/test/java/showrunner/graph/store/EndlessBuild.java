package showrunner.graph.store;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import showrunner.graph.GraphException;
import showrunner.graph.GraphSettings;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.LetterEmbedder;
import showrunner.graph.Tracker;
import showrunner.graph.build.BuildListener;
import showrunner.trackers.IssueSource;

/** A command that rewrites the same reports again and again, so that any moment is the middle of a build. */
public final class EndlessBuild {
    static final int REPORTS = 12;
    static final int STEPS = 3;

    private EndlessBuild() {}

    static List<IssueSource> edition(long edition) {
        return List.of(new Tracker(IntStream.rangeClosed(1, REPORTS)
                .mapToObj(number -> Tracker.bug(
                        number,
                        "Folder " + number + " is empty",
                        "Open the folders > Tap \"Folder " + number + "\" > Tap \"Edition " + edition + "\"",
                        "The notes of folder " + number + " are listed.",
                        "The list is empty."))
                .toList()));
    }

    /** Loads its classes, waits for a line of input, and says "building" as each stage of a build begins. */
    public static void main(String[] arguments) throws IOException {
        try (var graph = KnowledgeGraph.open(GraphSettings.embedded(Path.of(arguments[0])), new LetterEmbedder())) {
            if (System.in.read() < 0) {
                return;
            }
            for (long edition = Long.parseLong(arguments[1]); ; edition++) {
                graph.build(edition(edition), new BuildListener() {
                    @Override
                    public void progress(String stage, double share) {
                        System.out.println("building");
                    }
                });
            }
        } catch (GraphException e) {
            System.out.println(e.getMessage());
            System.exit(3);
        }
    }
}
