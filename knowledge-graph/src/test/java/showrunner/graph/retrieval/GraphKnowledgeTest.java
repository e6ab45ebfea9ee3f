package showrunner.graph.retrieval;

import static org.assertj.core.api.Assertions.assertThat;
import static showrunner.graph.Tracker.DARK;
import static showrunner.graph.Tracker.DELETE;
import static showrunner.graph.Tracker.LIGHT;
import static showrunner.graph.Tracker.TITLE;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import showrunner.graph.Hint;
import showrunner.graph.Knowledge;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.KnownReport;
import showrunner.graph.OracleQuery;
import showrunner.graph.Oracles;
import showrunner.graph.Route;
import showrunner.graph.SharedServer;
import showrunner.graph.SimilarIssue;
import showrunner.graph.Tracker;
import showrunner.graph.lessons.AcceptedFinding;
import showrunner.trackers.Issue;

class GraphKnowledgeTest {
    private static final OracleQuery DELETING = new OracleQuery(
            "Tap OK", "", List.of(), List.of("Open the notes list", "Long-press a note", "Tap Delete"), 3);

    @RegisterExtension
    final SharedServer server = new SharedServer();

    private Knowledge notes() {
        return server.with(DELETE, DARK, LIGHT, TITLE).knowledge();
    }

    private static List<String> firstSources(List<Hint> hints) {
        return hints.stream().map(hint -> hint.sources().get(0)).toList();
    }

    @Test
    void aVagueStepGivesTheFinerStepsThatReportersTook() {
        Knowledge knowledge = notes();

        Route route = knowledge.routes("Delete a note", 3).get(0);
        assertThat(route.steps())
                .containsExactly("Open the notes list", "Long-press a note", "Tap \"Delete\"", "Tap \"OK\"");
        assertThat(route.sources()).containsExactly("notes#1");
        assertThat(knowledge.routes("Turn on the dark theme", 3))
                .flatMap(Route::sources)
                .containsExactly("notes#2");
        assertThat(knowledge.routes("Delete the note called \"Pizza order\" from Work Ideas", 3))
                .flatMap(Route::sources)
                .contains("notes#1");
        assertThat(knowledge.routes("Order a pizza", 3)).isEmpty();
    }

    @Test
    void whatAReporterDidToSetTheSceneIsNoWayToTheGoal() {
        Knowledge knowledge = server.with(
                        Tracker.bug(
                                1, "Cut off", "Pick a phone with a notch > Select any note", "It fits.", "It is cut."),
                        Tracker.bug(2, "Jumps", "Type milk in the search bar > Tap a note", "It stays.", "It jumps."),
                        Tracker.bug(3, "Slow", "Tap the Archive tab > Tap a note", "It is quick.", "It is slow."))
                .knowledge();

        assertThat(knowledge.routes("Open a note", 3)).flatMap(Route::sources).containsExactly("notes#3");
    }

    @Test
    void anOracleIsFoundByAnotherWayToItsStepOrByTheEndOfAPath() {
        Knowledge knowledge = server.with(
                        Tracker.bug(
                                1, "Gone", "Long-press a folder > Tap Empty", "A dialog asks first.", "It is gone."),
                        Tracker.bug(2, "Order", "Tap Star → Library → Archive", "The newest is first.", "No."))
                .knowledge();
        List<String> starring = List.of("Tap \"Star\"", "Tap \"Library\"");

        assertThat(knowledge
                        .oracles(new OracleQuery("", "Tap \"Empty\"", List.of(), List.of(), 3))
                        .expected())
                .map(Hint::text)
                .containsExactly("A dialog asks first.");
        assertThat(knowledge
                        .oracles(new OracleQuery("", "Tap \"Archive\"", List.of(), starring, 3))
                        .expected())
                .map(Hint::text)
                .containsExactly("The newest is first.");
    }

    @Test
    void theStepOfTheSameMeaningComesFirstHoweverItWasFirstWorded() {
        KnowledgeGraph graph = server.with(IntStream.rangeClosed(1, 30)
                .mapToObj(i -> Tracker.bug(
                        i,
                        "Slow",
                        i == 1 ? "Go to preferences" : "Open the settings of folder " + i,
                        "It is quick.",
                        "It is slow."))
                .toArray(Issue[]::new));

        assertThat(graph.search().steps("Open the settings", 1))
                .map(StepView::text)
                .containsExactly("Go to preferences");
    }

    @Test
    void whatWentWrongIsASymptomAndNeverAnExpectation() {
        Oracles oracles = notes().oracles(DELETING);

        assertThat(oracles.expected())
                .singleElement()
                .extracting(Hint::text)
                .asString()
                .startsWith("The note disappears");
        assertThat(oracles.symptoms())
                .singleElement()
                .extracting(Hint::text)
                .asString()
                .startsWith("The note stays");
    }

