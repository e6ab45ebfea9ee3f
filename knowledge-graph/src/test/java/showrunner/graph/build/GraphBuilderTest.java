package showrunner.graph.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static showrunner.graph.Tracker.DARK;
import static showrunner.graph.Tracker.DELETE;
import static showrunner.graph.Tracker.LIGHT;
import static showrunner.graph.Tracker.TITLE;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import showrunner.graph.GraphSettings;
import showrunner.graph.GraphStats;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.SharedServer;
import showrunner.graph.Tracker;
import showrunner.graph.story.Role;
import showrunner.graph.story.Story;
import showrunner.graph.story.StoryStep;
import showrunner.trackers.Issue;
import showrunner.trackers.IssueSink;
import showrunner.trackers.IssueSource;
import showrunner.trackers.TrackerException;

class GraphBuilderTest {
    @RegisterExtension
    final SharedServer server = new SharedServer();

    private static List<String> stepIds(KnowledgeGraph graph, String source) {
        return graph.stories().stream()
                .filter(story -> story.source().equals(source))
                .flatMap(story -> story.steps().stream().map(StoryStep::id))
                .toList();
    }

    private List<String> relationships() {
        return server
                .cypher("MATCH (a)-[r]->(b) RETURN coalesce(a.id, a.source) + type(r) + b.id AS r ORDER BY r")
                .stream()
                .map(row -> row.get("r").asString())
                .toList();
    }

    @Test
    void aReportBecomesStepsWithAnOracleAndAFailure() {
        server.with(DARK);

        assertThat(server.cypher("""
                        MATCH (:Scenario)-[:EXECUTES {position: 1}]->(first:Step)-[:NEXT]->(last:Step)-[:LEADS_TO]->(o:Oracle),
                              (last)-[:FAILED_WITH]->(f:Failure)
                        RETURN first.text + ' | ' + last.text + ' | ' + o.text + ' | ' + f.text"""))
                .singleElement()
                .satisfies(row -> assertThat(row.get(0).asString().replace(".", ""))
                        .isEqualTo("Tap \"Appearance\" | Enable the dark theme | The toolbar turns dark grey"
                                + " | The toolbar stays white"));
    }

    @Test
    void wordingsOfOneMeaningAreOneStepAndOppositesAreNot() {
        KnowledgeGraph graph = server.with(DARK, LIGHT);

        List<String> dark = stepIds(graph, "notes#2");
        List<String> light = stepIds(graph, "notes#3");
        assertThat(light.subList(0, 2)).isEqualTo(dark.subList(0, 2));
        assertThat(light.get(2)).isNotEqualTo(dark.get(2));
    }

    @Test
    void oraclesThatSayTheSameAreOneUnlessOneDeniesTheOther() {
        String steps = "Open a note > Tap \"Share\"";
        KnowledgeGraph graph = server.with(
                Tracker.bug(1, "Sharing fails", steps, "The share sheet opens.", "Nothing."),
                Tracker.bug(2, "Cannot share", steps, "The share sheet should open", "Nothing."),
                Tracker.bug(3, "Locked notes are shared", steps, "The share sheet should not open", "Nothing."));

        assertThat(graph.stats().oracles()).isEqualTo(2);
    }

    @Test
    void eachNameThatTheAppHasHadIsUnderstoodAsTheApp() {
        KnowledgeGraph graph = server.with(IntStream.rangeClosed(1, 6)
                .mapToObj(i -> Tracker.bug(
                        i,
                        "Slow",
                        (i <= 3 ? "Launch Jotter" : "Launch Quill") + " > Open " + (i <= 3 ? "Quill" : "Jotter"),
                        "It is quick.",
                        "It is slow."))
                .toArray(Issue[]::new));

        assertThat(graph.stories()).flatMap(Story::steps).hasSize(12).allMatch(step -> step.role() == Role.LAUNCH);
    }

    @Test
    void buildingTwiceChangesNothing() {
        KnowledgeGraph graph = server.with(DELETE, DARK, LIGHT);
        List<String> before = relationships();

        BuildSummary again = graph.build(Tracker.of(DELETE, DARK, LIGHT), BuildListener.SILENT);

        assertThat(List.of(again.read(), again.changed())).containsExactly(3, 0);
        assertThat(relationships()).isNotEmpty().isEqualTo(before);
    }

    @Test
    void anUpdateKeepsIdsAndEndsAsOneBuildOfEverythingWould() throws IOException {
        KnowledgeGraph graph = server.with(DELETE, DARK);
        List<String> ids = stepIds(graph, "notes#2");
        graph.build(Tracker.of(LIGHT, TITLE), BuildListener.SILENT);
        assertThat(stepIds(graph, "notes#2")).isEqualTo(ids);
        List<String> updated = relationships();

        server.empty();
        server.with(TITLE, LIGHT, DARK, DELETE);

        assertThat(relationships()).isEqualTo(updated);
    }

