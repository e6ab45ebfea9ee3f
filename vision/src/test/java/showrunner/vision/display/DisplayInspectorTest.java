package showrunner.vision.display;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.vision.Box;
import showrunner.vision.Fixtures;
import showrunner.vision.Images;
import showrunner.vision.Luma;

class DisplayInspectorTest {
    private static final DisplayInspector INSPECTOR = new DisplayInspector();
    private static final Map<IssueKind, Box> FAULTS = Map.of(
            IssueKind.MISSING_IMAGE, new Box(22, 150, 102, 230),
            IssueKind.OCCLUSION, new Box(124, 268, 340, 290),
            IssueKind.TEXT_OVERLAP, new Box(170, 376, 330, 402),
            IssueKind.NULL_VALUE, new Box(121, 485, 165, 510));

    @AfterAll
    static void close() {
        INSPECTOR.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"clean.png", "dialog.png", "scrolled.png"})
    void aDialogAFloatingButtonAndARowCutByItsListAreNoIssues(String name) {
        assertThat(INSPECTOR.inspect(fixture(name))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"phone, 540, 960, 1", "large phone, 1080, 1920, 2", "landscape, 1100, 600, 1", "tablet, 1200, 1600, 1.2"
    })
    void eachFaultIsFoundAndBoxed(String device, int width, int height, double scale) {
        BufferedImage screen = Fixtures.placed(
                fixture("faulty.png"), new Box(0, 0, 540, 960).scaled(scale), width, height, Color.WHITE);

        List<DisplayIssue> issues = INSPECTOR.inspect(screen);

        assertThat(issues)
                .as(device)
                .extracting(DisplayIssue::kind)
                .containsExactlyInAnyOrderElementsOf(FAULTS.keySet());
        assertThat(issues)
                .allSatisfy(issue -> assertThat(
                                issue.box().iou(FAULTS.get(issue.kind()).scaled(scale)))
                        .as("%s", issue)
                        .isGreaterThan(0.5));
    }

    @Test
    void theLettersTellNullFromFullAndWill() {
        Luma screen = Luma.of(fixture("faulty.png"));

        assertThat(NullLetters.odds(screen, new Box(121, 483, 166, 511))).isEqualTo(1);
        assertThat(NullLetters.odds(screen, new Box(246, 592, 287, 620))).isLessThan(0.01);
        assertThat(NullLetters.odds(screen, new Box(171, 815, 205, 839))).isLessThan(0.5);
    }

    @Test
    void aSignInSeveralVividColoursIsArtwork() {
        BufferedImage screen = fixture("faulty.png");
        var pen = screen.createGraphics();
        List<Color> washes =
                List.of(new Color(255, 190, 0, 110), new Color(0, 200, 90, 110), new Color(0, 90, 255, 110));
        for (int band = 0; band < washes.size(); band++) {
            pen.setColor(washes.get(band));
            pen.fillRect(22, 150 + 27 * band, 80, 27);
        }

        assertThat(Palette.oddsOfPlaceholder(screen, FAULTS.get(IssueKind.MISSING_IMAGE)))
                .isLessThan(0.01);
        assertThat(Palette.oddsOfPlaceholder(fixture("faulty.png"), FAULTS.get(IssueKind.MISSING_IMAGE)))
                .isEqualTo(1);
    }

    @Test
    void aScreenBlurredAllOverIsOneIssue() {
        BufferedImage blurred =
                Luma.of(fixture("faulty.png")).scaled(0.25).resized(540, 960).toImage();

        assertThat(INSPECTOR.inspect(blurred))
                .singleElement()
                .extracting(DisplayIssue::kind, DisplayIssue::box)
                .containsExactly(IssueKind.BLURRED, new Box(0, 0, 540, 960));
    }

    @Test
    void oneBlurredLineIsFound() {
        BufferedImage screen = fixture("clean.png");
        var line = new Box(116, 258, 360, 298);
        BufferedImage blurred = Images.opaque(Luma.of(screen)
                .cropped(line)
                .scaled(0.2)
                .resized(line.width(), line.height())
                .toImage());
        screen.createGraphics().drawImage(blurred, line.left(), line.top(), null);

        assertThat(INSPECTOR.inspect(screen))
                .singleElement()
                .matches(issue ->
                        issue.kind() == IssueKind.BLURRED && issue.box().iou(line) > 0.4);
    }

    @Test
    void blurWithSharpControlsOnItIsABackdrop() {
        BufferedImage screen = fixture("clean.png");
        var band = new Box(0, 240, 540, 520);
        var pen = screen.createGraphics();
        pen.drawImage(
                Images.opaque(Luma.of(screen)
                        .cropped(band)
                        .scaled(0.2)
                        .resized(band.width(), band.height())
                        .toImage()),
                band.left(),
                band.top(),
                null);
        assertThat(INSPECTOR.inspect(screen)).extracting(DisplayIssue::kind).containsOnly(IssueKind.BLURRED);

        pen.setColor(Color.BLACK);
        for (int y = band.top() + 10; y < band.bottom() - 10; y += 36) {
            for (int x = 30; x < band.right(); x += 60) {
                pen.fillRect(x, y, 5, 5);
            }
        }

        assertThat(INSPECTOR.inspect(screen)).isEmpty();
        assertThat(INSPECTOR.inspect(screen, List.of(), 0))
                .as("the network still marks it")
                .anyMatch(issue -> issue.kind() == IssueKind.BLURRED);
    }

    @ParameterizedTest
    @ValueSource(ints = {874, 906, 922})
    void aLineCutByANavigationBarOfTheListsColourIsNoIssue(int top) {
        BufferedImage faulty = fixture("faulty.png");
        BufferedImage cutLine = faulty.getSubimage(116, 258, 244, 40);
        BufferedImage atTheBar = fixture("clean.png");
        var pen = atTheBar.createGraphics();
        pen.setColor(Color.WHITE);
        pen.fillRect(0, 700, 540, 260);
        BufferedImage higherUp = Images.opaque(Luma.of(atTheBar).toImage());
        pen.drawImage(cutLine, 116, top, null);
        higherUp.createGraphics().drawImage(cutLine, 116, 774, null);

        assertThat(INSPECTOR.inspect(atTheBar)).isEmpty();
        assertThat(INSPECTOR.inspect(higherUp)).extracting(DisplayIssue::kind).containsExactly(IssueKind.OCCLUSION);
    }

    @Test
    void aBarIsKnownByItsEdgeInBothMargins() {
        BufferedImage screen = fixture("faulty.png");
        var pen = screen.createGraphics();
        pen.setColor(Color.LIGHT_GRAY);
        pen.fillRect(0, 280, 12, 60);
        assertThat(INSPECTOR.inspect(screen)).extracting(DisplayIssue::kind).contains(IssueKind.OCCLUSION);

        pen.fillRect(528, 280, 12, 60);
        assertThat(INSPECTOR.inspect(screen)).extracting(DisplayIssue::kind).doesNotContain(IssueKind.OCCLUSION);
    }

    @ParameterizedTest
    @CsvSource({"a password, 7, 11", "a dotted line, 2, 6"})
    void aRowOfDotsIsNotTheTipsOfHiddenLetters(String what, int size, int distance) {
        BufferedImage screen = fixture("faulty.png");
        var pen = screen.createGraphics();
        pen.setColor(Color.WHITE);
        pen.fillRect(0, 700, 540, 100);
        pen.setColor(Color.BLACK);
        for (int x = 100; x < 220; x += distance) {
            pen.fillOval(x, 745, size, size);
            pen.drawRect(x, 775, size, size);
        }

        assertThat(Dots.fill(Luma.of(screen), new Box(96, 738, 232, 760)))
                .as(what)
                .isTrue();
        assertThat(Dots.fill(Luma.of(screen), new Box(96, 768, 232, 790))).isFalse();
        assertThat(Dots.fill(Luma.of(screen), FAULTS.get(IssueKind.OCCLUSION))).isFalse();
    }

    @Test
    void aSecondLookBearsOutAFaultButNotAMarkOnSoundText() {
        var doubtful = new Mark(FAULTS.get(IssueKind.TEXT_OVERLAP).scaled(448.0 / 540), 2, 60);
        try (var network = new Network()) {
            Mark onFault = new SecondLook(network, Luma.of(fixture("faulty.png")), 448.0 / 540)
                    .at(IssueKind.TEXT_OVERLAP, doubtful);
            Mark onText = new SecondLook(network, Luma.of(fixture("clean.png")), 448.0 / 540)
                    .at(IssueKind.TEXT_OVERLAP, doubtful);

            assertThat(onFault.strength()).isGreaterThan(2);
            assertThat(onText.strength()).isNegative();
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "33, 33", "40, 9000", "540, 960"})
    void aPlainPictureOfAnySizeHasNoIssues(int width, int height) {
        assertThat(INSPECTOR.inspect(new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB)))
                .isEmpty();
    }

    @Test
    void annotatingFramesEachIssueOnACopy() {
        BufferedImage screen = fixture("clean.png");

        BufferedImage annotated = Annotations.draw(
                screen, List.of(new DisplayIssue(IssueKind.BLURRED, new Box(100, 700, 200, 750), 0.9)));

        assertThat(annotated.getRGB(96, 725) & 0xFFFFFF).isEqualTo(0xD5006D);
        assertThat(Fixtures.difference(screen, fixture("clean.png"))).isZero();
    }

    private static BufferedImage fixture(String name) {
        return Images.read(Fixtures.file("display/" + name));
    }
}
