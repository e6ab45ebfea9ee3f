package showrunner.agents;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.TestRuns;
import showrunner.device.Action;
import showrunner.device.DeviceInfo;
import showrunner.device.Screen;
import showrunner.reports.Gate;
import showrunner.reports.RunSummary;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.trace.fake.Sketch;

class PlayingTest {
    private static final String UNLOCK =
            "Type \"${PASS}\" into the password field; Tap Unlock => \"Groceries\" is listed";

    @TempDir
    Path workspace;

    @Test
    void aCommandIsFoundOnItsItemsPageAndItsQuestionIsAnswered() {
        Run run = TestRuns.run(
                TestRuns.on(workspace, new NotesApp()), "Delete \"Groceries\" => \"Groceries\" is no longer listed");

        assertThat(TestRuns.sentences(run)).containsExactly("Tap \"Groceries\"", "Tap \"Delete\"", "Tap \"OK\"");
        assertThat(run.findings()).isEmpty();
    }

    @Test
    void aSwitchThatIsAsTheStepWantsIsLeftAlone() {
        Run run = TestRuns.run(TestRuns.on(workspace, new NotesApp()), "Open Settings; Turn off Sounds");

        assertThat(TestRuns.sentences(run)).containsExactly("Tap \"More options\"", "Tap \"Settings\"");
    }

    @Test
    void theAppsOwnSwitchComesBeforeTheDevicesOfThatName() {
        var app = new NotesApp() {
            @Override
            public Screen capture() {
                return Sketch.page("Network").toggle("WiFi", false, () -> {}).screen();
            }
        };

        Run run = TestRuns.run(TestRuns.on(workspace, app), "Turn on WiFi; Turn on airplane mode");

        assertThat(TestRuns.sentences(run)).containsExactly("Tap \"WiFi\"", "Turn on airplane mode");
    }

    @ParameterizedTest
    @CsvSource({
        "Tap \"Mark as read\", false",
        "Delete \"Groceries\", false",
        "Delete the notes, false",
        "Tap \"Mark all read\", true",
        "Delete all notes, true"
    })
    void aControlThatActsOnAllIsNoStandInForOneThatActsOnOne(String step, boolean touched) {
        var app = new NotesApp() {
            @Override
            public Screen capture() {
                return Sketch.page("Groceries")
                        .button("Mark all as read", () -> {})
                        .button("Delete all", () -> {})
                        .screen();
            }
        };

        Run run = TestRuns.run(TestRuns.on(workspace, app), step);

        assertThat(TestRuns.sentences(run).stream().anyMatch(move -> move.contains(" all")))
                .isEqualTo(touched);
    }

    @Test
    void aStepThatCannotBePlayedIsNeitherAPassNorABug() {
        RunSummary summary = new Showrunner(TestRuns.on(workspace, new NotesApp()))
                .run(List.of(TestRuns.scenario("checkout", "Tap \"Add voucher\"")));

        Play play = summary.run().plays().get(0);
        assertThat(play.status()).isEqualTo(RunStatus.INCOMPLETE);
        assertThat(play.reason())
                .startsWith("checkout.md:1: could not play \"Tap \"Add voucher\"\" on the screen \"Notes\".")
                .contains("Closest controls: \"Add note\"", "Screenshot: ");
        assertThat(play.findings()).isEmpty();
        assertThat(Gate.DEFAULT.exitCode(summary)).isEqualTo(4);
    }

    @Test
    void aScenarioStopsAtItsBoundOfActions() {
        Run run = TestRuns.run(TestRuns.on(workspace, new NotesApp()).maxActions(2), "Open Settings; Turn on Sounds");

        assertThat(TestRuns.sentences(run)).hasSize(2);
        assertThat(run.plays().get(0).reason()).contains("--max-actions");
    }

    @Test
    void theStoryGoesOnAfterACrash() {
        Run run = TestRuns.run(
                TestRuns.on(workspace, new NotesApp(Fault.PIN_CRASHES)), "Open \"Groceries\"; Tap Pin; Open Settings");

        assertThat(TestRuns.statuses(run)).containsExactly(RunStatus.COMPLETED);
        assertThat(TestRuns.sentences(run)).endsWith("Tap \"Settings\"");
    }

