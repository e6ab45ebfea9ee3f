package showrunner.vision.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import showrunner.vision.Fixtures;
import showrunner.vision.UnreadableMediaException;

class BadRecordingsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "hevc.mp4, (hvc1) is not H.264",
        "yuv444.mp4, not 8-bit progressive 4:2:0",
        "fragmented.mp4, fragmented",
        "vp8.webm, not a GIF or an MP4"
    })
    void anUnsupportedVideoNamesTheCommandThatConvertsIt(String name, String problem) {
        refusalOf(Fixtures.file("recordings/" + name)).hasMessageContainingAll(problem, "ffmpeg -i ", "-c:v libx264");
    }

    @Test
    void aRecordingCutShortIsRefused() throws IOException {
        for (byte[] whole :
                new byte[][] {smallGif(), Files.readAllBytes(Fixtures.file("recordings/turned-high-profile.mp4"))}) {
            refusalOf(Files.write(folder.resolve("cut"), Arrays.copyOf(whole, whole.length * 2 / 3)))
                    .hasMessageEndingWith("damaged or cut short.");
        }
    }

    @Test
    void aHugeCanvasIsRefusedFromTheHeader() throws IOException {
        byte[] gif = smallGif();
        ByteBuffer.wrap(gif)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort(6, (short) 60_000)
                .putShort(8, (short) 60_000);

        refusalOf(Files.write(folder.resolve("huge.gif"), gif))
                .hasMessageContaining("60000 x 60000 pixels is more than the limit of 4096 a side");
    }

    @Test
    void tooManyFramesAreRefusedBeforeAnyIsDecoded() throws IOException {
        byte[] header = {'G', 'I', 'F', '8', '9', 'a', 100, 0, 100, 0, 0, 0, 0};
        byte[] frameWithNoPixels = {0x2C, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 0};
        ByteBuffer gif = ByteBuffer.allocate(header.length + 6001 * frameWithNoPixels.length + 1)
                .put(header);
        while (gif.remaining() > 1) {
            gif.put(frameWithNoPixels);
        }

        refusalOf(Files.write(folder.resolve("long.gif"), gif.put((byte) 0x3B).array()))
                .hasMessageContaining("6001 frames are more than the limit of 6000");
    }

    @Property(tries = 120, seed = "1")
    void aChangedByteGivesKeyframesOrARefusal(
            @ForAll boolean gif, @ForAll @IntRange(max = 100_000) int place, @ForAll byte value) throws IOException {
        byte[] bytes = gif ? smallGif() : Files.readAllBytes(Fixtures.file("recordings/tiny.mp4"));
        bytes[place % bytes.length] = value;
        Path file = Files.write(Files.createTempFile("changed", ".video"), bytes);
        try {
            assertThat(Recordings.keyframes(file, note -> {})).isNotEmpty();
        } catch (UnreadableMediaException refusal) {
            assertThat(refusal).hasMessageStartingWith(file + ": ");
        } finally {
            Files.delete(file);
        }
    }

    private static byte[] smallGif() throws IOException {
        return new TestGif()
                .show(new BufferedImage(64, 96, BufferedImage.TYPE_INT_RGB), 2, 100)
                .bytes();
    }

    private static AbstractThrowableAssert<?, ?> refusalOf(Path file) {
        return assertThatThrownBy(() -> Recordings.keyframes(file, note -> {}))
                .isInstanceOf(UnreadableMediaException.class);
    }
}
