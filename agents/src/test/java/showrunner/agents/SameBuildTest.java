package showrunner.agents;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.ScriptedModel;
import showrunner.agents.fake.TestRuns;
import showrunner.device.DeviceInfo;
import showrunner.device.Screen;
import showrunner.reports.journal.Run;
import showrunner.trace.fake.Sketch;

/** What is judged again when the screens of two plays differ. */
class SameBuildTest {
    private static final String STEP = "Tap \"Add note\"";

    private final ScriptedModel model = new ScriptedModel();

    @TempDir
    Path folder;

    @AfterEach
    void stop() {
        model.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            one | true  | Code 771 204,Bank,Shop | false
            one | true  | Shop,Code 120 993,Bank | false
            one | true  | Code 120 993,Bank      | true
            one | true  | Code 120 993,Bank,Mall | true
            two | true  | Code 771 204,Bank,Shop | true
            one | false | Code 771 204,Bank,Shop | true
            """)
    void onlyNumbersAndOrderMayDifferAndOnlyOnTheEmbeddedDevice(
            String build, boolean embedded, String rows, boolean asked) throws IOException {
        play("one", embedded, "Code 120 993,Bank,Shop", STEP);

        Run second = play(build, embedded, rows, STEP);

        assertThat(second.spendByAgent().containsKey("detector")).isEqualTo(asked);
    }

    @Test
    void anExpectationIsAlwaysJudgedOnTheScreenOfItsOwnPlay() throws IOException {
        String step = STEP + " => the code looks right";
        play("one", true, "Code 120 993", step);

        assertThat(play("one", true, "Code 771 204", step).spendByAgent()).containsKey("detector");
    }

    @Test
    void soIsAStepInWhichABugWasSeen() throws IOException {
        model.answer("detector", request -> ScriptedModel.judgement(ScriptedModel.claim("FUNCTIONAL", "Code"), "", ""));
        play("one", true, "Code 120 993", STEP);

        assertThat(play("one", true, "Code 771 204", STEP).spendByAgent()).containsKey("detector");
    }

    private Run play(String build, boolean embedded, String rows, String story) throws IOException {
        Path apk = Files.writeString(folder.resolve("app.apk"), build);
        var app = new NotesApp() {
            @Override
            public DeviceInfo info() {
                return new DeviceInfo("fake", Sketch.APP, "1.0", embedded);
            }

            @Override
            public Screen capture() {
                return performed.isEmpty()
                        ? super.capture()
                        : Sketch.page("Codes")
                                .list(List.of(rows.split(",")), row -> {})
                                .screen();
            }
        };
        Options options = TestRuns.on(folder.resolve("workspace")).device(apk.toString(), () -> app);
        return TestRuns.run(model.playing(options), story);
    }
}
