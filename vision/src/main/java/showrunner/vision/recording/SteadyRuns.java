package showrunner.vision.recording;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Finds the runs of frames in which a recording rests, by their time and not their count, and one frame for each. */
final class SteadyRuns {
    private static final double STEADY_ABOVE = 0.95;
    private static final long SHORTEST_REST_MILLIS = 280;

    /** On a sparse screen, another tab or a new row changes too little for the mean to show it. */
    private static final double NOTICEABLE_SHARE = 0.015;

    private static final long SHORTEST_PAUSE_MILLIS = 450;

    private final List<VideoFrame> frames;
    private final Motion motion;

    SteadyRuns(List<VideoFrame> frames) {
        this.frames = frames;
        this.motion = new Motion(frames);
    }

    /** Each lasts as long as the rest that it stands for. */
    List<VideoFrame> keyframes() {
        List<Run> runs = split(
                new Run(0, frames.size() - 1),
                frame -> motion.fromPrevious(frame).similarity() <= STEADY_ABOVE);
        boolean neverRests = runs.stream().noneMatch(this::rests);
        List<Integer> chosen = new ArrayList<>();
        Map<Integer, Long> rested = new HashMap<>();
        for (Run run : runs) {
            // A recording often stops the moment that the bug shows.
            if (neverRests || rests(run) || run.first == 0 || run.last == frames.size() - 1) {
                for (Run pause : pauses(run)) {
                    int frame = middle(pause);
                    if (chosen.isEmpty()
                            || motion.between(chosen.get(chosen.size() - 1), frame)
                                            .changedShare()
                                    >= NOTICEABLE_SHARE) {
                        chosen.add(frame);
                    }
                    rested.merge(chosen.get(chosen.size() - 1), millis(pause), Long::sum);
                }
            }
        }
        return chosen.stream()
                .map(frame -> frames.get(frame).lasting(rested.getOrDefault(frame, 0L)))
                .toList();
    }

    private boolean rests(Run run) {
        return millis(run) >= SHORTEST_REST_MILLIS;
    }

    private List<Run> pauses(Run run) {
        List<Run> parts = split(run, frame -> motion.fromPrevious(frame).changedShare() >= NOTICEABLE_SHARE);
        Run longest = parts.stream().max(Comparator.comparingLong(this::millis)).orElseThrow();
        return parts.stream()
                .filter(part ->
                        part.equals(longest) || millis(part) >= SHORTEST_PAUSE_MILLIS || part.last == frames.size() - 1)
                .toList();
    }

    private static List<Run> split(Run run, IntPredicate startsAnew) {
        List<Run> parts = new ArrayList<>();
        int first = run.first;
        for (int frame = first + 1; frame <= run.last + 1; frame++) {
            if (frame > run.last || startsAnew.test(frame)) {
                parts.add(new Run(first, frame - 1));
                first = frame;
            }
        }
        return parts;
    }

    /** Early in a run the screen is still arriving, and late in it a finger is on it. */
    private int middle(Run run) {
        int frame = run.first;
        while (frame < run.last
                && frames.get(frame).end() - frames.get(run.first).start() < millis(run) * 0.6) {
            frame++;
        }
        return frame;
    }

    private long millis(Run run) {
        return frames.get(run.last).end() - frames.get(run.first).start();
    }

    private record Run(int first, int last) {}
}
