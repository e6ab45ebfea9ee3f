package showrunner.exploration.tester;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.agents.Options;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.ScriptedModel;
import showrunner.agents.fake.TestRuns;
import showrunner.exploration.IntroducedNotesApp;
import showrunner.exploration.stories.AppNotes;
import showrunner.reports.Gate;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;

class ModelExplorerTest {
    private static final String ADDING = """
            {"reasoning": "", "newFeatures": ["Help"], "title": "A trip to the dentist", "steps": [
              {"text": "Tap \\"Add note\\" then Type \\"Dentist\\" into \\"Title\\" then Tap \\"Save\\"",
               "feature": "Add a note", "expect": ["\\"Dentist\\" is shown", "\\"Well done\\" is shown"]}]}""";
    private static final String PINNING = """
            {"reasoning": "", "newFeatures": [], "title": "Pin it", "steps": [
              {"text": "Tap \\"Groceries\\" then Tap \\"Pin\\"", "feature": "Pin a note", "expect": []}]}""";
    private static final String NO_STORY = """
            {"reasoning": "", "newFeatures": [], "title": "", "steps": []}""";

    @TempDir
    Path workspace;

    @AutoClose
    private final ScriptedModel model = new ScriptedModel();

    private final Deque<String> stories = new ArrayDeque<>();

    @BeforeEach
    void script() {
        model.answer("pastIntroduction", ModelExplorerTest::survey);
        model.answer("title", request -> stories.isEmpty() ? NO_STORY : stories.remove());
    }

    @Test
    void aStoryThatHeldIsSavedInWordsThatNeedNoModelAndAWrongGuessFailsNothing() throws IOException {
        stories.addAll(List.of(ADDING, PINNING));

        ExplorationResult result = explore(60, null, Fault.PIN_CRASHES);

        Run run = result.summary().run();
        assertThat(run.findings()).map(Finding::check).containsExactly("crash");
        assertThat(TestRuns.sentences(run)).filteredOn("Tap \"Next\""::equals).hasSize(5);
        assertThat(result.lines()).contains("Tested: Add a note; Pin a note", "Not tested: Delete a note; Help");
        assertThat(result.saved()).containsExactly(workspace.resolve("out/a-trip-to-the-dentist.md"));
        assertThat(Files.readString(result.saved().get(0))).endsWith("""
                5. Tap "Next"
                6. Type "3" into "Daily goal"
                7. Tap "Finish"
                8. Tap "Add note"
                9. Type "Dentist" into "Title"
                10. Tap "Save"
                    Expect: "Dentist" is shown
                """);
        assertThat(model.asked("detector")).anyMatch(request -> request.text().contains("who may guess wrong"));
        assertThat(model.asked("title").get(2).text())
                .contains("Delete a note: untested", "Found: Crash", "you expected: \"Well done\" is shown")
                .contains("Tap \"Add note\" -> \"Editor\"");
    }

    @Test
    void aBugIsFollowedUpOnceAndTheWriterLearnsOfIt() {
        String deleting = PINNING.replace("Tap \\\"Pin\\\"", "Tap \\\"Delete\\\" then Tap \\\"OK\\\"");
        stories.addAll(List.of(deleting, deleting));

        ExplorationResult result = explore(60, null, Fault.DELETED_NOTE_STAYS);

        assertThat(TestRuns.notes(result.summary().run()))
                .filteredOn(note -> note.startsWith("Detour"))
                .containsExactly("Detour: Tap what looks wrong", "Detour: Restart, and take the same steps again");
        assertThat(model.asked("title").get(1).text()).contains("Found: ");
    }

    @Test
    void aResumedExplorationKnowsTheWayInAndWhatIsTestedAndOverwritesNothing() {
        stories.add(ADDING);
        ExplorationResult first = explore(60, null);
        int surveyed = model.asked("pastIntroduction").size();
        stories.addAll(List.of(PINNING, ADDING));

        ExplorationResult second = explore(60, first.summary().run().folder());

        assertThat(model.asked("pastIntroduction")).hasSize(surveyed);
        assertThat(second.notes().features()).contains(new AppNotes.Feature("Add a note", 2));
        assertThat(second.saved())
                .map(file -> file.getFileName().toString())
                .containsExactly("pin-it.md", "a-trip-to-the-dentist-2.md");
        assertThatThrownBy(() -> explore(60, workspace)).hasMessageContaining("has no readable exploration.json");
    }

