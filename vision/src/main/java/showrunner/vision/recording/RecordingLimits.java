package showrunner.vision.recording;

import showrunner.vision.MediaFile;

/** What a recording may hold. Its headers are checked against these before a frame is decoded. */
final class RecordingLimits {
    static final int MOST_MEGABYTES = 300;
    static final int MOST_FRAMES = 6000;
    static final int MOST_KEYFRAMES = 300;
    static final int LONGEST_SIDE = 4096;
    static final int SHORTEST_SIDE = 64;
    static final int MOST_GIGAPIXELS = 8;

    private RecordingLimits() {}

    static void check(MediaFile file, int width, int height, long frames) {
        if (frames <= 0) {
            throw file.refusal("the recording has no frames.");
        }
        String size = width + " x " + height + " pixels";
        if (Math.max(width, height) > LONGEST_SIDE) {
            throw tooLarge(file, size + " is more than the limit of " + LONGEST_SIDE + " a side");
        }
        if (frames > MOST_FRAMES) {
            throw tooLarge(file, frames + " frames are more than the limit of " + MOST_FRAMES);
        }
        if (frames * width * height > MOST_GIGAPIXELS * 1_000_000_000L) {
            throw tooLarge(
                    file,
                    frames + " frames of " + size + " are more than the limit of " + MOST_GIGAPIXELS + " gigapixels");
        }
        if (Math.min(width, height) < SHORTEST_SIDE) {
            throw file.refusal(size + " is too small to show a screen; each side needs " + SHORTEST_SIDE + ".");
        }
    }

    /** A command whose output is small and within what the decoder knows. */
    static String conversion(MediaFile file) {
        return file.ffmpeg()
                + " -an -vf fps=10,scale=720:-2 -c:v libx264 -profile:v baseline -pix_fmt yuv420p converted.mp4";
    }

    private static RuntimeException tooLarge(MediaFile file, String problem) {
        return file.refusal(problem + ". Cut it, or reduce it: " + conversion(file));
    }
}
