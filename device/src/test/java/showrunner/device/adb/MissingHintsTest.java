package showrunner.device.adb;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.device.Controls;
import showrunner.device.Node;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.device.android.AndroidApp;
import showrunner.device.android.DeclaredHints;

class MissingHintsTest {
    private static final int BLACK = 0x212121;
    private static final int GREY = 0x9e9e9e;
    private static final int WHITE = 0xffffff;

    private static MissingHints of(String app, String focusedHint) {
        return new MissingHints(
                DeclaredHints.in(AndroidApp.of(app), Assertions::fail), () -> Optional.ofNullable(focusedHint));
    }

    private static Control field(MissingHints hints, String id, String text, int ink, int paper) {
        var image = new BufferedImage(200, 100, BufferedImage.TYPE_INT_RGB);
        var pen = image.createGraphics();
        pen.setColor(new Color(paper));
        pen.fillRect(0, 0, 200, 100);
        pen.setColor(new Color(ink));
        pen.fillRect(20, 45, 60, 4);
        var flags = Set.of(Node.Flag.ENABLED, Node.Flag.EDITABLE, Node.Flag.FOCUSED);
        var field =
                new Node("EditText", "app:id/" + id, text, "", "", "app", new Bounds(0, 20, 200, 80), flags, List.of());
        return Controls.of(hints.restore(new Screen(Screenshot.of(image), List.of(field), "app", "Main")))
                .get(0);
    }

    @Test
    void theApksLayoutsTellAHintInAnyInkAndNameAFilledField() {
        String apk = Path.of(System.getProperty("showrunner.home"), "demo", "fixed.apk")
                .toString();

        assertThat(field(of(apk, null), "any", "Feed address", BLACK, WHITE))
                .extracting(Control::label, Control::value)
                .containsExactly("Feed address", "");
        assertThat(field(of(apk, null), "password", "•••", BLACK, WHITE))
                .extracting(Control::label, Control::value)
                .containsExactly("Password", "•••");
    }

    @ParameterizedTest
    @CsvSource({
        "0x9e9e9e, 0xffffff, ''",
        "0x666666, 0xfafafa, ''",
        "0x979797, 0x303030, ''",
        "0x212121, 0xffffff, City",
        "0xffffff, 0x303030, City",
        "0x4a90e2, 0xffffff, City"
    })
    void withNoApkGreyTextIsAHint(int ink, int paper, String value) {
        assertThat(field(of("org.example", null), "city", "City", ink, paper).value())
                .isEqualTo(value);
    }

    @Test
    void aFieldKeepsItsNameOnceFilledAndWhatWasTypedIsNeverAHint() {
        MissingHints hints = of("org.example", null);
        field(hints, "city", "City", GREY, WHITE);

        hints.typed("Oslo");

        assertThat(field(hints, "city", "Oslo", GREY, WHITE))
                .extracting(Control::label, Control::value)
                .containsExactly("City", "Oslo");
    }

    @Test
    void theKeyboardsWordBeatsThePicture() {
        assertThat(field(of("org.example", "City"), "city", "City", BLACK, WHITE)
                        .value())
                .isEmpty();
        assertThat(field(of("org.example", "City"), "city", "Oslo", GREY, WHITE).value())
                .isEqualTo("Oslo");
    }
}
