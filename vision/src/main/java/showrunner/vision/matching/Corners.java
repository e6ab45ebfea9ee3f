package showrunner.vision.matching;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import showrunner.vision.Box;
import showrunner.vision.Luma;

/** Finds the points at which a picture changes in two directions (Shi and Tomasi), spread over its whole area. */
final class Corners {
    private static final float WEAKEST = 120;
    private static final int CELL = 24;
    private static final int MOST_IN_CELL = 5;

    private Corners() {}

    record Corner(int x, int y, float strength) {}

    /** In order from top to bottom. */
    static List<Corner> in(Luma picture, Box area) {
        int width = picture.width();
        float[] strength = strength(picture);
        Box inside = area.intersection(picture.bounds().grown(-3, -3));
        List<Corner> corners = new ArrayList<>();
        for (int top = inside.top(); top < inside.bottom(); top += CELL) {
            for (int left = inside.left(); left < inside.right(); left += CELL) {
                List<Corner> inCell = new ArrayList<>();
                for (int y = top; y < Math.min(top + CELL, inside.bottom()); y++) {
                    for (int x = left; x < Math.min(left + CELL, inside.right()); x++) {
                        if (strength[y * width + x] > WEAKEST && isPeak(strength, y * width + x, width)) {
                            inCell.add(new Corner(x, y, strength[y * width + x]));
                        }
                    }
                }
                inCell.sort(Comparator.comparingDouble(Corner::strength).reversed());
                corners.addAll(inCell.subList(0, Math.min(MOST_IN_CELL, inCell.size())));
            }
        }
        corners.sort(Comparator.comparingInt(Corner::y));
        return corners;
    }

    /** The smaller eigenvalue of the gradients' covariance over three by three pixels. */
    private static float[] strength(Luma picture) {
        int width = picture.width();
        int[] across = new int[width * picture.height()];
        int[] down = new int[across.length];
        for (int y = 1; y < picture.height() - 1; y++) {
            for (int x = 1; x < width - 1; x++) {
                across[y * width + x] = picture.at(x + 1, y) - picture.at(x - 1, y);
                down[y * width + x] = picture.at(x, y + 1) - picture.at(x, y - 1);
            }
        }
        float[] strength = new float[across.length];
        for (int i = width + 1; i < strength.length - width - 1; i++) {
            if (across[i] == 0 && down[i] == 0 && across[i + 1] == 0) {
                continue;
            }
            float xx = 0;
            float yy = 0;
            float xy = 0;
            for (int row = i - width; row <= i + width; row += width) {
                for (int j = row - 1; j <= row + 1; j++) {
                    xx += across[j] * across[j];
                    yy += down[j] * down[j];
                    xy += across[j] * down[j];
                }
            }
            strength[i] = (float) (xx + yy - Math.sqrt((xx - yy) * (xx - yy) + 4 * xy * xy)) / 2;
        }
        return strength;
    }

    private static boolean isPeak(float[] strength, int at, int width) {
        for (int row = at - 2 * width; row <= at + 2 * width; row += width) {
            for (int i = row - 2; i <= row + 2; i++) {
                if (strength[i] > strength[at] || (strength[i] == strength[at] && i < at)) {
                    return false;
                }
            }
        }
        return true;
    }
}
