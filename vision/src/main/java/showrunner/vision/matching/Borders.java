package showrunner.vision.matching;

import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import showrunner.vision.Box;
import showrunner.vision.Luma;

/** Guesses where in a recording the device's screen lies. An app's own bars and margins look like borders, so it makes several guesses. */
final class Borders {
    private static final int TOLERANCE = 24;
    private static final double STRAY_SHARE = 0.04;

    private Borders() {}

    /** The whole frame, and what is left without plain borders, and without those that never change. */
    static List<Box> guesses(List<Luma> frames) {
        Box whole = frames.get(0).bounds();
        Box plain = trimmed(whole, line -> frames.stream().allMatch(frame -> isPlain(frame, line)));
        Box still = trimmed(whole, line -> frames.stream().allMatch(frame -> isSame(frames.get(0), frame, line)));
        return Stream.of(whole, plain, centred(plain, whole), still, centred(still, whole))
                .filter(box -> box.width() >= whole.width() / 6 && box.height() >= whole.height() / 6)
                .distinct()
                .toList();
    }

    private static Box centred(Box box, Box whole) {
        return whole.grown(
                -Math.min(box.left(), whole.right() - box.right()),
                -Math.min(box.top(), whole.bottom() - box.bottom()));
    }

    private static Box trimmed(Box whole, Predicate<Box> isBorder) {
        int left = whole.left();
        int right = whole.right();
        while (left < right && isBorder.test(new Box(left, whole.top(), left + 1, whole.bottom()))) {
            left++;
        }
        while (left < right && isBorder.test(new Box(right - 1, whole.top(), right, whole.bottom()))) {
            right--;
        }
        int top = whole.top();
        int bottom = whole.bottom();
        while (left < right && top < bottom && isBorder.test(new Box(whole.left(), top, whole.right(), top + 1))) {
            top++;
        }
        while (left < right
                && top < bottom
                && isBorder.test(new Box(whole.left(), bottom - 1, whole.right(), bottom))) {
            bottom--;
        }
        return new Box(left, top, right, bottom);
    }

    private static boolean isPlain(Luma frame, Box line) {
        int first = frame.at(line.left(), line.top());
        return fewStray(line, (x, y) -> frame.at(x, y) - first);
    }

    private static boolean isSame(Luma first, Luma frame, Box line) {
        return fewStray(line, (x, y) -> frame.at(x, y) - first.at(x, y));
    }

    private static boolean fewStray(Box line, IntBinaryOperator difference) {
        int stray = 0;
        for (int y = line.top(); y < line.bottom(); y++) {
            for (int x = line.left(); x < line.right(); x++) {
                stray += Math.abs(difference.applyAsInt(x, y)) > TOLERANCE ? 1 : 0;
            }
        }
        return stray <= STRAY_SHARE * line.area();
    }
}