    @Test
    void anOracleWhosePreconditionIsNotMetIsOnlyAnIdea() {
        Knowledge knowledge = server.with(Tracker.bugGiven(
                        "Cloud sync is enabled",
                        1,
                        "No upload",
                        "Open a note > Tap \"Save\"",
                        "A cloud badge appears on the note."))
                .knowledge();

        Oracles without = knowledge.oracles(new OracleQuery("Tap Save", "", List.of(), List.of("Open a note"), 3));
        Oracles with = knowledge.oracles(
                new OracleQuery("Tap Save", "", List.of(), List.of("Enable cloud sync", "Open a note"), 3));

        assertThat(List.of(without.expected().size(), without.ideas().size())).containsExactly(0, 1);
        assertThat(List.of(with.expected().size(), with.ideas().size())).containsExactly(1, 0);
    }

    @Test
    void theRecentOutranksTheOldUnlessItNamesControlsThatTheScreenLacks() {
        String steps = "Open a note > Tap \"Export\"";
        Knowledge knowledge = server.with(
                        Tracker.bug(1, "No export", steps, "The export offers \"Plain text\".", "Nothing."),
                        Tracker.bug(
                                60,
                                "Export fails",
                                steps,
                                "A chooser asks for the \"Destination folder\" of the export.",
                                "Nothing."))
                .knowledge();
        Function<List<String>, List<String>> ranking = screen -> firstSources(knowledge
                .oracles(new OracleQuery("Tap Export", "", screen, List.of("Open a note"), 3))
                .expected());

        assertThat(ranking.apply(List.of())).containsExactly("notes#60", "notes#1");
        assertThat(ranking.apply(List.of("Plain text", "PDF", "Cancel"))).containsExactly("notes#1", "notes#60");
    }

    @Test
    void anOracleThatSeveralReportsGiveComesOnceAndCitesThemAll() {
        Knowledge knowledge = server.with(DELETE, Tracker.issue(9, "Notes cannot be deleted", DELETE.body()))
                .knowledge();

        assertThat(knowledge.oracles(DELETING).expected())
                .map(Hint::sources)
                .containsExactly(List.of("notes#9", "notes#1"));
    }

    @Test
    void theOtherQuestionsAreAnsweredFromTheSameReports() {
        Knowledge knowledge = notes();

        assertThat(knowledge.nextSteps("Open the notes list", 5))
                .map(Hint::text)
                .containsExactlyInAnyOrder("Long-press a note", "Tap \"Compose\"");
        assertThat(knowledge.values("Title", 5)).containsExactly("Salt & pepper");
        assertThat(knowledge.similar("A deleted note is still in the list", 3))
                .map(SimilarIssue::source)
                .containsExactly("notes#1");
        assertThat(knowledge.similar("The map does not zoom", 3)).isEmpty();
        assertThat(knowledge.report("#2")).map(KnownReport::title).contains(DARK.title());
        assertThat(knowledge.stepSequences().get(1).get(0))
                .isEqualTo(knowledge.stepSequences().get(2).get(0));
    }

    @Test
    void anEmptyGraphKnowsNothing() {
        KnowledgeGraph graph = server.open();
        graph.warmUp();

        assertThat(graph.knowledge().oracles(DELETING)).isEqualTo(Oracles.NONE);
        assertThat(graph.knowledge().routes("Delete a note", 3)).isEmpty();
        assertThat(graph.knowledge().similar("Delete a note", 3)).isEmpty();
    }

    @Test
    void verdictsMuteAndDemoteOraclesAndCanBeTakenBack() {
        KnowledgeGraph graph = server.with(DELETE);
        Hint oracle = graph.knowledge().oracles(DELETING).expected().get(0);

        graph.lessons().teach(Set.of(), Map.of(oracle.id(), 1), List.of());
        assertThat(graph.knowledge().oracles(DELETING).expected())
                .map(Hint::score)
                .containsExactly(oracle.score() / 2);
        graph.lessons().teach(Set.of(oracle.id()), Map.of(), List.of());
        assertThat(graph.knowledge().oracles(DELETING).expected()).isEmpty();
        graph.lessons().teach(Set.of(), Map.of(), List.of());
        assertThat(graph.knowledge().oracles(DELETING).expected()).containsExactly(oracle);
    }

    @Test
    void anAcceptedFindingIsAnOracleUntilItIsWithdrawn() {
        KnowledgeGraph graph = server.with(DELETE);
        var query = new OracleQuery("Tap Archive", "", List.of(), List.of(), 3);
        var finding = new AcceptedFinding(
                "f1",
                "Archiving fails",
                List.of(),
                List.of("Tap Archive"),
                "The note moves to the archive",
                "It stays");

        graph.lessons().teach(Set.of(), Map.of(), List.of(finding));
        assertThat(firstSources(graph.knowledge().oracles(query).expected())).containsExactly("finding#f1");
        graph.lessons().teach(Set.of(), Map.of(), List.of());
        assertThat(graph.knowledge().oracles(query).expected()).isEmpty();
    }
}
