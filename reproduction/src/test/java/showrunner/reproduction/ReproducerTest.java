package showrunner.reproduction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.agents.Agent;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.ScriptedModel;
import showrunner.agents.fake.TestRuns;
import showrunner.device.Device;
import showrunner.device.DeviceException;
import showrunner.device.Observation;
import showrunner.reports.RunSummary;
import showrunner.reports.finding.Finding;
import showrunner.reproduction.report.WrittenReport;
import showrunner.reproduction.search.Strategy;
import showrunner.scenarios.BadScenarioException;
import showrunner.scenarios.ScenarioFiles;
import showrunner.trace.View;

class ReproducerTest {
    private static final String PIN =
            "Crash on pinning\n\nSteps to reproduce:\n1. Tap \"Pin\"\n\nActual: the app crashes\n";
    private static final String TRACE = "\n```\njava.lang.%s: boom\n\tat org.example.notes.%s(Notes.java:12)\n```\n";

    @TempDir
    Path workspace;

    @Test
    void aStepThatTheReportLeavesOutIsFoundAndOnlyTheResultIsJournaled() {
        var app = new NotesApp(Fault.PIN_CRASHES);
        Reproduction result = reproduce(app, PIN);

        assertThat(result.finding().steps()).hasSize(2).endsWith("Tap \"Pin\"");
        assertThat(result.finding().confirmed()).isTrue();
        assertThat(TestRuns.sentences(result.summary().run()))
                .isEqualTo(result.finding().steps());
        assertThat(result.summary().run().findings()).hasSize(1);
        assertThat(result.json().at("/actions/1/target").asText()).isEqualTo("Pin");
    }

    @Test
    void theSavedScenarioShowsTheSameBug() {
        Reproduction result = reproduce(new NotesApp(Fault.PIN_CRASHES), PIN);

        RunSummary played = new Showrunner(TestRuns.on(workspace, new NotesApp(Fault.PIN_CRASHES)))
                .run(ScenarioFiles.read(List.of(result.scenario())));

        assertThat(played.run().findings())
                .extracting(Finding::id)
                .containsExactly(result.finding().id());
    }

    @Test
    void greedyMatchingDoesNotBridgeTheGap() {
        Reproduction result = new Reproducer(TestRuns.on(workspace, new NotesApp(Fault.PIN_CRASHES)), Strategy.GREEDY)
                .reproduce(report(PIN));

        assertThat(result.reproduced()).isFalse();
    }

    @Test
    void theSameSeedMakesTheSameMoves() {
        var first = new NotesApp(Fault.PIN_CRASHES);
        var second = new NotesApp(Fault.PIN_CRASHES);
        reproduce(first, PIN);
        reproduce(second, PIN);

        assertThat(second.performed).isNotEmpty().isEqualTo(first.performed);
    }

