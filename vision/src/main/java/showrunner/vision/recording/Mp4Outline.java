package showrunner.vision.recording;

import java.io.IOException;
import java.util.Arrays;
import java.util.Set;
import org.jcodec.codecs.h264.H264Utils;
import org.jcodec.codecs.h264.io.model.SeqParameterSet;
import org.jcodec.common.io.SeekableByteChannel;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.containers.mp4.MP4Packet;
import org.jcodec.containers.mp4.boxes.VideoSampleEntry;
import org.jcodec.containers.mp4.demuxer.AbstractMP4DemuxerTrack;
import org.jcodec.containers.mp4.demuxer.MP4Demuxer;
import showrunner.vision.MediaFile;

/**
 * The size and timing of an MP4's video, read without decoding a frame.
 *
 * @param quarterTurns how often the picture must be turned clockwise for display
 * @param numbers for each packet in the file's order, the number of its frame in order of display
 */
record Mp4Outline(SeqParameterSet coding, int width, int height, int quarterTurns, int[] numbers, Timeline timeline) {
    static final int MACROBLOCK = 16;
    private static final Set<Integer> BASELINE_MAIN_AND_HIGH = Set.of(66, 77, 100);

    static Mp4Outline read(MediaFile file, SeekableByteChannel channel) throws IOException {
        AbstractMP4DemuxerTrack track = videoTrack(file, channel);
        if (!track.getFourcc().equals("avc1")) {
            throw unsupported(file, "its codec (" + track.getFourcc().replaceAll("[^\\w]", "?") + ") is not H.264");
        }
        if (track.getFrameCount() == 0) {
            throw unsupported(file, "it is a fragmented MP4, or has no frames");
        }
        var entry = (VideoSampleEntry) track.getSampleEntries()[0];
        SeqParameterSet coding =
                H264Utils.readSPS(H264Utils.parseAVCC(entry).getSpsList().get(0).duplicate());
        if (!BASELINE_MAIN_AND_HIGH.contains(coding.profileIdc)
                || coding.chromaFormatIdc != ColorSpace.YUV420J
                || !coding.frameMbsOnlyFlag) {
            throw unsupported(file, "its H.264 is not 8-bit progressive 4:2:0");
        }
        int codedWidth = (coding.picWidthInMbsMinus1 + 1) * MACROBLOCK;
        int codedHeight = SeqParameterSet.getPicHeightInMbs(coding) * MACROBLOCK;
        int width = codedWidth - 2 * coding.frameCropRightOffset;
        int height = codedHeight - 2 * coding.frameCropBottomOffset;
        RecordingLimits.check(file, width, height, track.getFrameCount());
        RecordingLimits.check(file, codedWidth, codedHeight, track.getFrameCount());

        long[] times = times(file, track);
        Integer[] order = new Integer[times.length - 1];
        Arrays.setAll(order, packet -> packet);
        Arrays.sort(order, (a, b) -> Long.compare(times[a], times[b]));
        int[] numbers = new int[order.length];
        for (int number = 0; number < order.length; number++) {
            numbers[order[number]] = number;
        }
        Arrays.sort(times);
        int[] matrix = track.getBox().getTrackHeader().getMatrix();
        int quarterTurns = Math.floorMod(Math.round(Math.atan2(matrix[1], matrix[0]) / (Math.PI / 2)), 4);
        return new Mp4Outline(coding, width, height, quarterTurns, numbers, new Timeline(times));
    }

    static AbstractMP4DemuxerTrack videoTrack(MediaFile file, SeekableByteChannel channel) throws IOException {
        channel.setPosition(0);
        try {
            if (MP4Demuxer.createMP4Demuxer(channel).getVideoTrack() instanceof AbstractMP4DemuxerTrack track) {
                return track;
            }
        } catch (OutOfMemoryError e) {
            // The library sizes its tables by counts in the file, before it reads them.
            throw file.damaged(e);
        }
        throw file.refusal("the file holds no video.");
    }

    static RuntimeException unsupported(MediaFile file, String problem) {
        return file.refusal(problem + ". Convert it: " + RecordingLimits.conversion(file));
    }

    /** Each packet's time in milliseconds, and then the end. Reading them all also shows that none is missing. */
    private static long[] times(MediaFile file, AbstractMP4DemuxerTrack track) throws IOException {
        long[] times = new long[(int) track.getFrameCount() + 1];
        for (int i = 0; i < times.length - 1; i++) {
            MP4Packet packet;
            try {
                packet = (MP4Packet) track.nextFrame();
            } catch (OutOfMemoryError e) {
                throw file.damaged(e);
            }
            if (packet == null) {
                throw file.damaged();
            }
            times[i] = packet.getMediaPts() * 1000 / packet.getTimescale();
            times[times.length - 1] =
                    Math.max(times[times.length - 1], times[i] + packet.getDuration() * 1000 / packet.getTimescale());
        }
        return times;
    }
}
