package showrunner.exploration.quests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.agents.Agent;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.ScriptedModel;
import showrunner.agents.fake.TestRuns;
import showrunner.device.DeviceInfo;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;

class SideQuestsTest {
    private static final Scenario STORY = TestRuns.scenario(
            "story",
            "Tap \"Add note\"; Type \"Dentist\" into \"Title\"; Tap \"Save\" => \"Dentist\" is listed; Tap \"Groceries\"");

    @TempDir
    Path workspace;

    @Test
    void detoursFindBugsOffThePathAndTheStoryIsStillTold() {
        var app = new NotesApp(Fault.EMPTY_TITLE_CRASHES, Fault.DRAFT_LOST_ON_ROTATION, Fault.PIN_CRASHES);

        Run run = play(TestRuns.on(workspace, app).maxActions(200), 1);

        assertThat(TestRuns.statuses(run)).containsExactly(RunStatus.COMPLETED);
        assertThat(run.findings())
                .allMatch(Finding::confirmed)
                .map(Finding::summary)
                .containsExactlyInAnyOrder(
                        "Crash (IllegalStateException) on tapping \"Save\" in \"Editor\"",
                        "Crash (IllegalStateException) on tapping \"Pin\" in \"Note\"",
                        "\"Editor\" loses what was entered on rotation");
    }

    @Test
    void aModelProposesDetoursWhichStartAfterTheStepThatItNames() {
        try (var model = new ScriptedModel()) {
            model.answer("detours", request -> """
                    {"detours": [{"purpose": "Pin the new note", "afterStep": 3,
                                  "steps": ["Tap \\"Dentist\\"", "Tap \\"Pin\\""]}]}""");
            Options options = TestRuns.on(workspace, new NotesApp()).model(Agent.PLANNER, model.settings());

            Run run = play(options, 0.3);

            assertThat(TestRuns.notes(run)).contains("Detour: Pin the new note");
            assertThat(detours(run)).containsSequence("Tap \"Dentist\"", "Tap \"Pin\"");
            assertThat(model.asked("detours")).hasSize(1);
        }
    }

    @Test
    void noCuriosityFollowsTheScript() {
        assertThat(detours(play(TestRuns.on(workspace, new NotesApp()), 0))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void aCorrectAppGetsNoFindingAndDetoursKeepToTheirShareAndToTheAvoidList(long seed) {
        Options options = TestRuns.on(workspace, new NotesApp()).seed(seed).avoid(List.of("Delete"));

        Run run = play(options, 0.6);

        assertThat(TestRuns.statuses(run)).containsExactly(RunStatus.COMPLETED);
        assertThat(run.findings()).isEmpty();
        assertThat(detours(run)).hasSizeBetween(20, 30).doesNotContain("Tap \"Delete\"");
    }

    @Test
    void theSeedDecidesTheDetours() {
        List<List<String>> nights = Stream.of(7, 7, 8)
                .map(seed -> detours(play(TestRuns.on(workspace, new NotesApp()).seed(seed), 0.2)))
                .toList();

        assertThat(nights.get(0)).isEqualTo(nights.get(1)).isNotEqualTo(nights.get(2));
    }

    @Test
    void onAPhoneThatMayNotBeWipedNothingIsDeletedUnasked() {
        var phone = new NotesApp() {
            @Override
            public DeviceInfo info() {
                return new DeviceInfo("phone", super.info().app(), "1.0", false);
            }
        };

        Run run = play(TestRuns.on(workspace, phone).maxActions(400), 1);

        assertThat(detours(run)).contains("Tap \"Pin\"").doesNotContain("Tap \"Delete\"", "Tap \"Log out\"");
    }

    @Test
    void aModelJudgesTheDetoursToo() {
        try (var model = new ScriptedModel()) {
            Run run = play(model.playing(TestRuns.on(workspace, new NotesApp())), 0.2);

            assertThat(TestRuns.statuses(run)).containsExactly(RunStatus.COMPLETED);
            assertThat(model.asked("detector"))
                    .anyMatch(request -> request.text().contains("why the tester did this"));
        }
    }

    @Test
    void aTesterGivesADetourAHintAndAFlag() {
        String typed = "detour Open Settings\nbug The switch is too small\n\nhint Tap \"Groceries\"\ngo\n";
        var prompter = new TesterConsole(new BufferedReader(new StringReader(typed)), line -> {}, new Curiosity(0));

        Run run = new Showrunner(TestRuns.on(workspace, new NotesApp()))
                .run("run", List.of(TestRuns.scenario("story", "Go to Notes; Tap Pin")), prompter)
                .run();

        assertThat(TestRuns.statuses(run)).containsExactly(RunStatus.COMPLETED);
        assertThat(detours(run)).containsExactly("Tap \"More options\"", "Tap \"Settings\"");
        assertThat(TestRuns.sentences(run)).endsWith("Tap \"Groceries\"", "Tap \"Pin\"");
        assertThat(run.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.summary()).isEqualTo("The switch is too small");
            assertThat(finding.screenName()).isEqualTo("Settings");
        });
    }

    @Test
    void eachPauseSaysWhatEnterDoesThere() {
        List<String> said = new ArrayList<>();
        var console = new TesterConsole(new BufferedReader(new StringReader("\n\n")), said::add, new Curiosity(0));

        new Showrunner(TestRuns.on(workspace, new NotesApp()))
                .run("run", List.of(TestRuns.scenario("story", "Open Settings")), console);

        assertThat(said)
                .map(line -> line.substring(0, line.indexOf(" Or: ")))
                .containsExactly(
                        "Next: \"Open Settings\". Enter plays the next step.", "The story is over. Enter ends it.");
    }

    private static Run play(Options options, double curiosity) {
        return new Showrunner(options)
                .run("run", List.of(STORY), new Curiosity(curiosity))
                .run();
    }

    private static List<String> detours(Run run) {
        return run.events(Event.Acted.class).stream()
                .filter(acted -> acted.phase() == Phase.DETOUR)
                .map(acted -> acted.move().sentence())
                .toList();
    }
}
