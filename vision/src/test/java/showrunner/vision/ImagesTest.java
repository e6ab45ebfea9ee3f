package showrunner.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImagesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "alpha.png",
                "palette.png",
                "grey.png",
                "grey-alpha.png",
                "grey-16.png",
                "grey.jpg",
                "cmyk.jpg",
                "progressive.jpg"
            })
    void everyColourModelReadsAsTheSamePicture(String name) {
        BufferedImage picture = Images.read(Fixtures.file("formats/" + name));

        assertThat(picture.getType()).isEqualTo(BufferedImage.TYPE_INT_RGB);
        assertThat(Fixtures.difference(picture, Images.read(Fixtures.file("formats/rgb.png"))))
                .isLessThan(name.endsWith("png") ? 1.5 : 12);
    }

    @Test
    void theFormatIsKnownFromTheContentAndNotTheName() throws IOException {
        Path misnamed = Files.copy(Fixtures.file("formats/grey.jpg"), folder.resolve("shot.png"));

        assertThat(Images.read(misnamed).getWidth()).isEqualTo(48);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rgb.png", "progressive.jpg", "grey.jpg"})
    void aFileCutShortIsRefused(String name) throws IOException {
        byte[] whole = Files.readAllBytes(Fixtures.file("formats/" + name));
        Path cut = Files.write(folder.resolve(name), Arrays.copyOf(whole, whole.length - 20));

        assertThatThrownBy(() -> Images.read(cut))
                .isInstanceOf(UnreadableMediaException.class)
                .hasMessageEndingWith("damaged or cut short.");
    }

    @Test
    void tooManyPixelsAreRefusedFromTheHeader() throws IOException {
        byte[] png = Files.readAllBytes(Fixtures.file("formats/rgb.png"));
        ByteBuffer.wrap(png).putInt(16, 30_000).putInt(20, 30_000);
        Path huge = Files.write(folder.resolve("huge.png"), png);

        assertThatThrownBy(() -> Images.read(huge))
                .hasMessage(huge + ": 30000 x 30000 pixels is more than the limit of 40 megapixels.");
    }

    @Test
    void anotherFormatGetsACommandThatIsSafeToPaste() throws IOException {
        Path webp = Files.writeString(folder.resolve("it's $HOME.webp"), "RIFF....WEBPVP8 ");

        assertThatThrownBy(() -> Images.read(webp))
                .hasMessageContaining("ffmpeg -i '" + folder + "/it'\\''s $HOME.webp' -frames:v 1");
    }

    @Test
    void aMissingOrEmptyFileIsSaidToBeSo() throws IOException {
        Path empty = Files.createFile(folder.resolve("empty.png"));

        assertThatThrownBy(() -> Images.read(folder.resolve("none.png")))
                .hasMessageEndingWith("there is no such file.");
        assertThatThrownBy(() -> Images.read(empty)).hasMessageEndingWith("the file is empty.");
    }

    @Property(tries = 150, seed = "1")
    void aChangedByteGivesAPictureOrARefusal(
            @ForAll boolean png, @ForAll @IntRange(max = 100_000) int place, @ForAll byte value) throws IOException {
        byte[] bytes = Files.readAllBytes(Fixtures.file(png ? "formats/palette.png" : "formats/cmyk.jpg"));
        bytes[place % bytes.length] = value;
        Path file = Files.write(Files.createTempFile("changed", ".img"), bytes);
        try {
            assertThat(Images.read(file).getWidth()).isPositive();
        } catch (UnreadableMediaException refusal) {
            assertThat(refusal).hasMessageStartingWith(file + ": ");
        } finally {
            Files.delete(file);
        }
    }
}
