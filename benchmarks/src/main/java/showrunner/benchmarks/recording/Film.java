package showrunner.benchmarks.recording;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;

/**
 * Makes screenshots into a GIF like those of bug reports: smaller, with slides and fades, pauses of uneven length and a
 * dithered palette, and at times with borders, dropped frames or a moving banner. ffmpeg encodes it.
 */
final class Film {
    private static final int TRANSITION_FRAMES = 2;

    private final Random random;
    private final int width;
    private final int border;
    private final int rate;
    private final boolean banner;
    private int frames;

    Film(Random random) {
        this.random = random;
        width = 270 + 2 * random.nextInt(106);
        border = random.nextInt(3) == 0 ? 10 + random.nextInt(60) : 0;
        rate = 6 + random.nextInt(7);
        banner = random.nextInt(5) == 0;
    }

    /** Each screen rests for 0.7 to 1.8 s. A third of the films keep only the frames that differ. */
    void write(List<BufferedImage> screens, Path gif) throws IOException {
        write(
                screens,
                screen -> (int) Math.ceil(rate * (0.7 + 1.1 * random.nextDouble())),
                random.nextInt(3) == 0,
                gif);
    }

    /** Each screen takes the same number of frames, and none is dropped. */
    void write(List<BufferedImage> screens, int framesEach, Path gif) throws IOException {
        write(screens, screen -> framesEach - (screen == 0 ? 0 : TRANSITION_FRAMES), false, gif);
    }

    private void write(List<BufferedImage> screens, IntUnaryOperator rest, boolean drop, Path gif) throws IOException {
        int height = width * screens.get(0).getHeight() / screens.get(0).getWidth();
        var frame = new BufferedImage(width + 2 * border, height + border / 2, BufferedImage.TYPE_3BYTE_BGR);
        String filters =
                (drop ? "mpdecimate," : "") + "split[a][b];[a]palettegen=max_colors=" + (64 << random.nextInt(3))
                        + "[p];[b][p]paletteuse=dither=" + (random.nextBoolean() ? "bayer" : "sierra2_4a");
        Process ffmpeg = new ProcessBuilder(
                        "ffmpeg",
                        "-v",
                        "error",
                        "-y",
                        "-f",
                        "rawvideo",
                        "-pix_fmt",
                        "bgr24",
                        "-s",
                        frame.getWidth() + "x" + frame.getHeight(),
                        "-r",
                        Integer.toString(rate),
                        "-i",
                        "-",
                        "-filter_complex",
                        filters,
                        "-fps_mode",
                        "vfr",
                        gif.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (OutputStream output = ffmpeg.getOutputStream()) {
            BufferedImage before = null;
            for (int screen = 0; screen < screens.size(); screen++) {
                BufferedImage now = reduced(screens.get(screen), height);
                boolean slides = random.nextBoolean();
                for (int step = 1; before != null && step <= TRANSITION_FRAMES; step++) {
                    output.write(draw(frame, before, now, (float) step / (TRANSITION_FRAMES + 1), slides));
                }
                for (int left = rest.applyAsInt(screen); left > 0; left--) {
                    output.write(draw(frame, now, now, 1, slides));
                }
                before = now;
            }
        }
        if (ffmpeg.onExit().join().exitValue() != 0) {
            throw new IOException("ffmpeg could not write " + gif);
        }
    }

    private BufferedImage reduced(BufferedImage screen, int height) {
        var small = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        small.createGraphics()
                .drawImage(screen.getScaledInstance(width, height, Image.SCALE_AREA_AVERAGING), 0, 0, null);
        return small;
    }

    private byte[] draw(
            BufferedImage frame, BufferedImage leaving, BufferedImage coming, float progress, boolean slides) {
        Graphics2D pen = frame.createGraphics();
        pen.translate(border, border / 4);
        pen.clipRect(0, 0, width, coming.getHeight());
        pen.drawImage(leaving, 0, 0, null);
        pen.setComposite(AlphaComposite.SrcOver.derive(slides ? 1 : progress));
        pen.drawImage(coming, slides ? (int) (width * (1 - progress)) : 0, 0, null);
        pen.setComposite(AlphaComposite.SrcOver);
        for (int stripe = -1; banner && stripe < 8; stripe++) {
            pen.setColor(Color.getHSBColor(stripe / 3f, 0.8f, stripe % 2 == 0 ? 1 : 0.4f));
            pen.fillRect(
                    stripe * width / 8 + frames * 13 % (width / 8),
                    coming.getHeight() * 86 / 100,
                    width / 8 + 1,
                    coming.getHeight() * 8 / 100);
        }
        pen.dispose();
        frames++;
        return ((DataBufferByte) frame.getRaster().getDataBuffer()).getData();
    }
}