    @Test
    void aStepThatIsNoActionInTheAppIsPassedOver() {
        String text = "Crash\n\nSteps:\n1. Tap \"Groceries\"\n2. Tap \"Frobnicate\"\n3. Tap \"Pin\"\n";

        assertThat(reproduce(new NotesApp(Fault.PIN_CRASHES), text).reproduced())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "IllegalStateException, Board.pin, true",
        "NullPointerException, Board.pin, false",
        "IllegalStateException, Exporter.write, false"
    })
    void onlyTheReportsOwnExceptionFromItsOwnCodeCounts(String exception, String frame, boolean reproduced) {
        Reproduction result = reproduce(new NotesApp(Fault.PIN_CRASHES), PIN + TRACE.formatted(exception, frame));

        assertThat(result.reproduced()).isEqualTo(reproduced);
        assertThat(result.summary().run().findings()).extracting(Finding::kind).containsExactly(Finding.Kind.CRASH);
    }

    @Test
    void aCrashThatTheStepsDoNotLeadToIsAFindingAndNoReproduction() {
        Reproduction result =
                reproduce(new NotesApp(Fault.PIN_CRASHES), "Crash on opening a note\n\nSteps:\n1. Tap \"Groceries\"\n");

        assertThat(result.reproduced()).isFalse();
        assertThat(result.scenario()).isNull();
        assertThat(result.summary().run().findings()).extracting(Finding::kind).containsExactly(Finding.Kind.CRASH);
    }

    @Test
    void aCrashThatDoesNotShowAgainIsNoReproduction() {
        Reproduction result = reproduce(new NotesApp(Fault.PIN_CRASHES_ONCE), PIN);

        assertThat(result.reproduced()).isFalse();
        assertThat(result.reason()).contains("Something like it was seen");
    }

    @Test
    void aFailureNamesTheStepThatMatchedNothing() {
        Reproduction result =
                reproduce(new NotesApp(), "Crash\n\nSteps:\n1. Tap \"Groceries\"\n2. Tap \"Export as PDF\"\n");

        assertThat(result.unfinished()).isFalse();
        assertThat(result.effort().actions()).isLessThanOrEqualTo(155);
        assertThat(result.reason())
                .contains("Raise --max-actions", "matched 1 of the report's 2 actions", "report.md:5", "Export as PDF")
                .contains("matched nothing on the screen \"Note\". Closest controls:");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "HELP_IS_BLANK | Open Help | The page is blank.",
                "HELP_NEVER_LOADS | Open Help | The spinner turns forever.",
                "HELP_SHOWS_NULL | Open Help | It says \"Version null\".",
                "PIN_IS_DEAD | Tap \"Pin\" | Nothing happens.",
                "PIN_FREEZES | Tap \"Pin\" | The app freezes.",
                "DELETED_NOTE_STAYS | Open \"Groceries\" and tap \"Delete\" | The note is still listed."
            })
    void aFailureThatIsNoCrashIsSeenOnlyWhereItIs(Fault fault, String step, String actual) {
        String text = "# A fault\n\nSteps:\n1. " + step + "\n\nActual result: " + actual + "\n";

        assertThat(reproduce(new NotesApp(fault), text).reproduced()).isTrue();
        assertThat(reproduce(new NotesApp(), text).reproduced()).isFalse();
    }

    @Test
    void aFaultOfAnotherKindIsNotTheReportedOne() {
        String text = "# A fault\n\nSteps:\n1. Open Help\n\nActual result: The app freezes.\n";

        assertThat(reproduce(new NotesApp(Fault.HELP_IS_BLANK), text).reproduced())
                .isFalse();
    }

    @Test
    void theAvoidListHoldsForFreeMoves() {
        var app = new NotesApp();
        new Reproducer(TestRuns.on(workspace, app).avoid(List.of("Log out")).maxActions(150), Strategy.SEARCH)
                .reproduce(report("Crash\n\nSteps:\n1. Open Settings\n2. Tap \"Log out\"\n"));

        assertThat(app.performed).isNotEmpty();
        assertThat(app.loggedOut).isFalse();
    }

    @Test
    void aReportNeverGetsASecretTyped() {
        var app = new NotesApp(Fault.LOCKED);
        Options options = TestRuns.on(workspace, app)
                .secrets(Map.of("PASS", NotesApp.PASSWORD))
                .maxActions(30);
        new Reproducer(options, Strategy.SEARCH)
                .reproduce(report("Crash\n\nSteps:\n1. Type \"${PASS}\" into \"Password\"\n2. Tap \"Unlock\"\n"));

        assertThat(app.performed).isNotEmpty().noneMatch(action -> NotesApp.PASSWORD.equals(action.value()));
    }

    @Test
    void aDeviceThatCannotRunAStepEndsItUnfinishedAndWithNoFinding() {
        Reproduction result = reproduce(failingOn("Editor"), "Crash\n\nSteps:\n1. Tap \"Add note\"\n");

        assertThat(result.unfinished()).isTrue();
        assertThat(result.reason()).contains("needs native code");
        assertThat(result.summary().run().findings()).isEmpty();
    }

    @Test
    void aCornerThatTheDeviceCannotRunDoesNotEndTheSearch() {
        assertThat(reproduce(failingOn("Options", Fault.PIN_CRASHES), PIN).reproduced())
                .isTrue();
    }

    @Test
    void aModelReadsAReportInAnyLanguageAndLearnsFromAnAttemptThatFailed() {
        try (var model = new ScriptedModel()) {
            model.answer(
                    "reader",
                    request -> request.text().contains("Attempt 1")
                            ? ScriptedModel.reading(true, "Pinning crashes", "Tap \"Groceries\"", "Tap \"Pin\"")
                            : ScriptedModel.reading(true, "Pinning crashes", "Tap \"Add note\""));

            Reproduction result = withModel(model, Fault.PIN_CRASHES, "Absturz beim Anheften einer Notiz");

            assertThat(result.finding().steps()).containsExactly("Tap \"Groceries\"", "Tap \"Pin\"");
            assertThat(result.effort().actions()).isZero();
            assertThat(result.summary().run().spendByAgent()).containsKey("reader");
        }
    }

    @Test
    void theSearchFollowsWhereTheModelGivesUp() {
        try (var model = new ScriptedModel()) {
            model.answer(
                    "reader",
                    request -> request.text().contains("Attempt 1")
                            ? ScriptedModel.reading(true, "Pinning crashes")
                            : ScriptedModel.reading(true, "Pinning crashes", "Tap \"Pin\""));

            Reproduction result = withModel(model, Fault.PIN_CRASHES, PIN);

            assertThat(result.reproduced()).isTrue();
            assertThat(result.effort().actions()).isPositive();
        }
    }

    @Test
    void aReportersSubmitIsTheFormsSave() {
        String text = "Crash\n\nSteps:\n1. Tap \"Add note\"\n2. Click submit\n";

        assertThat(reproduce(new NotesApp(Fault.EMPTY_TITLE_CRASHES), text).reproduced())
                .isTrue();
    }

    @Test
    void aModelSeesAResultThatNoCheckKnows() {
        String claim = """
                {"action": 99, "kind": "FUNCTIONAL", "screen": "Notes", "control": null,
                "summary": "The count of notes is wrong", "expected": "3 notes", "actual": "The count does not go up",
                "fault": "WRONG_VALUE", "shown": ["2 notes", "Sample title"], "missing": [], "oracle": null, "certain": true}""";
        String text = "# Wrong count\n\nSteps:\n1. Tap \"Add note\"\n2. Enter a title\n3. Tap \"Save\"\n\n"
                + "Actual result: The count of notes is too low.\n";
        try (var model = new ScriptedModel()) {
            model.answer("detector", request -> ScriptedModel.judgement(claim, "", ""));
            Options options =
                    TestRuns.on(workspace, new NotesApp(Fault.COUNT_IS_WRONG)).model(Agent.DETECTOR, model.settings());

            assertThat(new Reproducer(options, Strategy.SEARCH)
                            .reproduce(report(text))
                            .finding()
                            .summary())
                    .isEqualTo("The count of notes is wrong");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Crash", "It does not work\n\nPlease fix this, thanks."})
    void aReportThatTellsNothingToDoIsRefusedBeforeAnythingIsWritten(String text) {
        assertThatThrownBy(() -> reproduce(new NotesApp(), text))
                .isInstanceOf(BadScenarioException.class)
                .hasMessageStartingWith("report.md: the report has no steps, and no title");
        assertThat(workspace).isEmptyDirectory();
    }

    private static NotesApp failingOn(String screen, Fault... faults) {
        return new NotesApp(faults) {
            @Override
            public Observation observe() {
                Observation seen = super.observe();
                if (View.of(seen.screen()).name().equals(screen)) {
                    throw new DeviceException("The app needs native code. Use adb.");
                }
                return seen;
            }
        };
    }

    private Reproduction withModel(ScriptedModel model, Fault fault, String text) {
        return new Reproducer(model.playing(TestRuns.on(workspace, new NotesApp(fault))), Strategy.SEARCH)
                .reproduce(report(text));
    }

    private Reproduction reproduce(Device app, String text) {
        return new Reproducer(TestRuns.on(workspace, app).maxActions(150), Strategy.SEARCH).reproduce(report(text));
    }

    private static WrittenReport report(String text) {
        return new WrittenReport("report", "report.md", "", text);
    }
}
