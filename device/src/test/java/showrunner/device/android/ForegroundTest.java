package showrunner.device.android;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.device.Screen;
import showrunner.device.WrittenViews;

class ForegroundTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "mCurrentFocus=Window{1f u0 org.example/org.example.Main}",
                "mCurrentFocus=null\ntopResumedActivity=ActivityRecord{52 u0 org.example/.Main t14}",
                "mResumedActivity: ActivityRecord{52 u0 org.example/.Main} t14}",
                "mCurrentFocus=Window{1f u0 PopupWindow:4a}\nmFocusedApp=ActivityRecord{52 u0 org.example/.Main t9}",
                "mFocusedApp=ActivityRecord{1 u0 com.android.systemui/.Cover t7}\n"
                        + "mFocusedApp=ActivityRecord{2 u0 org.example/.Main t9}"
            })
    void findsTheActivityInFront(String dumpsys) {
        assertThat(Foreground.parse(dumpsys)).contains(new Foreground("org.example", "org.example.Main"));
    }

    @Test
    void aSystemDialogBelongsToTheSystemAndNotToTheActivityBehindIt() {
        Screen dialog = WrittenViews.screen("android", "FrameLayout 20 300 380 500");

        assertThat(new Foreground("org.example", ".Main").screen(dialog.screenshot(), dialog.windows()))
                .extracting(Screen::app, Screen::activity)
                .containsExactly("android", "");
    }
}
