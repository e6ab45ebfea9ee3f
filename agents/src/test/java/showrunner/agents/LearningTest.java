package showrunner.agents;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.ScriptedModel;
import showrunner.agents.fake.TestRuns;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.graph.GraphSettings;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.learnt.LearntStep;
import showrunner.graph.learnt.LearntSteps;
import showrunner.language.Words;
import showrunner.reports.Workspace;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;

class LearningTest {
    private static final String STORY = "Create a note called \"Milk\"; Delete \"Groceries\"; Turn on Sounds";
    private static final String REWORDED = "Add a new note named \"Milk\"; Remove \"Groceries\"; Enable Sounds";
    private static final List<String> MOVES = List.of(
            "Tap \"Add note\"",
            "Type \"Milk\" into \"Title\"",
            "Tap \"Save\"",
            "Tap \"Groceries\"",
            "Tap \"Delete\"",
            "Tap \"OK\"",
            "Tap \"More options\"",
            "Tap \"Settings\"",
            "Tap \"Sounds\"");

    /** What the Planner knows beyond literal steps. */
    private static final Map<String, List<String>> PLANS = Map.of(
            "Create a note called \"Milk\"", MOVES.subList(0, 3),
            "Create a note", MOVES.subList(0, 3),
            "Delete \"Groceries\"", MOVES.subList(3, 6),
            "Turn on Sounds", MOVES.subList(6, 9),
            "Get rid of Groceries", MOVES.subList(4, 6),
            "Read the last note", List.of("Tap \"Holiday plans\""),
            "Read the note", List.of("Tap \"Groceries\""),
            "Make some noise", List.of("Tap \"Sounds\""),
            "Log in with ${PASSWORD}", List.of("Type \"${PASSWORD}\" into \"Password\"", "Tap \"Unlock\""));

    @AutoClose
    private static ScriptedModel model;

    @TempDir
    Path workspace;

    @BeforeAll
    static void startModel() {
        model = new ScriptedModel();
        model.answer("planner", LearningTest::plan);
    }

    private static String plan(ScriptedModel.Asked request) {
        String text = request.text();
        String step =
                text.substring(text.indexOf("step to plan\">")).lines().toList().get(1);
        List<String> subSteps = PLANS.getOrDefault(step, List.of(step));
        List<String> named = Words.quoted(subSteps.get(subSteps.size() - 1));
        boolean played = text.contains("All of it was played");
        ObjectNode plan = new ObjectMapper()
                .createObjectNode()
                .put("reasoning", "Known.")
                .put("status", played ? "DONE" : "PLAY")
                .put("finishesStep", true)
                .put("stepWords", step)
                .put("screenWords", named.isEmpty() ? "" : named.get(named.size() - 1))
                .put("leavesApp", false)
                .put("keepsPrompt", false);
        (played ? List.<String>of() : subSteps).forEach(plan.putArray("subSteps")::add);
        plan.putArray("following");
        return plan.toString();
    }

    private Options builtin(NotesApp app) {
        Path graph = Workspace.look(workspace).graph();
        return TestRuns.on(workspace, app)
                .graph(embedder -> KnowledgeGraph.open(GraphSettings.embedded(graph), embedder));
    }

    private Options withModel(Fault... faults) {
        model.asked().clear();
        return builtin(new NotesApp(faults))
                .model(Agent.PLANNER, model.settings())
                .model(Agent.PLAYER, model.settings());
    }

    private void teach(String story) {
        assertThat(TestRuns.statuses(TestRuns.run(withModel(), story))).containsExactly(RunStatus.COMPLETED);
    }

    private Path file() {
        return Workspace.look(workspace).graph().resolve("steps.jsonl");
    }

    private List<String> learnt() {
        return new LearntSteps(file()).all().stream().map(LearntStep::text).toList();
    }

    /** The steps, from 0, that were played as learnt. */
    private static List<Integer> recalled(Run run) {
        return run.events(Event.Planned.class).stream()
                .filter(plan -> plan.reason().startsWith("Learnt"))
                .map(Event.Planned::step)
                .toList();
    }

