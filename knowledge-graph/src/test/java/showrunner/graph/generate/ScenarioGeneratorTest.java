package showrunner.graph.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static showrunner.graph.Tracker.DARK;
import static showrunner.graph.Tracker.DELETE;
import static showrunner.graph.Tracker.TITLE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import showrunner.graph.BadGraphInputException;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.SharedServer;
import showrunner.graph.Tracker;
import showrunner.graph.story.Language;
import showrunner.graph.story.Role;
import showrunner.graph.story.Story;
import showrunner.graph.story.StoryStep;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.ScenarioFiles;
import showrunner.scenarios.ScenarioText;
import showrunner.scenarios.Step;
import showrunner.trackers.Issue;

class ScenarioGeneratorTest {
    private static final Issue RESTORE = Tracker.bug(
            5,
            "Restoring loses the colour",
            "Open the trash > Tap \"Restore\" > Open the notes list",
            "The note is listed in its colour.",
            "It is grey.");

    @RegisterExtension
    final SharedServer server = new SharedServer();

    private static ScenarioRequest brief(int count, long seed) {
        return new ScenarioRequest("", count, seed, List.of(), List.of());
    }

    private static Issue inTheList(int number, String control) {
        return Tracker.bug(
                number,
                control,
                "Open the notes list > Tap \"" + control + "\" > Choose \"" + control + " all\"",
                "It works.",
                "Nothing.");
    }

    private KnowledgeGraph manyFeatures() {
        List<String> controls = List.of("Sort", "Export", "Print", "Lock", "Pin", "Merge", "Translate", "Colour");
        return server.with(IntStream.range(0, controls.size())
                .mapToObj(i -> inTheList(i + 1, controls.get(i)))
                .toArray(Issue[]::new));
    }

    @Test
    void twoReportsAreJoinedAtTheStepTheyShareIntoAFileThatCitesThem(@TempDir Path folder) throws IOException {
        GeneratedScenario joined = server.with(DELETE, DARK, RESTORE)
                .generator()
                .generate(brief(5, 1))
                .get(0);

        assertThat(joined.markdown().replaceFirst("-[0-9a-f]{6}\n", "\n")).isEqualTo("""
                ---
                id: restore-delete
                tags: [generated]
                sources: ["notes#5", "notes#1"]
                ---
                # Restore, then delete

                1. Open the trash
                2. Tap "Restore"
                3. Open the notes list
                   Expect: The note is listed in its colour
                4. Long-press a note
                5. Tap "Delete"
                6. Tap "OK"
                   Expect: The note disappears from the list
                """);
        Scenario read = ScenarioFiles.read(List.of(Files.writeString(folder.resolve("a.md"), joined.markdown())))
                .get(0);
        assertThat(ScenarioText.write(read)).isEqualTo(ScenarioText.write(joined.scenario()));
    }

    @Test
    void aSeedGivesTheSameScenariosAndNoTwoTellTheSameReports() {
        ScenarioGenerator generator = manyFeatures().generator();

        List<GeneratedScenario> first = generator.generate(brief(10, 7));

        assertThat(first)
                .hasSize(10)
                .isEqualTo(generator.generate(brief(10, 7)))
                .isNotEqualTo(generator.generate(brief(10, 8)));
        assertThat(first)
                .map(scenario -> Set.copyOf(scenario.sources()))
                .doesNotHaveDuplicates()
                .allMatch(sources -> sources.size() == 3);
        List<Scenario> written = first.stream().map(GeneratedScenario::scenario).toList();
        assertThat(generator.generate(new ScenarioRequest("", 3, 7, List.of(), written)))
                .map(scenario -> Set.copyOf(scenario.sources()))
                .doesNotContainAnyElementsOf(first.stream()
                        .map(scenario -> Set.copyOf(scenario.sources()))
                        .toList());
    }

    @Test
    void everyScenarioTouchesTheSubjectAndAnUnknownOneIsSaidPlainly() {
        ScenarioGenerator generator = manyFeatures().generator();

        assertThat(generator.generate(new ScenarioRequest("printing", 4, 1, List.of(), List.of())))
                .hasSize(4)
                .allMatch(scenario -> scenario.sources().contains("notes#3"));
        assertThatThrownBy(() -> generator.generate(new ScenarioRequest("video calls", 4, 1, List.of(), List.of())))
                .hasMessageStartingWith("No scenario of the graph is about \"video calls\"");
    }