    @Test
    void leavingTheAppIsUndone() {
        Run run = TestRuns.run(TestRuns.on(workspace, new NotesApp()), "Tap Website; Open \"Groceries\"");

        assertThat(TestRuns.sentences(run)).endsWith("Tap \"Website\"", "Go back", "Tap \"Groceries\"");
    }

    @Test
    void anAvoidedControlIsNeverTouchedAndAnIdleEntryIsNamed() {
        var app = new NotesApp();

        Run run = TestRuns.run(
                TestRuns.on(workspace, app).avoid(List.of("logout", "Buy now")), "Open Settings; Tap \"Log out\"");

        assertThat(app.loggedOut).isFalse();
        assertThat(TestRuns.statuses(run)).containsExactly(RunStatus.INCOMPLETE);
        assertThat(TestRuns.notes(run))
                .filteredOn(note -> note.contains("matched no control"))
                .singleElement()
                .asString()
                .contains("Buy now");
    }

    @Test
    void theSetupIsPlayedBeforeEveryStartAndItsSecretIsStoredNowhere() throws IOException {
        Options options = TestRuns.on(workspace, new NotesApp(Fault.LOCKED, Fault.PIN_CRASHES))
                .setup(TestRuns.scenario("unlock", UNLOCK))
                .secrets(Map.of("PASS", NotesApp.PASSWORD));

        Run run = TestRuns.run(options, "Open \"Groceries\"; Tap Pin");

        assertThat(run.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.confirmed()).isTrue();
            assertThat(finding.steps()).containsExactly("Tap \"Groceries\"", "Tap \"Pin\"");
        });
        try (Stream<Path> files = Files.walk(workspace)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
                        .as(file.toString())
                        .doesNotContain(NotesApp.PASSWORD);
            }
        }
    }

    @Test
    void aStoryGoesBackToAScreenThatOnlyTheSetupSaw() {
        Options options = TestRuns.on(workspace, new NotesApp()).setup(TestRuns.scenario("open", "Open \"Groceries\""));

        Run run = TestRuns.run(options, "Go back to Notes; Tap \"Add note\"");

        assertThat(run.plays().get(0).status()).isEqualTo(RunStatus.COMPLETED);
    }

    @Test
    void aStepWithAnOrderThatIsNotUnderstoodIsNotPlayedInPart() {
        Run run = TestRuns.run(TestRuns.on(workspace, new NotesApp()), "Open \"Groceries\" and use a stylus");

        assertThat(run.plays().get(0).status()).isEqualTo(RunStatus.INCOMPLETE);
        assertThat(run.plays().get(0).reason()).contains("No action was found in its words \"use a stylus\"");
        assertThat(run.plays().get(0).actions()).isEmpty();
    }

    @Test
    void aSetupThatFailsIsAnError() {
        Options options = TestRuns.on(workspace, new NotesApp(Fault.LOCKED))
                .setup(TestRuns.scenario("unlock", UNLOCK))
                .secrets(Map.of("PASS", "not-the-word"));

        Run run = TestRuns.run(options, "Open \"Groceries\"");

        assertThat(TestRuns.statuses(run)).containsExactly(RunStatus.ERROR);
        assertThat(run.plays().get(0).reason()).startsWith("The setup failed.");
    }

    @Test
    void aNameThatIsNoListedSecretIsTypedAsWritten() {
        var app = new NotesApp();

        Run run = TestRuns.run(TestRuns.on(workspace, app), "Tap \"Add note\"; Type \"${PATH}\" into the title");

        assertThat(app.performed).last().extracting(Action::value).isEqualTo("${PATH}");
        assertThat(TestRuns.notes(run)).anyMatch(note -> note.contains("PATH is not listed"));
    }

    @Test
    void aRealDevicesDataIsWipedOnlyWhenAllowed() {
        var phone = new NotesApp(Fault.PIN_CRASHES) {
            @Override
            public DeviceInfo info() {
                return new DeviceInfo("phone", super.info().app(), "1.0", false);
            }
        };

        TestRuns.run(TestRuns.on(workspace, phone), "Open \"Groceries\"; Tap Pin");
        assertThat(phone.resets).hasSizeGreaterThan(1).containsOnly(false);

        phone.resets.clear();
        TestRuns.run(TestRuns.on(workspace, phone).reset(true), "Open \"Groceries\"");
        assertThat(phone.resets).containsOnly(true);
    }
}
