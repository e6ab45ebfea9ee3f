package showrunner.benchmarks.display;

import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import showrunner.vision.Box;
import showrunner.vision.Luma;
import showrunner.vision.display.VisibleView;

/** Guesses the lines of text and the images of a screenshot that has no hierarchy, from the shapes of its ink. */
final class Blobs {
    private static final int WIDTH_DP = 400;
    private static final int LEAST_STEP = 24;
    private static final int WORD_GAP = 6;
    private static final int STATUS_BAR = 26;

    private final Luma picture;
    private final boolean[] inked;

    private Blobs(Luma picture) {
        this.picture = picture;
        this.inked = new boolean[picture.width() * picture.height()];
    }

    /** Nothing is read, so each line is given a made-up text that is long enough for it. */
    static List<VisibleView> in(BufferedImage screenshot, DrawnTexts phrases) {
        double dp = (double) screenshot.getWidth() / WIDTH_DP;
        var blobs = new Blobs(Luma.of(screenshot).scaled(1 / dp));
        List<VisibleView> elements = new ArrayList<>();
        for (Box box : blobs.boxes()) {
            Box view = box.grown(2, 3).scaled(dp);
            double shape = (double) box.width() / box.height();
            if (shape > 2 && box.height() <= 30 && blobs.strokes(box) >= 1.6 * shape) {
                var text = new StringBuilder(phrases.any());
                while (text.length() < shape) {
                    text.append(' ').append(phrases.any());
                }
                elements.add(VisibleView.text(view, text.toString()));
            } else if (shape > 0.6 && shape < 1.7 && box.height() >= 16 && box.height() <= 200) {
                elements.add(VisibleView.image(view));
            }
        }
        return elements;
    }

    private List<Box> boxes() {
        for (int y = STATUS_BAR; y < picture.height(); y++) {
            int last = Integer.MIN_VALUE / 2;
            for (int x = 1; x < picture.width(); x++) {
                if (stepsAt(x, y) || Math.abs(picture.at(x, y) - picture.at(x, y - 1)) >= LEAST_STEP) {
                    for (int joined = x - last <= WORD_GAP ? last : x; joined <= x; joined++) {
                        inked[y * picture.width() + joined] = true;
                    }
                    last = x;
                }
            }
        }
        List<Box> boxes = new ArrayList<>();
        for (int cell = 0; cell < inked.length; cell++) {
            if (inked[cell]) {
                boxes.add(erase(cell));
            }
        }
        return boxes;
    }

    /** Rubs out the blob that holds a cell, and returns where it lay. */
    private Box erase(int start) {
        int width = picture.width();
        Box box = Box.at(start % width, Math.floorDiv(start, width), 1, 1);
        Deque<Integer> open = new ArrayDeque<>(List.of(start));
        while (!open.isEmpty()) {
            int cell = open.pop();
            // The first column is never inked, so no blob wraps into the next row.
            if (cell >= 0 && cell < inked.length && inked[cell]) {
                inked[cell] = false;
                box = box.union(Box.at(cell % width, Math.floorDiv(cell, width), 1, 1));
                open.addAll(List.of(cell - 1, cell + 1, cell - width, cell + width));
            }
        }
        return box;
    }

    /** How many edges the middle row crosses: many in a text, and two in a bar. */
    private int strokes(Box box) {
        int strokes = 0;
        for (int x = box.left(); x < box.right(); x++) {
            strokes += stepsAt(x, box.centreY()) ? 1 : 0;
        }
        return strokes / 2;
    }

    private boolean stepsAt(int x, int y) {
        return Math.abs(picture.at(x, y) - picture.at(x - 1, y)) >= LEAST_STEP;
    }
}
