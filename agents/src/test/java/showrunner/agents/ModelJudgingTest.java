package showrunner.agents;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.agents.confirm.BugReplay;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.ScriptedModel;
import showrunner.agents.fake.TestRuns;
import showrunner.device.Action;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.reports.Gate;
import showrunner.reports.RunSummary;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.reports.journal.Run;
import showrunner.trace.View;

class ModelJudgingTest {
    private static final String ADD = "Tap \"Add note\" then Type \"Dentist\" into \"Title\" then Tap \"Save\"";

    @TempDir
    Path workspace;

    @AutoClose
    private final ScriptedModel model = new ScriptedModel();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HELD      | "Dentist" | HELD      | 0
            BROKEN    | "Dentist" | BROKEN    | 1
            UNCHECKED | "Dentist" | UNCHECKED | 4
            HELD      | "Plumber" | UNCHECKED | 4
            HELD      | ''        | UNCHECKED | 4
            """)
    void aRulingCountsOnlyWithEvidenceOnTheScreen(String said, String quotes, ExpectationOutcome outcome, int exit) {
        String ruling = "{\"number\": 1, \"quotes\": [%s], \"evidence\": \"Seen.\", \"outcome\": \"%s\"}"
                .formatted(quotes, said);
        model.answer("detector", request -> ScriptedModel.judgement("", ruling, ""));
        model.answer("sceptic", request -> ScriptedModel.opinion("NOT_A_BUG"));

        Run run = play(new NotesApp(), ADD + " => die neue Notiz steht ganz unten");

        assertThat(run.plays().get(0).expectations())
                .map(Event.Checked::outcome)
                .containsExactly(outcome);
        assertThat(Gate.DEFAULT.exitCode(new RunSummary(run))).isEqualTo(exit);
    }

    @Test
    void twoClaimsAboutOneScreenAreTwoFindings() {
        String count = ScriptedModel.claim("FUNCTIONAL", "2 notes");
        String cutOff = count.replace("WRONG_VALUE", "CUT_OFF");
        model.answer("detector", request -> ScriptedModel.judgement(count + "," + cutOff, "", ""));
        model.answer("sceptic", request -> ScriptedModel.opinion("REAL"));

        assertThat(play(new NotesApp(Fault.COUNT_IS_WRONG), ADD).findings())
                .map(Finding::id)
                .hasSize(2)
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"'', BLOCKED", "\"3 notes\", GONE", "\"4 notes\", BLOCKED"})
    void aClaimIsFixedOnlyWhenTheRightTextIsSeen(String missing, BugReplay.Outcome outcome) {
        String claim = ScriptedModel.claim("FUNCTIONAL", "2 notes")
                .replace("\"missing\": []", "\"missing\": [" + missing + "]");
        model.answer("detector", request -> ScriptedModel.judgement(claim, "", ""));
        model.answer("sceptic", request -> ScriptedModel.opinion("REAL"));
        String id =
                play(new NotesApp(Fault.COUNT_IS_WRONG), ADD).findings().get(0).id();

        assertThat(new Showrunner(TestRuns.on(workspace, new NotesApp()))
                        .replay(id)
                        .outcome())
                .isEqualTo(outcome);
    }

    @Test
    void theScepticTriesThingsOnTheReplayAndSeesHowTheStoryWentOn() {
        claimFirst();
        model.answer(
                "sceptic",
                request -> request.text().contains("are your experiments")
                        ? ScriptedModel.opinion("REAL")
                        : ScriptedModel.opinion("CANNOT_TELL", "Tap \"Dentist\""));

        Run run = play(new NotesApp(Fault.COUNT_IS_WRONG), ADD + "; Tap \"More options\"");

        assertThat(model.asked("sceptic"))
                .hasSize(2)
                .last()
                .extracting(ScriptedModel.Asked::text)
                .asString()
                .contains("A4. Tap \"Dentist\"", "how the story went on", "Tap \"More options\"");
        assertThat(run.findings()).singleElement().matches(Finding::open);
        assertThat(TestRuns.sentences(run)).doesNotContain("Tap \"Dentist\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"RUNNERS_FAULT", "DEVICES_FAULT"})
    void whatIsNotTheAppsFaultIsNoDefect(String ruling) {
        claimFirst();
        model.answer("sceptic", request -> ScriptedModel.opinion(ruling));

        assertThat(play(new NotesApp(Fault.COUNT_IS_WRONG), ADD).findings())
                .singleElement()
                .matches(finding -> !finding.open() && !finding.confirmed());
    }

    @ParameterizedTest
    @CsvSource({"REAL, true", "CANNOT_TELL, false", "NOT_A_BUG, false"})
    void aFlagOfTheDisplayCheckIsADefectOnlyIfTheScepticSeesItToo(String ruling, boolean defect) {
        model.answer("sceptic", request -> ScriptedModel.opinion(ruling));
        var waves = new BufferedImage(360, 640, BufferedImage.TYPE_BYTE_GRAY);
        for (int y = 0; y < waves.getHeight(); y++) {
            for (int x = 0; x < waves.getWidth(); x++) {
                waves.getRaster().setSample(x, y, 0, 128 + 60 * (Math.sin(x / 4.0) + Math.sin(y / 4.0)));
            }
        }
        Screenshot blurred = Screenshot.of(waves);
        var app = new NotesApp() {
            @Override
            public Screen capture() {
                Screen sharp = super.capture();
                return new Screen(blurred, sharp.windows(), sharp.app(), sharp.activity());
            }
        };

        Options options = model.playing(TestRuns.on(workspace, app)).display(null);

        assertThat(TestRuns.run(options, "Tap \"Groceries\"").findings())
                .isNotEmpty()
                .allMatch(finding -> finding.kind() == Finding.Kind.DISPLAY && finding.open() == defect);
        assertThat(model.asked("sceptic").get(0).text())
                .contains("Content is blurred", "0% to 100% of the screen's width");
    }

    @Test
    void theDetectorKeepsItsFactsAndMayWithdrawAClaim() {
        model.answer(
                "detector",
                request -> request.text().contains("already reported\"")
                        ? ScriptedModel.judgement("", "", "1")
                        : ScriptedModel.judgement(ScriptedModel.claim("FUNCTIONAL", "2 notes"), "", ""));

        Run run = play(new NotesApp(Fault.COUNT_IS_WRONG), ADD + "; Tap \"More options\"");

        assertThat(run.findings()).isEmpty();
        assertThat(model.asked("detector").get(1).text()).contains("A fact");
    }

    @Test
    void aChangedBuildPaysOnlyForWhatChanged() {
        String story = "Tap \"Groceries\"; Tap \"Pin\"";
        play(new NotesApp(), story);
        model.asked().clear();

        play(new NotesApp(Fault.PIN_IS_DEAD), story);

        assertThat(model.asked("detector"))
                .singleElement()
                .matches(request -> request.text().contains("Judge action A2"));
    }

    @Test
    void theDetectorIsToldWhenARememberedActionLeadsElsewhere() {
        String story = "Tap \"Add note\"";
        play(new NotesApp(), story);
        var misrouted = new NotesApp() {
            @Override
            public void perform(Action action) {
                super.perform(Action.tap(View.of(capture()).rows().get(0).touch()));
            }
        };

        play(misrouted, story);

        assertThat(model.asked("detector").get(1).text()).contains("led to the screen \"Editor\" in an earlier run");
    }

    private void claimFirst() {
        model.answer(
                "detector",
                request -> ScriptedModel.judgement(
                        request.text().contains("A1 to A3") ? ScriptedModel.claim("FUNCTIONAL", "2 notes") : "",
                        "",
                        ""));
    }

    private Run play(NotesApp app, String script) {
        return TestRuns.run(model.playing(TestRuns.on(workspace, app)), script);
    }
}
