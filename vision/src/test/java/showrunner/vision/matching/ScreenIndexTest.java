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
