package showrunner.benchmarks.graph;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import showrunner.graph.store.GraphFolder;
import showrunner.graph.store.Store;
import showrunner.reports.Workspace;
import showrunner.reports.storage.Disk;

/** The time of adding 50 issues to a large graph, beside that of starting up alone. */
public final class Update {
    private static final int ISSUES = 50;

    private Update() {}

    /** Takes an export in JSON Lines and the workspace built from it, which is copied and not changed. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<String> lines = Files.readAllLines(Path.of(arguments[0]));
        Path workspace = Files.createTempDirectory("showrunner-benchmark");
        PathUtils.copyDirectory(Path.of(arguments[1]), workspace);
        var rewording = new Rewording(lines);
        List<Path> updates = new ArrayList<>();
        for (int edition = 1; edition <= 2; edition++) {
            updates.add(Files.write(
                    workspace.resolve(edition + ".jsonl"),
                    rewording.copy(lines.subList(lines.size() - ISSUES, lines.size()), edition)));
        }
        System.out.println("start-up (kg stats): " + Measured.showrunner("kg", "stats", "--workspace", workspace));
        try (var keepsTheServer =
                new Store(new GraphFolder(Workspace.look(workspace).graph()).server())) {
            // Without this the first update would take its server along, and the second would meet one that is cold.
            keepsTheServer.start();
            System.out.println("update, starting Neo4j: "
                    + Measured.showrunner("kg", "build", updates.get(0), "--workspace", workspace));
            keepsTheServer.run("header");
            System.out.println(
                    "start-up, Neo4j running: " + Measured.showrunner("kg", "stats", "--workspace", workspace));
            System.out.println("update, Neo4j running: "
                    + Measured.showrunner("kg", "build", updates.get(1), "--workspace", workspace));
        }
        Disk.delete(workspace);
    }
}
