package showrunner.vision.recording;

import java.util.BitSet;

/** When each frame is shown, and which frames are worth a look. */
final class Timeline {
    /** At 60 frames a second even a fade hardly changes between neighbours, and would count as rest. */
    private static final long LEAST_STEP_MILLIS = 60;

    private final long[] starts;
    private final BitSet sampled = new BitSet();

    /** @param starts of each frame in order of display, in milliseconds, and then the recording's end */
    Timeline(long[] starts) {
        this.starts = starts;
        long previous = starts[0] - LEAST_STEP_MILLIS;
        for (int frame = 0; frame < frames(); frame++) {
            boolean lasts = starts[frame + 1] - starts[frame] >= LEAST_STEP_MILLIS;
            if (lasts || starts[frame] - previous >= LEAST_STEP_MILLIS || frame == frames() - 1) {
                sampled.set(frame);
                previous = starts[frame];
            }
        }
    }

    int frames() {
        return starts.length - 1;
    }

    boolean isSampled(int frame) {
        return sampled.get(frame);
    }

    long start(int frame) {
        return starts[frame] - starts[0];
    }

    /** A sampled frame stands for the skipped ones after it. */
    long end(int frame) {
        int next = sampled.nextSetBit(frame + 1);
        return start(next < 0 ? frames() : next);
    }
}