    @Test
    void aRewordedStoryAsksNoModelAndCitesWhereItsStepsWereLearnt() {
        teach(STORY);
        assertThat(model.asked("planner")).hasSizeGreaterThanOrEqualTo(3);

        Run run = TestRuns.run(withModel(Fault.BUTTONS_MOVED), REWORDED);

        assertThat(model.asked()).isEmpty();
        assertThat(TestRuns.statuses(run)).containsExactly(RunStatus.COMPLETED);
        assertThat(TestRuns.sentences(run)).isEqualTo(MOVES);
        assertThat(run.events(Event.Planned.class).get(1).knowledge().get(0).sources())
                .containsExactly("story.md:2 (run 0001)");
        assertThat(Workspace.look(workspace).graph().resolve("neo4j")).doesNotExist();
    }

    @Test
    void theBuiltinAgentsPlayWhatAModelPlayedOnceAlsoInAnotherOrder() {
        String story = "Open \"Groceries\"; Get rid of Groceries; Add a note named \"Milk\"";
        assertThat(TestRuns.sentences(TestRuns.run(builtin(new NotesApp()).cache(false), story)))
                .doesNotContainSequence(MOVES.subList(0, 3));
        teach("Create a note called \"Milk\"; Tap \"Groceries\"; Get rid of Groceries");

        Run run = TestRuns.run(builtin(new NotesApp()), story);

        assertThat(TestRuns.statuses(run)).containsExactly(RunStatus.COMPLETED);
        assertThat(recalled(run)).containsExactly(1, 2);
        assertThat(TestRuns.sentences(run))
                .startsWith("Tap \"Groceries\"")
                .endsWith("Tap \"Save\"")
                .hasSize(6);
    }

