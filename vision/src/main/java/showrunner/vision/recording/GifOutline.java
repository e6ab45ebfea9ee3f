package showrunner.vision.recording;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import showrunner.vision.Box;
import showrunner.vision.MediaFile;

/**
 * The size, place and timing of a GIF's frames, read without decompressing any. ImageIO's own listing takes the end of a
 * file that was cut short for the end of the film.
 */
record GifOutline(int width, int height, List<Patch> patches) {
    private static final int SIGNATURE_BYTES = 6;
    private static final int EXTENSION = 0x21;
    private static final int IMAGE = 0x2C;
    private static final int TRAILER = 0x3B;
    private static final int GRAPHIC_CONTROL = 0xF9;

    /** Browsers show a frame with a delay under 20 ms for this long, and recorders rely on it. */
    private static final int DEFAULT_MILLIS = 100;

    /** What becomes of a frame's area before the next is drawn. */
    enum Disposal {
        KEEP,
        CLEAR,
        RESTORE
    }

    /** A frame, which redraws only a part of the picture. */
    record Patch(Box area, int millis, Disposal disposal) {}

    static GifOutline read(MediaFile file, byte[] bytes) {
        try {
            return read(file, ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN));
        } catch (BufferUnderflowException e) {
            throw file.damaged(e);
        }
    }

    private static GifOutline read(MediaFile file, ByteBuffer gif) {
        skip(gif, SIGNATURE_BYTES);
        var canvas = new Box(0, 0, gif.getChar(), gif.getChar());
        int flags = gif.get();
        skip(gif, 2 + paletteBytes(flags));
        List<Patch> patches = new ArrayList<>();
        long frames = 0;
        int millis = DEFAULT_MILLIS;
        Disposal disposal = Disposal.KEEP;
        for (int block = gif.get() & 255; block != TRAILER; block = gif.get() & 255) {
            if (block == IMAGE) {
                Box area = Box.at(gif.getChar(), gif.getChar(), gif.getChar(), gif.getChar());
                skip(gif, paletteBytes(gif.get()) + 1);
                canvas = canvas.union(area);
                if (++frames <= RecordingLimits.MOST_FRAMES) {
                    patches.add(new Patch(area, millis, disposal));
                }
                millis = DEFAULT_MILLIS;
                disposal = Disposal.KEEP;
            } else if (block != EXTENSION) {
                throw file.damaged();
            } else if ((gif.get() & 255) == GRAPHIC_CONTROL) {
                ByteBuffer control = gif.slice().order(ByteOrder.LITTLE_ENDIAN);
                skip(control, 1);
                int method = control.get() >> 2 & 7;
                disposal = method == 2 ? Disposal.CLEAR : method == 3 ? Disposal.RESTORE : Disposal.KEEP;
                int hundredths = control.getChar();
                millis = hundredths < 2 ? DEFAULT_MILLIS : hundredths * 10;
            }
            for (int length = gif.get() & 255; length > 0; length = gif.get() & 255) {
                skip(gif, length);
            }
        }
        RecordingLimits.check(file, canvas.width(), canvas.height(), frames);
        return new GifOutline(canvas.width(), canvas.height(), patches);
    }

    Timeline timeline() {
        long[] starts = new long[patches.size() + 1];
        for (int i = 0; i < patches.size(); i++) {
            starts[i + 1] = starts[i] + patches.get(i).millis();
        }
        return new Timeline(starts);
    }

    private static int paletteBytes(int flags) {
        return (flags & 0x80) == 0 ? 0 : 3 * (2 << (flags & 7));
    }

    private static void skip(ByteBuffer gif, int bytes) {
        if (bytes > gif.remaining()) {
            throw new BufferUnderflowException();
        }
        gif.position(gif.position() + bytes);
    }
}