    @Test
    void theActionsAreForTheWholeExplorationAndAStoryThatBreaksOffTestsNothing() {
        stories.add(PINNING.replace("Groceries", "No such note"));
        stories.addAll(Collections.nCopies(20, ADDING));

        ExplorationResult result = explore(20, null);

        assertThat(TestRuns.sentences(result.summary().run())).hasSizeBetween(16, 20);
        assertThat(result.brokenOff()).isOne();
        assertThat(result.notes().featureNames(false)).contains("Pin a note");
    }

    @Test
    void aStoryThatFailsWithNoModelIsNotSaved() {
        stories.add(ADDING);
        Options options = model.playing(TestRuns.on(workspace, new IntroducedNotesApp()));

        ExplorationResult result = new ModelExplorer(
                        options,
                        scratch -> TestRuns.on(scratch, new IntroducedNotesApp(Fault.NEW_NOTE_NOT_LISTED)),
                        workspace.resolve("out"))
                .explore(List.of(), null);

        assertThat(result.notSaved()).containsExactly("A trip to the dentist");
        assertThat(workspace.resolve("out")).doesNotExist();
    }

    @Test
    void aWriterThatNamesASecretIsAskedAgain() {
        stories.addAll(List.of(ADDING.replace("Dentist", "${PASSWORD}"), PINNING));

        ExplorationResult result = explore(60, null);

        assertThat(result.notes().stories()).map(AppNotes.StoryNote::title).containsExactly("Pin it");
    }

    @Test
    void aModelThatCannotGetInLeavesTheExplorationIncomplete() {
        model.answer("pastIntroduction", request -> reply(false));

        ExplorationResult result = explore(60, null);

        assertThat(TestRuns.statuses(result.summary().run())).containsExactly(RunStatus.INCOMPLETE);
        assertThat(result.brokenOff()).isZero();
        assertThat(model.asked("title")).isEmpty();
    }

    @Test
    void oneQuestionThatTheModelFailsDoesNotEndTheExploration() {
        model.answer(
                "pastIntroduction", request -> model.asked("pastIntroduction").size() <= 3 ? "{}" : survey(request));
        stories.add(PINNING);

        ExplorationResult result = explore(60, null);

        assertThat(TestRuns.notes(result.summary().run())).anyMatch(note -> note.contains("no usable answer"));
        assertThat(result.saved()).hasSize(1);
    }

    @Test
    void aStoryThatBreaksOffIsForgivenOnlyIfAnotherWasFinished() {
        String unplayable = PINNING.replace("Groceries", "No such note");
        stories.add(unplayable);
        ExplorationResult none = explore(60, null);
        stories.addAll(List.of(unplayable, PINNING));
        ExplorationResult one = explore(60, none.summary().run().folder());

        assertThat(none.forgiving(Gate.DEFAULT).exitCode(none.summary())).isEqualTo(4);
        assertThat(one.forgiving(Gate.DEFAULT).exitCode(one.summary())).isZero();
    }

    private ExplorationResult explore(int actions, @Nullable Path earlier, Fault... faults) {
        Options options = model.playing(TestRuns.on(workspace, new IntroducedNotesApp(faults)))
                .maxActions(actions);
        return new ModelExplorer(
                        options,
                        scratch -> TestRuns.on(scratch, new IntroducedNotesApp(faults)),
                        workspace.resolve("out"))
                .explore(List.of(), earlier);
    }

    private static String survey(ScriptedModel.Asked request) {
        String next = number(request, "Next");
        String goal = number(request, "Daily goal");
        if (!next.isEmpty()) {
            return reply(false, move("TAP", next, null));
        }
        return goal.isEmpty()
                ? reply(true)
                : reply(false, move("TYPE", goal, "\"3\""), move("TAP", number(request, "Finish"), null));
    }

    private static String number(ScriptedModel.Asked request, String label) {
        Matcher control = Pattern.compile("#(\\d+) (?!text)\\w+ \"" + label).matcher(request.text());
        return control.find() ? control.group(1) : "";
    }

    private static String move(String action, String control, @Nullable String value) {
        return "{\"action\": \"%s\", \"control\": %s, \"value\": %s}".formatted(action, control, value);
    }

    private static String reply(boolean inside, String... moves) {
        return """
                {"reasoning": "", "pastIntroduction": %s, "purpose": "Keeps notes.",
                 "newFeatures": ["Add a note", "Pin a note", "Delete a note"], "moves": [%s]}""".formatted(inside, String.join(", ", moves));
    }
}
