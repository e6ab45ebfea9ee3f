package showrunner.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;

class SystemPromptsTest {
    private static Optional<String> answer(String app, String... buttons) {
        var outline = new StringBuilder("FrameLayout 20 200 380 600\n");
        for (int i = 0; i < buttons.length; i++) {
            outline.append("  Button 40 %d 360 %d clickable text=Knopf id=%s:id/%s\n"
                    .formatted(300 + i * 60, 350 + i * 60, app, buttons[i]));
        }
        return SystemPrompts.answer(WrittenViews.screen(app, outline.toString()))
                .map(Control::id);
    }

    @Test
    void aPermissionIsGrantedInAnyLanguage() {
        assertThat(answer(
                        "com.google.android.permissioncontroller",
                        "permission_deny_button",
                        "permission_allow_one_time_button",
                        "permission_allow_foreground_only_button"))
                .contains("permission_allow_foreground_only_button");
    }

    @Test
    void theSystemsOwnTroubleIsPutAway() {
        assertThat(answer("android", "aerr_close", "aerr_wait")).contains("aerr_wait");
        assertThat(answer("android", "button1")).contains("button1");
    }

    @Test
    void aRealChoiceAndTheAppsOwnDialogsAreLeftAlone() {
        assertThat(answer("com.android.systemui", "button1", "button2")).isEmpty();
        assertThat(answer("org.example", "button1")).isEmpty();
    }
}
