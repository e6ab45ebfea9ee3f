package showrunner.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GridTest {
    private static Grid over(int width, int height, Color colour) {
        return Grid.over(new Screen(WrittenViews.picture(width, height, colour), List.of(), "", ""));
    }

    @ParameterizedTest
    @CsvSource({"1080,2400,8,18", "2400,1080,18,8", "721,1283,8,14", "200,2000,8,24"})
    void cellsTileTheScreenAndEachHoldsItsOwnCorners(int width, int height, int columns, int rows) {
        Grid grid = over(width, height, Color.WHITE);

        assertThat(List.of(grid.columns(), grid.rows())).containsExactly(columns, rows);
        long area = 0;
        for (int number = 1; number <= grid.cells(); number++) {
            Bounds cell = grid.cell(number);
            area += cell.area();
            assertThat(grid.cellAt(new Point(cell.left(), cell.top()))).isEqualTo(number);
            assertThat(grid.cellAt(new Point(cell.right() - 1, cell.bottom() - 1)))
                    .isEqualTo(number);
        }
        assertThat(area).isEqualTo((long) width * height);
    }

    @Test
    void aNumberOutsideTheGridIsRefused() {
        assertThatThrownBy(() -> over(400, 800, Color.WHITE).cell(129))
                .hasMessage("no cell 129: the cells are 1 to 128");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 255})
    void everyCellIsNumberedLegiblyAndLittleIsHidden(int grey) throws IOException {
        Grid grid = over(1080, 2400, new Color(grey, grey, grey));

        BufferedImage picture = ImageIO.read(new ByteArrayInputStream(grid.labelledJpeg()));

        assertThat(picture.getHeight()).isEqualTo(Pictures.MODEL_SIDE);
        int[] ink = new int[grid.cells()];
        for (int y = 0; y < picture.getHeight(); y++) {
            for (int x = 0; x < picture.getWidth(); x++) {
                if (Math.abs((picture.getRGB(x, y) >> 8 & 0xff) - grey) > 150) {
                    ink[grid.cellAt(new Point(x * 1080 / picture.getWidth(), y * 2400 / picture.getHeight())) - 1]++;
                }
            }
        }
        int cell = picture.getWidth() * picture.getHeight() / grid.cells();
        assertThat(IntStream.of(ink).boxed())
                .allSatisfy(pixels -> assertThat(pixels).isBetween(8, cell / 30));
    }
}
