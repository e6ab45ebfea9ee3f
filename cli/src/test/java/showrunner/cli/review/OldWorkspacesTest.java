package showrunner.cli.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import showrunner.cli.Cli;
import showrunner.device.ActionKind;
import showrunner.graph.GraphSettings;
import showrunner.graph.GraphStats;
import showrunner.graph.Hint;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.map.ScreenMap;
import showrunner.language.MiniLmEmbedder;
import showrunner.reports.RunReports;
import showrunner.reports.Workspace;
import showrunner.reports.finding.Dossier;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.reports.storage.Disk;
import showrunner.review.Teaching;

/** Workspaces that releases wrote, from real runs on the demo app. If one of these fails, mend the reader. */
class OldWorkspacesTest {
    private static final Path RELEASES = Path.of("src/test/workspaces");

    private @TempDir Path folder;

    static List<Path> releases() {
        return Disk.list(RELEASES);
    }

    @ParameterizedTest
    @MethodSource("releases")
    void everyLineIsReadAndEveryOutputCanBeMade(Path release) throws IOException {
        Workspace workspace = Workspace.open(copy(release));

        assertThat(workspace.problems()).isEmpty();
        assertThat(workspace.runs()).isNotEmpty().allSatisfy(run -> {
            assertThat(Run.read(run).unreadLines()).isZero();
            assertThat(RunReports.write(run).report()).content().contains("data:image/");
        });
        for (String format : List.of("json", "csv", "gif", "maestro", "appium")) {
            Cli export = Cli.run(
                    "findings",
                    "export",
                    "--format",
                    format,
                    "-o",
                    folder.resolve(format),
                    "--workspace",
                    workspace.root());
            assertThat(export.exit()).as(export.err()).isZero();
        }
    }

    @Test
    void theFirstReleasesWorkspaceStillMeansWhatItDid() {
        Workspace workspace = Workspace.look(RELEASES.resolve("0.1.0"));
        Run run = Run.read(workspace.run("1"));

        assertThat(workspace.findings().all())
                .extracting(Dossier::finding)
                .extracting(Finding::kind, Finding::status)
                .containsExactlyInAnyOrder(
                        tuple(Finding.Kind.CRASH, Finding.Status.ACCEPTED),
                        tuple(Finding.Kind.FUNCTIONAL, Finding.Status.REJECTED));
        assertThat(run.plays()).extracting(Play::status).containsExactly(RunStatus.COMPLETED, RunStatus.COMPLETED);
        assertThat(run.plays().get(0).scenario().steps().get(0).text()).isEqualTo("Tap \"Add podcast\"");
        assertThat(run.plays().get(0).actions())
                .extracting(acted -> acted.move().action().kind())
                .containsExactly(ActionKind.TAP, ActionKind.INPUT, ActionKind.LANDSCAPE);
        assertThat(run.screen(run.plays().get(0).actions().get(1).after()).nodes())
                .anyMatch(node -> node.text().equals("Recommended at lunch"));
    }

    @Test
    void theFirstReleasesGraphOpensWholeAndThenOutlastsItsStore() throws IOException {
        Path workspace = withGraph();

        assertWholeGraph(workspace);
        assertThat(Cli.run("kg", "export", "--workspace", workspace).out())
                .as("what the accepted finding taught")
                .contains("finding#9fb27a3f867a");

        Disk.delete(workspace.resolve("graph/neo4j"));
        assertWholeGraph(workspace);
    }

    @Test
    @Tag("slow")
    void theFirstReleasesGraphIsSalvagedWhenItsStoreNoLongerOpens() throws IOException {
        Path workspace = withGraph();
        Disk.delete(workspace.resolve("graph/neo4j/data/transactions/neo4j"));

        assertWholeGraph(workspace);
        assertThat(workspace.resolve("graph/neo4j/damaged/data")).isDirectory();
    }

    private static void assertWholeGraph(Path root) {
        Workspace workspace = Workspace.open(root);
        try (var embedder = new MiniLmEmbedder();
                KnowledgeGraph graph = KnowledgeGraph.open(GraphSettings.embedded(workspace.graph()), embedder)) {
            ScreenMap map = graph.appMap().read();
            Teaching.apply(workspace, graph);

            assertThat(map.screens())
                    .hasSize(2)
                    .allSatisfy(screen -> assertThat(screen.picture()).isRegularFile());
            assertThat(map.path(
                                    map.starts().get(0),
                                    map.screens().stream()
                                            .filter(screen -> screen.name().equals("Add podcast"))
                                            .findFirst()
                                            .orElseThrow()
                                            .id())
                            .orElseThrow())
                    .extracting(edge -> edge.control().label())
                    .containsExactly("Add podcast");
            assertThat(graph.stats()).isEqualTo(new GraphStats(1, 2, 7, 2, 2, 0, 2, 2, "all-minilm-l6-v2-q"));
            assertThat(graph.knowledge().report("1").orElseThrow().title())
                    .isEqualTo("The form forgets its description");
            assertThat(graph.knowledge().nextSteps("Tap \"Add podcast\"", 1))
                    .extracting(Hint::text)
                    .containsExactly("Rotate to landscape");
        }
    }

    /** The release built one report into it, learnt the verdicts, and played one tap. Zipped, since most of it is zeros. */
    private Path withGraph() throws IOException {
        Path workspace = copy(RELEASES.resolve("0.1.0"));
        try (var zip = new ZipInputStream(Files.newInputStream(workspace.resolve("graph.zip")))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Disk.write(workspace.resolve(entry.getName()), zip.readAllBytes());
            }
        }
        return workspace;
    }

    private Path copy(Path release) throws IOException {
        Path copy = folder.resolve("workspace");
        try (Stream<Path> files = Files.walk(release)) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(release.relativize(file)));
            }
        }
        return copy;
    }
}
