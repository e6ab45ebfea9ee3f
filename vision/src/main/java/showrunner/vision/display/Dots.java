package showrunner.vision.display;

import java.util.ArrayList;
import java.util.List;
import showrunner.vision.Box;
import showrunner.vision.Luma;

/** Recognises a password's bullets and dotted or dashed lines, which the network takes for the tips of hidden letters. */
final class Dots {
    private static final int LEAST_CONTRAST = 16;
    private static final int FEWEST = 4;
    private static final double LEAST_EVEN_SHARE = 0.8;

    private Dots() {}

    /** Whether the ink in the box is a row of like, solid patches at even distances. Give it the screen at its full size. */
    static boolean fill(Luma screen, Box box) {
        List<Integer> starts = new ArrayList<>();
        List<Integer> widths = new ArrayList<>();
        int run = 0;
        int hollow = 0;
        for (int x = box.left(); x < box.right(); x++) {
            int strokes = strokesAcross(screen, x, box);
            // Chinese and typewriter letters are as even as dots, but not solid.
            hollow += strokes > 1 ? 1 : 0;
            if (strokes > 0) {
                run++;
            } else if (run > 0) {
                starts.add(x - run);
                widths.add(run);
                run = 0;
            }
        }
        List<Integer> distances = new ArrayList<>();
        for (int i = 1; i < starts.size(); i++) {
            distances.add(starts.get(i) - starts.get(i - 1));
        }
        return widths.size() >= FEWEST && hollow < widths.size() && areEven(widths) && areEven(distances);
    }

    private static int strokesAcross(Luma screen, int x, Box box) {
        int strokes = 0;
        boolean inked = false;
        for (int y = box.top() + 1; y < box.bottom(); y++) {
            boolean ink = Math.abs(screen.at(x, y) - screen.at(x, box.top())) >= LEAST_CONTRAST;
            strokes += ink && !inked ? 1 : 0;
            inked = ink;
        }
        return strokes;
    }

    private static boolean areEven(List<Integer> lengths) {
        int median = lengths.stream().sorted().toList().get(lengths.size() / 2);
        return lengths.stream().filter(length -> Math.abs(length - median) <= 1).count()
                >= LEAST_EVEN_SHARE * lengths.size();
    }
}
