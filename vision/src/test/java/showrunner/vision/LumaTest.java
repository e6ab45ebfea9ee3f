package showrunner.vision;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class LumaTest {
    @Test
    void reducingAveragesEveryPixelSoThatAThinLineSurvives() {
        Luma line = Luma.of(8, 1, new byte[] {0, 0, 0, (byte) 200, 0, 0, 0, 0}, 8);

        assertThat(line.resized(2, 1).bytes()).containsExactly(50, 0);
    }

    @Test
    void enlargingInterpolates() {
        assertThat(Luma.of(2, 1, new byte[] {0, 100}, 2).resized(4, 1).bytes()).containsExactly(0, 25, 75, 100);
    }

    @Test
    void aCropEndsAtThePicturesEdge() {
        Luma square = Luma.of(2, 2, new byte[] {1, 2, 3, 4}, 2);

        assertThat(square.cropped(new Box(1, -5, 9, 9)).bytes()).containsExactly(2, 4);
    }
}
