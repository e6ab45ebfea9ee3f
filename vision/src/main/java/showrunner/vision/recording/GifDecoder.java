package showrunner.vision.recording;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import showrunner.vision.Box;
import showrunner.vision.MediaFile;

/** Composes a GIF's partial frames into whole ones. */
final class GifDecoder {
    private GifDecoder() {}

    static List<VideoFrame> decode(MediaFile file) throws IOException {
        byte[] bytes = Files.readAllBytes(file.path());
        GifOutline outline = GifOutline.read(file, bytes);
        Timeline timeline = outline.timeline();
        var canvas = new BufferedImage(outline.width(), outline.height(), BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = canvas.createGraphics();
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try {
            reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes)), true, true);
            List<VideoFrame> frames = new ArrayList<>();
            for (int number = 0; number < timeline.frames(); number++) {
                GifOutline.Patch patch = outline.patches().get(number);
                Box area = patch.area();
                Raster beneath = patch.disposal() == GifOutline.Disposal.RESTORE ? canvas.getData() : null;
                pen.drawImage(reader.read(number), area.left(), area.top(), null);
                if (timeline.isSampled(number)) {
                    frames.add(VideoFrame.of(
                            number, timeline, canvas, frames.isEmpty() ? null : frames.get(frames.size() - 1)));
                }
                if (beneath != null) {
                    canvas.setData(beneath);
                } else if (patch.disposal() == GifOutline.Disposal.CLEAR) {
                    pen.clearRect(area.left(), area.top(), area.width(), area.height());
                }
            }
            return frames;
        } finally {
            pen.dispose();
            reader.dispose();
        }
    }
}
