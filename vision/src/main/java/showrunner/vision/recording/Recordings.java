package showrunner.vision.recording;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import showrunner.vision.MediaFile;
import showrunner.vision.UnreadableMediaException;

/** Reads screen recordings. */
public final class Recordings {
    private Recordings() {}

    /**
     * The keyframes of a GIF or an H.264 MP4, in order; at least one.
     *
     * @param notes gets a line of progress now and then, when decoding takes long
     * @throws UnreadableMediaException before decoding, if the file is cut short, over a limit or of another codec
     */
    public static List<Keyframe> keyframes(Path path, Consumer<String> notes) {
        MediaFile file = MediaFile.open(path, RecordingLimits.MOST_MEGABYTES);
        List<VideoFrame> frames;
        try {
            frames = switch (file.format()) {
                case GIF -> GifDecoder.decode(file);
                case MP4 -> Mp4Decoder.decode(file, notes);
                default ->
                    throw file.refusal("this is not a GIF or an MP4. If it is a video, convert it: "
                            + RecordingLimits.conversion(file));
            };
        } catch (UnreadableMediaException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // Decoders answer nonsense in a file with any kind of exception.
            throw file.damaged(e);
        }
        List<VideoFrame> resting = new SteadyRuns(frames).keyframes();
        if (resting.size() > RecordingLimits.MOST_KEYFRAMES) {
            throw file.refusal("it shows " + resting.size() + " screens, more than the limit of "
                    + RecordingLimits.MOST_KEYFRAMES + ". Cut it to the part that shows the bug.");
        }
        return resting.stream().map(VideoFrame::toKeyframe).toList();
    }
}
