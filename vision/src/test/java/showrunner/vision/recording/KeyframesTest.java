package showrunner.vision.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static showrunner.vision.Fixtures.screen;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import showrunner.vision.Box;
import showrunner.vision.Fixtures;
import showrunner.vision.Images;

class KeyframesTest {
    @TempDir
    Path folder;

    @Test
    void eachRestGivesOneKeyframeAndAFadeGivesNone() throws IOException {
        var gif = new TestGif().show(screen(1), 6, 100);
        for (float share = 0.25f; share < 1; share += 0.25f) {
            gif.show(blend(screen(1), screen(2), share), 1, 70);
        }
        List<Keyframe> keyframes = keyframes(gif.show(screen(2), 6, 100));

        assertThat(screensOf(keyframes)).containsExactly(1, 2);
        assertThat(keyframes.get(0).number()).isBetween(0, 5);
        assertThat(keyframes.get(1).number()).isBetween(9, 14);
    }

    @Test
    void aRestIsMeasuredInTimeAndNotInFrames() throws IOException {
        var gif = new TestGif()
                .show(screen(1), 1, 900)
                .show(screen(2), 6, 20)
                .show(screen(3), 1, 700)
                .show(screen(4), 1, 20);

        List<Keyframe> keyframes = keyframes(gif);
        assertThat(screensOf(keyframes)).containsExactly(1, 3, 4);
        assertThat(keyframes).extracting(keyframe -> keyframe.rest().toMillis()).startsWith(900L, 700L);
    }

    @Test
    void aMovingAdDoesNotHideTheScreensUnderIt() throws IOException {
        var gif = new TestGif();
        for (int frame = 0; frame < 36; frame++) {
            BufferedImage picture = screen(1 + frame / 12);
            picture.createGraphics()
                    .drawImage(screen(100 + frame).getSubimage(0, 40 + frame, 180, 70), 0, 500, 360, 140, null);
            gif.show(picture, 1, 100);
        }

        // A part of the ad that only creeps may give a screen a second keyframe, which changes no path.
        List<Integer> screens = screensOf(keyframes(gif));
        assertThat(screens).isSorted().containsOnly(1, 2, 3).hasSizeLessThanOrEqualTo(4);
    }

    @Test
    void wideBordersDoNotHideAChangeOfScreen() throws IOException {
        var gif = new TestGif();
        for (int seed = 1; seed <= 3; seed++) {
            gif.show(Fixtures.placed(screen(seed), new Box(330, 0, 570, 427), 900, 427, Color.BLACK), 1, 400);
        }

        assertThat(keyframes(gif)).extracting(Keyframe::number).containsExactly(0, 1, 2);
    }

    @Test
    void partialFramesAreDrawnOverTheOnesBeforeAndTakenAwayAgain() throws IOException {
        var gif = new TestGif()
                .show(screen(1), 1, 600)
                .patch(screen(2).getSubimage(0, 70, 360, 570), 70, 600, "restoreToPrevious")
                .patch(screen(1).getSubimage(0, 0, 360, 8), 0, 600, "doNotDispose");

        List<Keyframe> keyframes = keyframes(gif);

        assertThat(screensOf(keyframes)).containsExactly(1, 2, 1);
        assertThat(Fixtures.difference(keyframes.get(1).picture(), screen(2))).isLessThan(3);
    }

    @Test
    void anMp4WithReorderedFramesAndARotationIsShownAsAPlayerShowsIt() {
        List<Keyframe> keyframes =
                Recordings.keyframes(Fixtures.file("recordings/turned-high-profile.mp4"), note -> {});

        List<String> shown = List.of("clean.png", "dialog.png", "scrolled.png");
        assertThat(keyframes).extracting(keyframe -> keyframe.number() / 10).containsExactly(0, 1, 2);
        assertThat(keyframes)
                .extracting(keyframe -> keyframe.time().toSeconds())
                .containsExactly(0L, 1L, 2L);
        for (int i = 0; i < shown.size(); i++) {
            assertThat(Fixtures.difference(
                            keyframes.get(i).picture(), Images.read(Fixtures.file("display/" + shown.get(i)))))
                    .isLessThan(4);
        }
    }

    private List<Keyframe> keyframes(TestGif gif) throws IOException {
        return Recordings.keyframes(Files.write(folder.resolve("recording.gif"), gif.bytes()), note -> {});
    }

    private static List<Integer> screensOf(List<Keyframe> keyframes) {
        return keyframes.stream()
                .map(keyframe -> IntStream.rangeClosed(1, 4)
                        .boxed()
                        .min(Comparator.comparingDouble(seed -> Fixtures.difference(keyframe.picture(), screen(seed))))
                        .orElseThrow())
                .toList();
    }

    private static BufferedImage blend(BufferedImage from, BufferedImage to, float share) {
        var pen = from.createGraphics();
        pen.setComposite(AlphaComposite.SrcOver.derive(share));
        pen.drawImage(to, 0, 0, null);
        return from;
    }
}
