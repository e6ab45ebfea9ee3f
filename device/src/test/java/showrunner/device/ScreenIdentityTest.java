package showrunner.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScreenIdentityTest {
    private static final String INBOX = """
            FrameLayout 0 0 400 800
              Toolbar 0 0 400 60
                TextView 10 10 200 50 text="Inbox (3)"
              RecyclerView 0 60 400 740 scrollable
                TextView 0 60 400 120 clickable text="Lunch on Friday"
            """;
    private static final String DIALOG = """
            FrameLayout 40 300 360 500
              TextView 50 310 350 350 id=android:id/alertTitle text="Delete Lunch?"
              Button 250 440 350 490 clickable id=android:id/button1 text=Delete
            """;

    private static ScreenIdentity of(String outline) {
        return ScreenIdentity.of(WrittenViews.screen(outline));
    }

    @Test
    void contentAndCountsDoNotMakeAnotherScreen() {
        assertThat(of(INBOX).name()).isEqualTo("Inbox (3)");
        assertThat(of(INBOX.replace("Lunch on Friday", "Invoice").replace("(3)", "(12)"))
                        .id())
                .isEqualTo(of(INBOX).id());
        assertThat(of(DIALOG.replace("Lunch", "Invoice")).id())
                .isEqualTo(of(DIALOG).id());
    }

    @Test
    void aWideDialogIsTheSameWhenTheKeyboardPushesItUp() {
        Screen low = WrittenViews.screen("""
                FrameLayout 0 240 400 560
                  Button 250 500 350 550 clickable text=Add
                """);
        Screen high = WrittenViews.screen("""
                FrameLayout 0 80 400 400
                  Button 250 340 350 390 clickable text=Add
                """);
        var keyboard = new Bounds(0, 480, 400, 800);

        assertThat(ScreenIdentity.of(
                        new Screen(high.screenshot(), high.windows(), high.app(), high.activity(), keyboard)))
                .isEqualTo(ScreenIdentity.of(low));
    }

    @Test
    void anotherTitleOrADialogDoes() {
        assertThat(Stream.of(INBOX, INBOX.replace("Inbox", "Sent"), DIALOG)
                        .map(screen -> of(screen).id()))
                .doesNotHaveDuplicates();
    }
}
