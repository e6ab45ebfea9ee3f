package showrunner.vision.matching;

import static org.assertj.core.api.Assertions.assertThat;
import static showrunner.vision.Fixtures.screen;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.awt.image.RescaleOp;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import showrunner.vision.Box;
import showrunner.vision.Fixtures;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ScreenIndexTest {
    private final ScreenIndex index =
            ScreenIndex.of(12, seed -> seed == 0 ? Optional.empty() : Optional.of(screen(seed)));

    @Test
    void aSmallerAndSquatterRecordingMatches() {
        assertThat(best(picture -> Fixtures.placed(picture, new Box(0, 0, 250, 420), 250, 420, Color.BLACK)))
                .containsExactly(3, 11, 7);
    }

    @Test
    void bordersOfAnyColourAreLeftOut() {
        for (Color border : List.of(Color.BLACK, new Color(0xFAFAFA))) {
            assertThat(best(picture -> Fixtures.placed(picture, new Box(260, 30, 530, 510), 800, 540, border)))
                    .containsExactly(3, 11, 7);
        }
    }

    @Test
    void aDesktopAroundTheDeviceIsLeftOut() {
        assertThat(best(picture -> {
                    BufferedImage desktop = Fixtures.placed(screen(99), new Box(0, 0, 900, 700), 900, 700, Color.BLACK);
                    desktop.createGraphics().drawImage(picture, 400, 20, null);
                    return desktop;
                }))
                .containsExactly(3, 11, 7);
    }

    @Test
    void aDeviceWithLargerTextAndATallerBarMatches() {
        assertThat(best(picture -> Fixtures.placed(picture, Box.at(0, 25, 410, 729), 360, 720, Color.BLUE)))
                .containsExactly(3, 11, 7);
    }

    @Test
    void aDarkThemeMatchesTheLightOne() {
        assertThat(best(picture -> new RescaleOp(-1, 255, null).filter(picture, null)))
                .containsExactly(3, 11, 7);
    }

    @Test
    void anotherAppMatchesNothingEvenWithTheSameKeyboard() {
        ScreenIndex typing = ScreenIndex.of(5, seed -> Optional.of(withKeyboard(screen(seed))));

        assertThat(typing.match(List.of(
                        withKeyboard(screen(50)), screen(51), new BufferedImage(360, 640, BufferedImage.TYPE_INT_RGB))))
                .hasSize(3)
                .allMatch(List::isEmpty);
    }

    @Test
    void anEmptyDarkScreenMatchesByItsTitleAlone() {
        ScreenIndex withEmpty =
                ScreenIndex.of(20, seed -> Optional.of(seed == 19 ? titled(1, Color.BLACK) : screen(seed)));
        Color almostBlack = new Color(0x040404);

        assertThat(withEmpty.match(List.of(titled(1, almostBlack))).get(0))
                .extracting(ScreenMatch::screen)
                .containsExactly(19);
        assertThat(withEmpty.match(
                        List.of(titled(2, almostBlack), new BufferedImage(360, 640, BufferedImage.TYPE_INT_RGB))))
                .hasSize(2)
                .allMatch(List::isEmpty);
    }

    @Test
    void aBlankFrameDoesNotMatchABlankScreen() {
        var blank = new BufferedImage(360, 640, BufferedImage.TYPE_INT_RGB);

        assertThat(ScreenIndex.of(1, seed -> Optional.of(blank)).match(List.of(blank)))
                .containsExactly(List.of());
    }

    /** One line of words at the very top, where phones have their status bar. */
    private static BufferedImage titled(int seed, Color ground) {
        return Fixtures.placed(screen(seed).getSubimage(0, 88, 360, 18), new Box(0, 0, 360, 18), 360, 640, ground);
    }

    private List<Integer> best(UnaryOperator<BufferedImage> recorder) {
        return index
                .match(Stream.of(3, 11, 7).map(Fixtures::screen).map(recorder).toList())
                .stream()
                .map(matches -> matches.isEmpty() ? -1 : matches.get(0).screen())
                .toList();
    }

    private static BufferedImage withKeyboard(BufferedImage picture) {
        picture.createGraphics().drawImage(screen(77).getSubimage(0, 390, 360, 250), 0, 390, null);
        return picture;
    }
}
