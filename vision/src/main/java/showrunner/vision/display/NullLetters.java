package showrunner.vision.display;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import showrunner.vision.Box;
import showrunner.vision.Luma;

/** Spells out a word that the network took for "null". At the size it sees, "full" and "will" are too alike. */
final class NullLetters {
    private static final double SPELLED_OTHERWISE = 0.002;
    private static final double RUN_TOGETHER = 0.2;
    private static final double INK_FROM = 0.45;

    private final int width;
    private final int height;
    private final boolean[] ink;

    private NullLetters(Luma word) {
        width = word.width();
        height = word.height();
        ink = new boolean[width * height];
        int[] counts = new int[256];
        int ground = 0;
        for (int i = 0; i < ink.length; i++) {
            int value = word.at(i % width, i / width);
            ground = ++counts[value] > counts[ground] ? value : ground;
        }
        int strongest = 0;
        for (int value = 0; value < counts.length; value++) {
            strongest =
                    counts[value] > 0 && Math.abs(value - ground) > Math.abs(strongest) ? value - ground : strongest;
        }
        for (int i = 0; i < ink.length; i++) {
            ink[i] = (double) (word.at(i % width, i / width) - ground) / strongest > INK_FROM;
        }
    }

    /** The factor by which the letters in the box change the odds that they say "null", "Null" or "NULL". */
    static double odds(Luma screen, Box box) {
        var word = new NullLetters(screen.cropped(box.grown(box.height() / 2, box.height() / 8)));
        List<Box> letters = word.letters();
        for (int i = 0; i + 3 < letters.size(); i++) {
            if (word.spellsNull(letters.get(i), letters.get(i + 1), letters.get(i + 2), letters.get(i + 3))) {
                return 1;
            }
        }
        int tallest = letters.stream().mapToInt(Box::height).max().orElse(0);
        boolean apart = letters.size() >= 4
                && tallest >= 12
                && letters.stream().allMatch(letter -> letter.width() <= 1.15 * tallest);
        return apart ? SPELLED_OTHERWISE : RUN_TOGETHER;
    }

    private boolean spellsNull(Box n, Box u, Box first, Box second) {
        int slack = Math.max(1, second.height() / 7);
        boolean onOneLine =
                Math.abs(n.bottom() - second.bottom()) <= slack && Math.abs(u.bottom() - second.bottom()) <= slack;
        boolean twins = Math.abs(first.height() - second.height()) <= slack
                && Math.abs(first.width() - second.width()) <= slack + 1
                && first.height() >= u.height() - slack;
        boolean wide = u.width() >= 0.38 * second.height() && n.width() >= 0.78 * u.width();
        boolean twoLegs = hasInk(n, 0, 0.35, 0.75, 1) && hasInk(n, 0.65, 1, 0.8, 1);
        boolean levelShoulders = hasInk(n, 0, 0.4, 0, 0.2) && hasInk(n, 0.6, 1, 0, 0.2);
        return onOneLine
                && twins
                && wide
                && twoLegs
                && levelShoulders
                && hasInk(u, 0, 0.4, 0, 0.2)
                && hasInk(u, 0.6, 1, 0, 0.2);
    }

    /** The part is given in shares of the letter's width and height. */
    private boolean hasInk(Box letter, double left, double right, double top, double bottom) {
        for (int y = (int) (top * letter.height()); y < bottom * letter.height(); y++) {
            for (int x = (int) (left * letter.width()); x < right * letter.width(); x++) {
                if (ink[(letter.top() + y) * width + letter.left() + x]) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The connected shapes from left to right, without dots and the ends of other lines' letters. */
    private List<Box> letters() {
        boolean[] left = ink.clone();
        List<Box> letters = new ArrayList<>();
        for (int start = 0; start < left.length; start++) {
            if (left[start]) {
                letters.add(take(start, left));
            }
        }
        return letters.stream()
                .filter(letter -> letter.height() >= height / 4)
                .sorted(Comparator.comparingInt(Box::left))
                .toList();
    }

    private Box take(int start, boolean[] left) {
        List<Integer> shape = new ArrayList<>(List.of(start));
        left[start] = false;
        Box bounds = pixel(start);
        for (int i = 0; i < shape.size(); i++) {
            bounds = bounds.union(pixel(shape.get(i)));
            Box around = pixel(shape.get(i)).grown(1, 1).intersection(new Box(0, 0, width, height));
            for (int y = around.top(); y < around.bottom(); y++) {
                for (int x = around.left(); x < around.right(); x++) {
                    if (left[y * width + x]) {
                        left[y * width + x] = false;
                        shape.add(y * width + x);
                    }
                }
            }
        }
        return bounds;
    }

    private Box pixel(int index) {
        return Box.at(index % width, Math.floorDiv(index, width), 1, 1);
    }
}
