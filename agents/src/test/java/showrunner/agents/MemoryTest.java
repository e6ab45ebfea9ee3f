package showrunner.agents;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.agents.fake.Fault;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.TestRuns;
import showrunner.device.DeviceInfo;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Run;
import showrunner.trace.fake.Sketch;

class MemoryTest {
    @TempDir
    Path workspace;

    @Test
    void aStepThatACrashCutShortIsPlayedWholeOnceTheCrashIsFixed() {
        String story = "Open \"Groceries\"; Tap \"Pin\", then tap \"Edit\"";
        TestRuns.run(TestRuns.on(workspace, new NotesApp(Fault.PIN_CRASHES)), story);

        Run fixed = TestRuns.run(TestRuns.on(workspace, new NotesApp()), story);

        assertThat(TestRuns.sentences(fixed)).containsExactly("Tap \"Groceries\"", "Tap \"Pin\"", "Tap \"Edit\"");
        assertThat(fixed.events(Event.Acted.class).get(0).remembered()).isTrue();
    }

    @Test
    void onAPhoneThatIsNotWipedASwitchIsTappedOnlyWhenItIsOff() {
        var phone = new NotesApp() {
            @Override
            public DeviceInfo info() {
                return new DeviceInfo("phone", Sketch.APP, "1.0", false);
            }
        };
        String story = "Open Settings; Turn on Sounds";
        String tap = "Tap \"Sounds\"";

        assertThat(TestRuns.sentences(TestRuns.run(TestRuns.on(workspace, phone), story)))
                .contains(tap);
        assertThat(TestRuns.sentences(TestRuns.run(TestRuns.on(workspace, phone), story)))
                .doesNotContain(tap);
        phone.reset(true);
        assertThat(TestRuns.sentences(TestRuns.run(TestRuns.on(workspace, phone), story)))
                .contains(tap);
    }
}
