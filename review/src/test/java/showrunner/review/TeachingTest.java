package showrunner.review;

import static org.assertj.core.api.Assertions.assertThat;
import static showrunner.reports.SampleRun.bug;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import showrunner.graph.GraphSettings;
import showrunner.graph.Hint;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.OracleQuery;
import showrunner.graph.build.BuildListener;
import showrunner.graph.story.Story;
import showrunner.graph.story.StoryStep;
import showrunner.language.MiniLmEmbedder;
import showrunner.reports.SampleRun;
import showrunner.reports.Workspace;
import showrunner.reports.evidence.Citation;
import showrunner.reports.verdict.Decision;
import showrunner.reports.verdict.Verdict;
import showrunner.trackers.IssueFilter;
import showrunner.trackers.IssueSources;

/** The graph is a fresh CI runner's: all that it gets from the reviewer's workspace is the verdict file. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TeachingTest {
    private static final String STEP = "Tap the Archive button";
    private static final String TRACKER = """
            [{"number": 1, "title": "Archiving loses the note", "state": "open", "body":
              "Steps to reproduce\\n1. Open a note\\n2. Tap the Archive button\\n\\nExpected behavior\\nThe note moves to the archive\\n\\nActual behavior\\nThe note is gone"}]
            """;

    private final MiniLmEmbedder embedder = new MiniLmEmbedder();
    private Workspace reviewer;
    private Workspace runner;
    private KnowledgeGraph graph;
    private Triage triage;
    private Hint oracle;

    @BeforeAll
    void buildTheGraph(@TempDir Path folder) throws IOException {
        reviewer = Workspace.open(folder.resolve("reviewer"));
        runner = Workspace.open(folder.resolve("runner"));
        graph = KnowledgeGraph.open(GraphSettings.embedded(runner.graph()), embedder);
        Path tracker = Files.writeString(folder.resolve("issues.json"), TRACKER);
        graph.build(List.of(IssueSources.open(tracker, IssueFilter.ALL)), BuildListener.SILENT);
        oracle = oracles().get(0);
        SampleRun.run(
                reviewer,
                bug("aaa", "Not archived").oracles(List.of(new Citation(oracle.id(), oracle.text(), oracle.sources()))),
                bug("bbb", "The pin is lost").steps(List.of("Pin a note", "Rotate the phone")));
        triage = new Triage(reviewer, "ann");
    }

    @AfterAll
    void close() {
        graph.close();
        embedder.close();
    }

    @Test
    void anOracleBehindARejectionSinksUntilThatIsUndone() throws IOException {
        Verdict rejection = triage.reject("aaa", "The archive is on another screen");
        teach();
        assertThat(oracles()).noneMatch(hint -> hint.score() > 0.6 * oracle.score());

        triage.undo(rejection.id());
        teach();
        assertThat(oracles()).containsExactly(oracle);
    }

    @Test
    void aMutedOracleIsGivenToNoAgent() throws IOException {
        triage.mute(oracle.id(), oracle.text(), true);
        teach();
        assertThat(oracles()).isEmpty();

        triage.mute(oracle.id(), oracle.text(), false);
        teach();
        assertThat(oracles()).containsExactly(oracle);
    }

    @Test
    void anAcceptedFindingJoinsInItsLatestWordsAndStaysAfterItsFix() throws IOException {
        Verdict accepted = triage.accept("bbb");
        triage.edit("bbb", new Decision.Edit(null, null, "The note is still pinned", null, null));
        triage.fixed("bbb");
        teach();
        assertThat(graph.stories())
                .filteredOn(story -> story.source().equals("finding#bbb"))
                .flatExtracting(Story::steps)
                .last()
                .extracting(StoryStep::text, StoryStep::oracles)
                .containsExactly("Rotate the phone", List.of("The note is still pinned"));

        triage.undo(accepted.id());
        teach();
        assertThat(graph.stories()).extracting(Story::source).hasSize(1).doesNotContain("finding#bbb");
    }

    private void teach() throws IOException {
        Files.copy(reviewer.verdicts().file(), runner.verdicts().file(), StandardCopyOption.REPLACE_EXISTING);
        Teaching.apply(runner, graph);
    }

    private List<Hint> oracles() {
        return graph.knowledge()
                .oracles(new OracleQuery(STEP, STEP, List.of(), List.of("Open a note"), 3))
                .expected();
    }
}
