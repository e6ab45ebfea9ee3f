package showrunner.vision.recording;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import showrunner.vision.Box;
import showrunner.vision.Ssim;

/** How frames differ from one another, leaving out borders that never change and parts that never rest, such as an ad. */
final class Motion {
    private static final double CHANGED_BELOW = 0.85;
    private static final long WINDOW_MILLIS = 700;
    private static final long NEAR_MILLIS = 1500;
    private static final int FEWEST_IN_WINDOW = 5;
    private static final double RESTLESS_SHARE_OF_TIME = 0.5;
    private static final double LARGEST_RESTLESS_AREA = 0.45;

    private final List<VideoFrame> frames;
    private final List<float[]> steps = new ArrayList<>();
    private final List<BitSet> restless = new ArrayList<>();
    private final int columns;
    private final int screenBlocks;

    /**
     * @param similarity the mean SSIM
     * @param changedShare the share of the screen's blocks that changed
     */
    record Difference(double similarity, double changedShare) {}

    Motion(List<VideoFrame> frames) {
        this.frames = frames;
        this.columns = frames.get(0).thumbnail().width() / Ssim.BLOCK;
        for (int i = 0; i < frames.size(); i++) {
            steps.add(Ssim.blocks(
                    frames.get(Math.max(0, i - 1)).thumbnail(), frames.get(i).thumbnail()));
        }
        this.screenBlocks = screenBlocks();
        for (int i = 0; i < frames.size(); i++) {
            restless.add(restlessAround(i));
        }
    }

    Difference fromPrevious(int frame) {
        return summarise(steps.get(frame), Math.max(0, frame - 1), frame);
    }

    Difference between(int first, int second) {
        return summarise(
                Ssim.blocks(frames.get(first).thumbnail(), frames.get(second).thumbnail()), first, second);
    }

    private Difference summarise(float[] blocks, int first, int second) {
        BitSet moving = restlessNear(first, second);
        double loss = 0;
        int changed = 0;
        for (int block = 0; block < blocks.length; block++) {
            if (!moving.get(block)) {
                loss += 1 - blocks[block];
                changed += blocks[block] < CHANGED_BELOW ? 1 : 0;
            }
        }
        return new Difference(1 - loss / screenBlocks, (double) changed / screenBlocks);
    }

    /** What moves in an ad wanders about in it, so a part that was restless a moment before or after is left out too. */
    private BitSet restlessNear(int first, int second) {
        var near = new BitSet();
        var within = new BitSet();
        for (int i = 0; i < frames.size(); i++) {
            long start = frames.get(i).start();
            if (start >= frames.get(first).start() - NEAR_MILLIS
                    && start <= frames.get(second).start() + NEAR_MILLIS) {
                near.or(restless.get(i));
            }
        }
        within.or(restless.get(first));
        within.or(restless.get(second));
        return near.cardinality() > LARGEST_RESTLESS_AREA * screenBlocks ? within : near;
    }

    /** The blocks in the rows and columns where anything ever happens, but no fewer than a quarter of all. */
    private int screenBlocks() {
        var activeRows = new BitSet();
        var activeColumns = new BitSet();
        for (float[] step : steps) {
            for (int block = 0; block < step.length; block++) {
                if (step[block] < CHANGED_BELOW) {
                    activeRows.set(block / columns);
                    activeColumns.set(block % columns);
                }
            }
        }
        return Math.max(activeRows.cardinality() * activeColumns.cardinality(), steps.get(0).length / 4);
    }

    private BitSet restlessAround(int frame) {
        int first = frame;
        int last = frame;
        while (first > 1 && frames.get(frame).start() - frames.get(first - 1).start() <= WINDOW_MILLIS) {
            first--;
        }
        while (last + 1 < frames.size()
                && frames.get(last + 1).start() - frames.get(frame).start() <= WINDOW_MILLIS) {
            last++;
        }
        var blocks = new BitSet();
        for (int block = 0; block < steps.get(0).length && last - first + 1 >= FEWEST_IN_WINDOW; block++) {
            int changes = 0;
            for (int i = first; i <= last; i++) {
                changes += steps.get(i)[block] < CHANGED_BELOW ? 1 : 0;
            }
            blocks.set(block, changes >= RESTLESS_SHARE_OF_TIME * (last - first + 1));
        }
        // Where most of the screen keeps moving, the user is scrolling or hurrying on.
        BitSet parts = filled(blocks);
        return parts.cardinality() > LARGEST_RESTLESS_AREA * screenBlocks ? new BitSet() : parts;
    }

    /** An ad is a rectangle, of which some blocks change only now and then: each band of rows is filled, with a rim. */
    private BitSet filled(BitSet blocks) {
        int rows = steps.get(0).length / columns;
        List<Box> bands = new ArrayList<>();
        blocks.stream().forEach(block -> {
            Box near =
                    Box.at(block % columns, Math.floorDiv(block, columns), 1, 1).grown(1, 1);
            boolean joins = !bands.isEmpty()
                    && near.top() <= bands.get(bands.size() - 1).bottom();
            bands.add(joins ? near.union(bands.remove(bands.size() - 1)) : near);
        });
        var filled = new BitSet();
        for (Box band : bands) {
            Box inside = band.intersection(new Box(0, 0, columns, rows));
            for (int row = inside.top(); row < inside.bottom(); row++) {
                filled.set(row * columns + inside.left(), row * columns + inside.right());
            }
        }
        return filled;
    }
}