    @Test
    void anEditedIssueReplacesAllThatItGaveBefore() {
        KnowledgeGraph graph = server.with(DELETE);

        graph.build(
                Tracker.of(Tracker.bug(
                        1, "Pinning fails", "Open a note > Tap \"Pin\"", "The note moves to the top.", "It stays.")),
                BuildListener.SILENT);

        GraphStats stats = graph.stats();
        assertThat(List.of(stats.reports(), stats.scenarios(), stats.steps(), stats.oracles(), stats.failures()))
                .containsExactly(1, 1, 2, 1, 1);
        assertThat(graph.search().steps("Tap Delete", 5))
                .noneMatch(step -> step.text().contains("Delete"));
    }

    @Test
    void wishesGiveStepsButNeitherOraclesNorFailures() {
        GraphStats stats = server.with(
                        Tracker.issue(1, "Undo", DELETE.body(), Issue.Kind.FEATURE_REQUEST, Issue.CloseReason.NONE),
                        Tracker.issue(2, "Toolbar", DARK.body(), Issue.Kind.REPORT, Issue.CloseReason.NOT_PLANNED))
                .stats();

        assertThat(List.of(stats.steps(), stats.oracles(), stats.failures())).containsExactly(7, 0, 0);
    }

    @Test
    void textThatLooksLikeAQueryStaysText() {
        String step = "Type \"'}) DETACH DELETE n // $sources\" in the title field";
        KnowledgeGraph graph = server.with(
                DELETE,
                Tracker.bug(
                        2,
                        "title:(* AND [a TO \\ \u0000 \uD83D",
                        "Open a note > " + step,
                        "The title is saved.",
                        "Lost."));

        assertThat(graph.stats().reports()).isEqualTo(2);
        assertThat(graph.search().steps(step, 1).get(0).text()).isEqualTo(step);
        assertThat(graph.knowledge().similar("*:* OR title:[ ~ \"", 5))
                .noneMatch(issue -> issue.source().equals("notes#1"));
        assertThat(graph.knowledge().report("' OR 1=1 //")).isEmpty();
    }

    @Test
    void aHugeNumberOrTitleDoesNotStopTheBuild() {
        var huge = new Issue(
                "notes",
                "9".repeat(40_000),
                null,
                "word ".repeat(20_000),
                DARK.body(),
                List.of(),
                Issue.Kind.REPORT,
                Issue.State.OPEN,
                Issue.CloseReason.NONE,
                null,
                null);

        BuildSummary summary = server.open()
                .build(
                        Tracker.of(huge, DELETE, Tracker.issue(5, "x".repeat(100_000), DARK.body())),
                        BuildListener.SILENT);

        assertThat(summary.graph().reports()).isEqualTo(2);
        assertThat(summary.skipped())
                .singleElement()
                .satisfies(record -> assertThat(record.message()).hasSizeLessThan(300));
    }

    @Test
    void aTrackerThatFailsMidwayIsResumedFromItsLastCheckpoint() {
        List<String> cursors = new ArrayList<>();
        List<IssueSource> flaky = List.of(new IssueSource() {
            @Override
            public String name() {
                return "github:example/notes";
            }

            @Override
            public void read(String cursor, IssueSink sink) {
                cursors.add(cursor);
                if (cursor == null) {
                    sink.issue(DELETE);
                    sink.checkpoint("page 1");
                    sink.issue(DARK);
                    throw new TrackerException("The tracker went away.");
                }
                if (cursor.equals("page 1")) {
                    sink.issue(DARK);
                    sink.checkpoint("page 2");
                }
            }
        });
        KnowledgeGraph graph = server.open();

        assertThatThrownBy(() -> graph.build(flaky, BuildListener.SILENT)).isInstanceOf(TrackerException.class);
        BuildSummary resumed = graph.build(flaky, BuildListener.SILENT);
        BuildSummary idle = graph.build(flaky, BuildListener.SILENT);

        assertThat(cursors).containsExactly(null, "page 1", "page 2");
        assertThat(List.of(
                        resumed.read(),
                        resumed.changed(),
                        idle.changed(),
                        idle.graph().scenarios()))
                .containsExactly(1, 2, 0, 2);
    }

    @Test
    void twoBuildsAtOnceFromTwoMachinesStoreEachScenarioOnce(@TempDir Path otherWorkspace) {
        GraphSettings here = server.settings();
        List<KnowledgeGraph> graphs = List.of(
                server.open(),
                server.open(new GraphSettings(otherWorkspace, here.uri(), here.user(), here.password())));

        graphs.stream()
                .map(graph -> CompletableFuture.runAsync(
                        () -> graph.build(Tracker.of(DELETE, DARK, LIGHT), BuildListener.SILENT),
                        work -> new Thread(work).start()))
                .toList()
                .forEach(CompletableFuture::join);

        assertThat(server.cypher("MATCH ()-[r:EXECUTES]->() RETURN r")).hasSize(10);
        assertThat(graphs)
                .allSatisfy(graph ->
                        assertThat(graph.search().steps("Tap Delete", 1)).hasSize(1));
    }
}
