package showrunner.agents;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.agents.fake.NotesApp;
import showrunner.agents.fake.ScriptedModel;
import showrunner.agents.fake.TestRuns;
import showrunner.device.Action;
import showrunner.device.ActionKind;
import showrunner.device.Screen;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.trace.fake.Sketch;

class PermissionPromptsTest {
    @ParameterizedTest
    @CsvSource({"Tap \"Deny\"; Tap \"Groceries\", denied", "Tap \"Groceries\", allowed"})
    void aPromptAtLaunchIsGrantedUnlessTheFirstStepAnswersIt(String story, String answer, @TempDir Path workspace) {
        List<String> answers = new ArrayList<>();
        Sketch prompt = Sketch.dialog("Let Notes know where you are?")
                .button("Permission allow button", () -> answers.add("allowed"))
                .button("Deny", () -> answers.add("denied"));
        var app = new NotesApp() {
            @Override
            public Screen capture() {
                return answers.isEmpty() ? prompt.screen("com.android.permissioncontroller") : super.capture();
            }

            @Override
            public void perform(Action action) {
                if (answers.isEmpty()) {
                    prompt.touch(action.at(), null);
                } else {
                    super.perform(action);
                }
            }
        };

        Run run = TestRuns.run(TestRuns.on(workspace, app), story);

        assertThat(answers).containsExactly(answer);
        assertThat(TestRuns.statuses(run)).containsExactly(RunStatus.COMPLETED);
    }

    @Test
    void aRememberedStepGoesOnAfterAPromptThatTypingBringsUp(@TempDir Path workspace) {
        String story = "Tap \"Add note\" then Type \"Dentist\" into \"Title\" then Tap \"Save\"";
        try (var model = new ScriptedModel()) {
            Run first = TestRuns.run(model.playing(TestRuns.on(workspace, promptingOnInput())), story);
            Run second = TestRuns.run(model.playing(TestRuns.on(workspace, promptingOnInput())), story);

            assertThat(TestRuns.statuses(second)).containsExactly(RunStatus.COMPLETED);
            assertThat(TestRuns.sentences(second)).isEqualTo(TestRuns.sentences(first));
            assertThat(second.spend().calls()).isZero();
        }
    }

    private static NotesApp promptingOnInput() {
        return new NotesApp() {
            private boolean asked;
            private boolean showing;
            private final Sketch prompt = Sketch.dialog("Let Notes read your contacts?")
                    .button("Permission allow button", () -> showing = false);

            @Override
            public Screen capture() {
                return showing ? prompt.screen("com.android.permissioncontroller") : super.capture();
            }

            @Override
            public void perform(Action action) {
                if (showing) {
                    prompt.touch(action.at(), null);
                } else if (action.kind() == ActionKind.INPUT && !asked) {
                    asked = true;
                    showing = true;
                } else {
                    super.perform(action);
                }
            }
        };
    }
}
