package showrunner.agents;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import showrunner.checks.Suspicion;
import showrunner.checks.display.DisplayCheck;
import showrunner.device.Bounds;
import showrunner.device.Node;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.trace.View;
import showrunner.vision.Images;

class DisplayCheckTest {
    private static final DisplayCheck CHECK = new DisplayCheck(System.err::println);
    private static final Path FIXTURES =
            Path.of(System.getProperty("showrunner.checkout"), "vision/src/test/resources/display");
    private static final List<Node> ROWS = List.of(
            node("ImageView", "cover", "", new Bounds(22, 150, 102, 230)),
            node("TextView", "title", "Nobody saw the twin", new Bounds(120, 372, 520, 404)),
            node("TextView", "badge", "Downloaded today", new Bounds(168, 372, 520, 404)),
            node("TextView", "title", "null", new Bounds(120, 480, 520, 514)));

    @AfterAll
    static void close() {
        CHECK.close();
    }

    @Test
    void faultsAreSuspectedEachTimeAndANullIsLeftToTheCheckOfRawText() {
        View faulty = view(Images.read(FIXTURES.resolve("faulty.png")), ROWS);

        List<Suspicion> first = CHECK.inspect(faulty, false);

        assertThat(first).extracting(Suspicion::check).containsExactlyInAnyOrder("missing-image", "text-overlap");
        assertThat(first)
                .extracting(suspicion -> suspicion.wording().actual())
                .contains("Two texts are drawn over each other: \"Nobody saw the twin\" and \"Downloaded today\".");
        assertThat(CHECK.inspect(faulty, false)).isEqualTo(first);
    }

    @Test
    void whatTheHierarchyHasNoRoomForIsDropped() {
        List<Node> lone = List.of(ROWS.get(1));

        try (var fresh = new DisplayCheck(System.err::println)) {
            assertThat(fresh.inspect(view(Images.read(FIXTURES.resolve("faulty.png")), lone), false))
                    .extracting(Suspicion::check)
                    .doesNotContain("missing-image", "text-overlap");
        }
    }

    @Test
    void textUnderAToastIsNoFault() {
        assertThat(CHECK.inspect(view(Images.read(FIXTURES.resolve("faulty.png")), ROWS), true))
                .extracting(Suspicion::check)
                .containsExactly("missing-image");
    }

    @Test
    void aScreenThatWasFineIsLookedAtAgainInAnotherTheme() {
        assertThat(CHECK.inspect(notes(Color.WHITE, new Color(0x202020)), false))
                .isEmpty();
        assertThat(CHECK.inspect(notes(new Color(0x121212), new Color(0x202020)), false))
                .extracting(Suspicion::check)
                .containsExactly("unreadable-text");
    }

    @Test
    void paleTextAndHiddenTextAreNoFaults() {
        try (var fresh = new DisplayCheck(System.err::println)) {
            assertThat(fresh.inspect(notes(Color.WHITE, new Color(0xC0C0C0)), false))
                    .isEmpty();
            assertThat(fresh.inspect(notes(Color.GRAY, Color.GRAY), false)).isEmpty();
        }
    }

    private static View notes(Color ground, Color ink) {
        var picture = new BufferedImage(540, 960, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = picture.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setColor(ground);
        pen.fillRect(0, 0, 540, 960);
        pen.setColor(ink);
        pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, 22));
        pen.drawString("The twin comes home", 30, 330);
        return view(picture, List.of(node("TextView", "notes", "The twin comes home", new Bounds(24, 300, 516, 345))));
    }

    private static View view(BufferedImage picture, List<Node> children) {
        var root = new Node(
                "android.widget.FrameLayout",
                "",
                "",
                "",
                "",
                "app",
                new Bounds(0, 0, 540, 960),
                Set.of(Node.Flag.ENABLED),
                children);
        return View.of(new Screen(Screenshot.of(picture), List.of(root), "app", "app.Series"));
    }

    private static Node node(String type, String id, String text, Bounds bounds) {
        return new Node(
                "android.widget." + type,
                "app:id/" + id,
                text,
                "",
                "",
                "app",
                bounds,
                Set.of(Node.Flag.ENABLED),
                List.of());
    }
}