    @Test
    void whatHasBeenPlayedIsDrawnLessAndWhereBugsClusterMore() {
        ScenarioGenerator generator = manyFeatures().generator();
        List<Scenario> played =
                Collections.nCopies(5, Scenario.of("a", "a", List.of("Click Sort", "Select \"Sort all\"")));
        Function<List<Scenario>, Long> sorts = history -> IntStream.range(0, 15)
                .filter(seed -> generator
                        .generate(new ScenarioRequest("", 1, seed, history, List.of()))
                        .get(0)
                        .sources()
                        .contains("notes#1"))
                .count();
        assertThat(sorts.apply(played)).isLessThan(sorts.apply(List.of()));

        List<Story> stories =
                server.with(inTheList(9, "Print"), inTheList(10, "Print")).stories();
        var casting = new Casting(new Language(server.embedder()));
        var odds = new Odds(stories, List.of(), 1);
        assertThat(odds.of(casting.episode(stories.get(2)).orElseThrow()))
                .isGreaterThan(odds.of(casting.episode(stories.get(3)).orElseThrow()));
    }

    @Test
    void noStoryNeedsWhatAnEarlierStepHasUndone() {
        ScenarioGenerator generator = server.with(
                        Tracker.bug(
                                1,
                                "Clearing fails",
                                "Open the trash > Tap \"Clear trash\"",
                                "Nothing is left.",
                                "One stays."),
                        Tracker.bugGiven(
                                "Two notes are in the trash",
                                2,
                                "Restoring loses the colour",
                                "Open the trash > Tap \"Restore\"",
                                "The colour is kept."))
                .generator();

        for (int seed = 0; seed < 6; seed++) {
            GeneratedScenario scenario = generator.generate(brief(1, seed)).get(0);
            assertThat(scenario.sources()).containsExactly("notes#2", "notes#1");
            assertThat(scenario.scenario().preconditions()).containsExactly("Two notes are in the trash");
        }
    }

    @Test
    void aPreconditionThatAReportersStepBringsAboutBecomesThatStep() {
        ScenarioGenerator generator = server.with(
                        Tracker.bug(1, "No badge", "Open the notes list > Tap \"Sort\"", "It works.", "No."),
                        Tracker.bug(2, "Locking is slow", "Lock a note > Rotate to landscape", "It works.", "No."),
                        Tracker.bugGiven(
                                "A note is locked",
                                3,
                                "Printing leaks it",
                                "Open the notes list > Tap \"Print\"",
                                "It works."))
                .generator();

        Scenario scenario = generator.generate(brief(1, 1)).get(0).scenario();

        assertThat(scenario.preconditions()).isEmpty();
        assertThat(scenario.steps())
                .map(Step::text)
                .containsSequence("Lock a note", "Open the notes list", "Tap \"Print\"");
    }

    @Test
    void aLargeGraphLeavesOutReportsThatMakeTheReaderGuess() {
        List<Issue> issues = new ArrayList<>();
        IntStream.rangeClosed(1, 60)
                .forEach(number -> issues.add(
                        inTheList(number, "Z" + (char) ('a' + number / 8) + "l" + (char) ('k' + number % 8) + "x")));
        List<String> unclear = List.of(
                "Open the notes list > Select some note or folder > Tap \"Pin\"",
                "Open the notes list > Tap \"Share\" > Send the note to",
                "Tap \"Archive\" > Open the notes list");
        IntStream.range(0, 30)
                .forEach(i -> issues.add(Tracker.bug(61 + i, "Bug " + i, unclear.get(i % 3), "It works.", "No.")));

        List<GeneratedScenario> stories =
                server.with(issues.toArray(Issue[]::new)).generator().generate(brief(20, 1));

        assertThat(stories)
                .hasSize(20)
                .allSatisfy(story -> assertThat(story.markdown()).doesNotContain("Pin", "Share", "Archive"));
    }

    @Test
    void theDeviceIsPutBackBetweenReports() {
        var language = new Language(server.embedder());
        List<StoryStep> steps = Stream.of("Turn on airplane mode", "Rotate to landscape", "Rotate to portrait")
                .map(text -> new StoryStep(text, text, Role.DEVICE, 1, List.of(), Map.of()))
                .toList();

        assertThat(new Continuity(List.of(), language).tidyUp(steps)).containsExactly("Turn off airplane mode");
    }

    @Test
    void reportsThatNeedMoreThanOnePhoneOrAskForASecretAreLeftOutAndASmallGraphIsSaidPlainly() {
        ScenarioGenerator generator = server.with(
                        TITLE,
                        Tracker.bug(
                                5,
                                "Sync fails",
                                "Open the notes list > Edit a note on another device",
                                "It syncs.",
                                "No."),
                        Tracker.bug(
                                6,
                                "Search fails",
                                "Open the notes list > Type \"${PASSWORD}\" in the search field",
                                "It finds.",
                                "No."))
                .generator();

        assertThatThrownBy(() -> generator.generate(brief(5, 1)))
                .isInstanceOf(BadGraphInputException.class)
                .hasMessageStartingWith("The graph is too small to generate from: 1 of its 3 scenarios");
    }
}
