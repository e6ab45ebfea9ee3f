package showrunner.vision.matching;

import java.util.ArrayList;
import java.util.List;

/** The keypoints that a frame and a screen share. A pair counts only if its neighbours moved the same way. */
record Correspondence(Signature frame, Signature screen, List<Pair> pairs) {
    private static final float FARTHEST_DESCRIPTION = 0.3f;
    private static final int SHIFT_ACROSS = 48;
    private static final int SHIFT_DOWN = 150;
    private static final int NEIGHBOURHOOD = 44;
    private static final int SAME_SHIFT = 3;
    private static final int FEWEST_NEIGHBOURS = 3;

    record Pair(Keypoint inFrame, Keypoint onScreen) {
        boolean movesWith(Pair other) {
            int across = other.inFrame.x() - inFrame.x();
            int down = other.inFrame.y() - inFrame.y();
            return Math.abs(down) <= NEIGHBOURHOOD
                    && Math.abs(across) <= NEIGHBOURHOOD
                    && Math.abs(other.onScreen.x() - onScreen.x() - across) <= SAME_SHIFT
                    && Math.abs(other.onScreen.y() - onScreen.y() - down) <= SAME_SHIFT;
        }
    }

    static Correspondence between(Signature frame, Signature screen) {
        List<Keypoint> candidates = screen.keypoints();
        List<Pair> nearest = new ArrayList<>();
        boolean[] taken = new boolean[candidates.size()];
        double stretch = (double) screen.area().height() / frame.area().height();
        int first = 0;
        for (Keypoint point : frame.keypoints()) {
            int expected = (int) (point.y() * stretch);
            while (first < candidates.size() && candidates.get(first).y() < expected - SHIFT_DOWN) {
                first++;
            }
            int best = -1;
            float least = FARTHEST_DESCRIPTION;
            for (int i = first; i < candidates.size() && candidates.get(i).y() <= expected + SHIFT_DOWN; i++) {
                Keypoint candidate = candidates.get(i);
                if (!taken[i] && Math.abs(candidate.x() - point.x()) <= SHIFT_ACROSS) {
                    // Of the equal icons in a list's rows, the nearest is taken.
                    float distance = point.distance(candidate) + Math.abs(candidate.y() - expected) * 0.0003f;
                    best = distance < least ? i : best;
                    least = Math.min(least, distance);
                }
            }
            if (best >= 0) {
                taken[best] = true;
                nearest.add(new Pair(point, candidates.get(best)));
            }
        }
        return new Correspondence(
                frame,
                screen,
                nearest.stream().filter(pair -> isSupported(pair, nearest)).toList());
    }

    /** From 0 to 1. A few chance pairs between two nearly empty screens count for little. */
    double share() {
        return pairs.size()
                / Math.sqrt((frame.keypoints().size() + Signature.FEW_KEYPOINTS)
                        * (screen.keypoints().size() + Signature.FEW_KEYPOINTS));
    }

    /** The same for the upper part of both alone. */
    double shareAboveKeyboard() {
        long shared = Signature.aboveKeyboard(pairs.stream().map(Pair::inFrame).toList(), frame.area());
        return shared
                / Math.sqrt((aboveKeyboard(frame) + Signature.FEW_KEYPOINTS)
                        * (aboveKeyboard(screen) + Signature.FEW_KEYPOINTS));
    }

    private static long aboveKeyboard(Signature signature) {
        return Signature.aboveKeyboard(signature.keypoints(), signature.area());
    }

    private static boolean isSupported(Pair pair, List<Pair> pairs) {
        int moving = 0;
        for (Pair other : pairs) {
            // The pair moves with itself too.
            if (pair.movesWith(other) && ++moving > FEWEST_NEIGHBOURS) {
                return true;
            }
        }
        return false;
    }
}
