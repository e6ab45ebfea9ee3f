package showrunner.vision.recording;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jcodec.codecs.h264.H264Decoder;
import org.jcodec.codecs.h264.io.model.SeqParameterSet;
import org.jcodec.common.DemuxerTrack;
import org.jcodec.common.io.NIOUtils;
import org.jcodec.common.io.SeekableByteChannel;
import org.jcodec.common.logging.Logger;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.common.model.Picture;
import showrunner.vision.MediaFile;

/** Decodes the H.264 video of an MP4. */
final class Mp4Decoder {
    private static final long PIXELS_BETWEEN_NOTES = 300_000_000;

    static {
        // With no sink of ours, the library logs to standard output, which belongs to the command's result.
        Logger.addSink(message -> {});
    }

    private Mp4Decoder() {}

    static List<VideoFrame> decode(MediaFile file, Consumer<String> notes) throws IOException {
        try (SeekableByteChannel channel = NIOUtils.readableChannel(file.path().toFile())) {
            Mp4Outline outline = Mp4Outline.read(file, channel);
            try {
                return frames(outline, Mp4Outline.videoTrack(file, channel), notes);
            } catch (RuntimeException e) {
                throw Mp4Outline.unsupported(
                        file, "its video is damaged, or uses a feature of H.264 that cannot be read");
            }
        }
    }

    private static List<VideoFrame> frames(Mp4Outline outline, DemuxerTrack track, Consumer<String> notes)
            throws IOException {
        H264Decoder decoder =
                H264Decoder.createH264DecoderFromCodecPrivate(track.getMeta().getCodecPrivate());
        int width = (outline.coding().picWidthInMbsMinus1 + 1) * Mp4Outline.MACROBLOCK;
        int height = SeqParameterSet.getPicHeightInMbs(outline.coding()) * Mp4Outline.MACROBLOCK;
        byte[][] planes = Picture.create(width, height, ColorSpace.YUV420J).getData();
        int[] numbers = outline.numbers();
        long framesBetweenNotes = PIXELS_BETWEEN_NOTES / ((long) width * height);
        List<VideoFrame> frames = new ArrayList<>();
        for (int packet = 0; packet < numbers.length; packet++) {
            Picture picture = decoder.decodeFrame(track.nextFrame().getData(), planes);
            if (picture != null && outline.timeline().isSampled(numbers[packet])) {
                VideoFrame before = frames.isEmpty() ? null : frames.get(frames.size() - 1);
                frames.add(VideoFrame.of(numbers[packet], outline.timeline(), Yuv.toRgb(picture, outline), before));
            }
            if ((packet + 1) % framesBetweenNotes == 0) {
                notes.accept("Decoded " + (packet + 1) + " of " + numbers.length + " frames.");
            }
        }
        if (frames.isEmpty()) {
            throw new IOException("no packet holds a picture");
        }
        frames.sort(Comparator.comparingInt(VideoFrame::number));
        return frames;
    }
}