    @Test
    void aStepThatOnlyResemblesALearntOneIsNotRecalled() {
        teach(STORY);
        List<String> near = List.of(
                "Create a note called \"Eggs\"",
                "Create a note called \"milk\"",
                "Create a note called \"Milk!\"",
                "Create a note called \"Milk 2\"",
                "Create two notes called \"Milk\"",
                "Create a folder called \"Milk\"",
                "Create a note called \"Milk\" without saving",
                "Create a note called \"Milk\" and pin it",
                "Start to create a note called \"Milk\"",
                "Delete the note called \"Milk\"",
                "Delete \"Holiday plans\"",
                "Delete all but \"Groceries\"",
                "Do not delete \"Groceries\"",
                "Open \"Groceries\"",
                "Delete \"Groceries\"; Tap \"Cancel\"",
                "Turn off Sounds",
                "Disable Sounds",
                "Turn on Vibration");

        Run run = new Showrunner(builtin(new NotesApp()).maxActions(1))
                .run(near.stream()
                        .map(story -> TestRuns.scenario("near" + near.indexOf(story), story))
                        .toList())
                .run();

        assertThat(run.plays()).hasSameSizeAs(near);
        assertThat(run.events(Event.Planned.class))
                .filteredOn(plan -> plan.reason().startsWith("Learnt"))
                .map(plan -> near.get(plan.play()))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Tap "Groceries"; Get rid of Groceries               | Tap "Holiday plans"; Get rid of Groceries
            Read the last note                                  | Tap "Add note"; Type "Tea" into "Title"; Tap "Save"; Read the last note
            Tap "Groceries"; Go back; Read the note             | Tap "Holiday plans"; Go back; Read the note
            Tap "More options"; Tap "Settings"; Make some noise | Tap "More options"; Tap "Settings"; Tap "Sounds"; Make some noise
            Delete "Groceries"                                  | Tap "More options"; Delete "Groceries"
            """)
    void theSameWordsAreNotRecalledWhereTheyMeanOtherMoves(String taught, String story) {
        teach(taught);

        assertThat(recalled(TestRuns.run(builtin(new NotesApp()), story))).isEmpty();
        assertThat(recalled(TestRuns.run(builtin(new NotesApp()), taught))).hasSize(1);
    }

    @Test
    void aStepThatEndsOnAnotherScreenIsNotPlayedAndIsDropped() {
        teach("Create a note called \"Milk\"");
        var staysInTheEditor = new NotesApp() {
            @Override
            public void perform(Action action) {
                if (performed.stream().noneMatch(earlier -> earlier.kind() == ActionKind.INPUT)) {
                    super.perform(action);
                }
            }
        };

        Run run = TestRuns.run(builtin(staysInTheEditor), "Add a note named \"Milk\"");

        assertThat(TestRuns.statuses(run)).containsExactly(RunStatus.INCOMPLETE);
        assertThat(TestRuns.notes(run))
                .contains("The step learnt from story.md:1 (run 0001) no longer works, and is dropped: it led to the"
                        + " screen \"Notes\" then, and now to another, \"Editor\".");
        assertThat(learnt()).isEmpty();
    }

    @Test
    void aBugBehindALearntStepIsStillFound() {
        teach("Create a note called \"Milk\"");

        Run run = TestRuns.run(
                builtin(new NotesApp(Fault.COUNT_IS_WRONG)), "Add a note named \"Milk\" => \"3 notes\" is shown");

        assertThat(recalled(run)).containsExactly(0);
        assertThat(run.events(Event.Checked.class))
                .map(Event.Checked::outcome)
                .containsExactly(ExpectationOutcome.BROKEN);
    }

    @Test
    void eachSwitchTurnsOffBothLearningAndRecalling() {
        List<UnaryOperator<Options>> switches = List.of(
                options -> options.cache(false),
                options -> options.graph(null),
                options -> options.knowledge(false, true));
        teach("Delete \"Groceries\"");

        for (UnaryOperator<Options> off : switches) {
            String story = "Delete \"Groceries\"; Create a note called \"Milk\""
                    + "; Tap \"Milk\"; Go back".repeat(switches.indexOf(off));
            Run run = TestRuns.run(off.apply(withModel()), story);

            assertThat(TestRuns.statuses(run)).containsExactly(RunStatus.COMPLETED);
            assertThat(recalled(run)).isEmpty();
            assertThat(learnt()).containsExactly("Delete \"Groceries\"");
        }
    }

    @Test
    void nothingIsLearntFromAStrangerADoubtfulPlayOrAValueThatTheStepDoesNotGive() {
        Scenario own = TestRuns.scenario("own", "Delete \"Groceries\"");
        List<Scenario> stories = List.of(
                new Scenario("a", "a", "a.md", List.of("generated"), List.of(), own.steps(), List.of(), List.of()),
                new Scenario(
                        "b",
                        "b",
                        "b.md",
                        List.of(),
                        List.of(),
                        TestRuns.scenario("b", "Turn on Sounds").steps(),
                        List.of(),
                        List.of("It is silent")),
                TestRuns.scenario("failed", "Create a note called \"Milk\" => \"7 notes\" is shown"),
                TestRuns.scenario("invented", "Create a note"),
                TestRuns.scenario("unfinished", "Tap \"Groceries\"; Tap \"Archive\""));

        Run run = new Showrunner(withModel()).run(stories).run();

        assertThat(TestRuns.statuses(run).subList(0, 4)).containsOnly(RunStatus.COMPLETED);
        assertThat(learnt()).isEmpty();
    }

    @Test
    void aSecretIsLearntByItsNameAndNeverByItsValue() throws IOException {
        Map<String, String> secrets = Map.of("PASSWORD", NotesApp.PASSWORD);
        TestRuns.run(withModel(Fault.LOCKED).secrets(secrets), "Log in with ${PASSWORD}");
        TestRuns.run(
                builtin(new NotesApp(Fault.LOCKED)).secrets(secrets),
                "Type \"" + NotesApp.PASSWORD + "\" into \"Password\"");

        assertThat(learnt()).containsExactly("Log in with ${PASSWORD}");
        assertThat(Files.readString(file())).doesNotContain(NotesApp.PASSWORD);
        Run run = TestRuns.run(builtin(new NotesApp(Fault.LOCKED)).secrets(secrets), "Log in with ${PASSWORD}");
        assertThat(recalled(run)).containsExactly(0);
        assertThat(TestRuns.statuses(run)).containsExactly(RunStatus.COMPLETED);
    }
}
