package showrunner.device;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** A form that draws its secret in red, under windows whose hierarchy does not hold it. */
class SecretBackdropTest {
    private static final String SECRET = "correct horse";
    private static final Bounds WHOLE = new Bounds(0, 0, 400, 800);
    private static final Bounds FIELD = new Bounds(10, 100, 390, 150);
    private static final Bounds DIALOG = new Bounds(30, 300, 370, 500);
    private static final Bounds MESSAGE = new Bounds(60, 330, 340, 470);

    private Screen showing = form("");
    private final MaskingDevice device = new MaskingDevice(
            new Notepad() {
                @Override
                public Screen capture() {
                    return showing;
                }
            },
            List.of(SECRET));

    @Test
    void aSecretStaysHiddenUnderOneDialogAfterAnotherAndWhenItsFormMoves() {
        type();
        assertThat(redPixels(show(form(SECRET)))).isZero();

        for (int shift : List.of(0, 0, 450)) {
            Screen raw = over(DIALOG, SECRET, shift, ".Form");
            BufferedImage masked = show(raw);

            assertThat(redPixels(raw.screenshot().image())).isPositive();
            assertThat(redPixels(masked)).isZero();
            assertThat(masked.getRGB(200, 400)).as("the dialog").isEqualTo(Color.WHITE.getRGB());
        }
    }

    @Test
    void soDoesOneWhoseTypingOpenedTheDialog() {
        show(form(""));
        type();

        assertThat(redPixels(show(over(DIALOG, SECRET, 0, ".Form")))).isZero();
    }

    @Test
    void andOneOnAnActivityThatOpenedUnderItsDialog() {
        type();
        show(form(""));

        assertThat(redPixels(show(over(DIALOG, SECRET, 0, ".Profile")))).isZero();
    }

    @Test
    void andOneUnderASeeThroughWindowThatSpansTheScreen() {
        show(form(SECRET));

        assertThat(redPixels(show(over(WHOLE, SECRET, 0, ".Form")))).isZero();
        assertThat(redPixels(show(over(WHOLE, SECRET, 0, ".Form")))).isZero();
    }

    @Test
    void onceTheSecretIsGoneNothingIsPaintedOver() {
        type();
        show(form(SECRET));

        for (Screen later : List.of(form("some other text"), over(DIALOG, "some other text", 0, ".Form"))) {
            showing = later;
            assertThat(device.capture()).isEqualTo(later);
        }
    }

    @Test
    void theKeyboardIsPaintedOverWhileASecretShows() {
        Screen form = form(SECRET);
        var keyboard = new Bounds(0, 550, 400, 800);

        BufferedImage masked = show(new Screen(form.screenshot(), form.windows(), "app", ".Form", keyboard));

        assertThat(masked.getRGB(200, 560) & 0xffffff).isEqualTo(0x555555);
    }

    private void type() {
        device.perform(Action.input(FIELD.centre(), SECRET));
    }

    private BufferedImage show(Screen screen) {
        showing = screen;
        return device.observe().screen().screenshot().image();
    }

    private static Screen form(String text) {
        Node root = node("", WHOLE, node(text, FIELD));
        return new Screen(Screenshot.of(drawForm(text, 0)), List.of(root), "app", ".Form");
    }

    private static Screen over(Bounds window, String text, int shift, String activity) {
        BufferedImage image = drawForm(text, shift);
        Graphics2D canvas = image.createGraphics();
        canvas.setColor(new Color(0, 0, 0, 150));
        canvas.fillRect(0, 0, WHOLE.width(), WHOLE.height());
        canvas.setColor(Color.WHITE);
        canvas.fillRect(DIALOG.left(), DIALOG.top(), DIALOG.width(), DIALOG.height());
        return new Screen(Screenshot.of(image), List.of(node("", window, node("Sure?", MESSAGE))), "app", activity);
    }

    /** Each character is a bar code of its bits, which needs no font. */
    private static BufferedImage drawForm(String text, int shift) {
        var image = new BufferedImage(WHOLE.width(), WHOLE.height(), BufferedImage.TYPE_INT_RGB);
        Graphics2D canvas = image.createGraphics();
        canvas.fillRect(0, 0, WHOLE.width(), WHOLE.height());
        canvas.setColor(Color.RED);
        for (int bit = 0; bit < 8 * text.length(); bit++) {
            if ((text.charAt(bit / 8) >> (bit % 8) & 1) == 1) {
                canvas.fillRect(20 + 2 * bit + text.length(), 110 + shift, 2, 30);
            }
        }
        return image;
    }

    private static Node node(String text, Bounds bounds, Node... children) {
        return new Node("android.view.View", "", text, "", "", "app", bounds, Set.of(), List.of(children));
    }

    private static long redPixels(BufferedImage image) {
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .mapToObj(Color::new)
                .filter(colour -> colour.getRed() > colour.getGreen() + 50)
                .count();
    }
}
