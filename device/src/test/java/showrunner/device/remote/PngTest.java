package showrunner.device.remote;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import showrunner.device.Screenshot;
import showrunner.device.WrittenViews;

class PngTest {
    private final byte[] png = WrittenViews.picture(30, 60, Color.BLUE).png();

    @Test
    void isFoundBetweenWarnings() throws IOException {
        var output = new ByteArrayOutputStream();
        output.write("[Warning] Multiple displays were found\n".getBytes(StandardCharsets.UTF_8));
        output.write(png);
        output.write('\n');

        Screenshot found = PngFinder.in(output.toByteArray()).orElseThrow();

        assertThat(found.png()).isEqualTo(png);
        assertThat(List.of(found.width(), found.height())).containsExactly(30, 60);
    }

    @Test
    void oneThatIsCutShortAnywhereIsNone() {
        assertThat(IntStream.range(0, png.length).mapToObj(length -> PngFinder.in(Arrays.copyOf(png, length))))
                .allMatch(Optional::isEmpty);
    }
}
