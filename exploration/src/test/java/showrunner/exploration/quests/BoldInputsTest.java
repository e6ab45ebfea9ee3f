package showrunner.exploration.quests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.agents.Showrunner;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.TestRuns;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.DeviceInfo;
import showrunner.device.Screen;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Run;
import showrunner.scenarios.Scenario;
import showrunner.trace.fake.Sketch;

class BoldInputsTest {
    @TempDir
    Path workspace;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBoldValueIsSentOnlyFromADisposableDevice(boolean disposable) {
        var chat = new NotesApp() {
            private String message = "";

            @Override
            public DeviceInfo info() {
                return new DeviceInfo("phone", Sketch.APP, "1.0", disposable);
            }

            @Override
            public void perform(Action action) {
                message = action.kind() == ActionKind.INPUT ? action.value() : "";
            }

            @Override
            public Screen capture() {
                return Sketch.page("Chat")
                        .field("Message", message, typed -> {})
                        .button("Send", () -> {})
                        .screen();
            }
        };
        Scenario story = TestRuns.scenario("chat", "Type \"Hello\" into \"Message\"; Tap \"Send\"");

        Run run = new Showrunner(TestRuns.on(workspace, chat).maxActions(40))
                .run("run", List.of(story), new Curiosity(1))
                .run();

        List<String> bold = run.events(Event.Acted.class).stream()
                .filter(acted -> acted.intent().startsWith("Try a bold input"))
                .map(acted -> acted.move().sentence())
                .toList();
        assertThat(bold).isNotEmpty();
        assertThat(bold.contains("Tap \"Send\"")).isEqualTo(disposable);
    }
}
