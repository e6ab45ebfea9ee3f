package showrunner.device.remote;

import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.device.Bounds;
import showrunner.device.Screenshot;
import showrunner.vision.Images;

/** A screenshot that can be compared with the next, tile by tile. It is decoded once at most. */
final class TiledScreenshot {
    private static final int TILES_ACROSS = 36;

    /** Room for a caret, a clock and a spinner or a progress bar together. */
    private static final double RESTLESS_SHARE = 0.025;

    /** The status bar has a life of its own. */
    private static final double STATUS_BAR_SHARE = 0.06;

    private final Screenshot screenshot;
    private int @Nullable [] tiles;

    TiledScreenshot(Screenshot screenshot) {
        this.screenshot = screenshot;
    }

    /** A caret has two states, so a picture is often one that was decoded a moment ago. */
    TiledScreenshot(Screenshot screenshot, List<TiledScreenshot> earlier) {
        this(screenshot);
        for (TiledScreenshot frame : earlier) {
            if (frame.tiles != null && Arrays.equals(frame.screenshot.png(), screenshot.png())) {
                tiles = frame.tiles;
            }
        }
    }

    Screenshot screenshot() {
        return screenshot;
    }

    /** Whether the two differ in no more than small spots. */
    boolean isLike(TiledScreenshot other) {
        return changes(other).stream().mapToLong(Bounds::area).sum()
                <= RESTLESS_SHARE * screenshot.width() * screenshot.height();
    }

    /** The tiles that differ. */
    List<Bounds> changes(TiledScreenshot other) {
        if (Arrays.equals(screenshot.png(), other.screenshot.png())) {
            return List.of();
        }
        if (screenshot.width() != other.screenshot.width() || screenshot.height() != other.screenshot.height()) {
            return List.of(new Bounds(0, 0, screenshot.width(), screenshot.height()));
        }
        int[] mine = tiles();
        int[] theirs = other.tiles();
        var changed = new ArrayList<Bounds>();
        for (int tile = columns() * (int) (TILES_ACROSS * STATUS_BAR_SHARE); tile < mine.length; tile++) {
            if (mine[tile] != theirs[tile]) {
                int left = tile % columns() * side();
                int top = tile / columns() * side();
                changed.add(new Bounds(left, top, left + side(), top + side()));
            }
        }
        return changed;
    }

    /** A hash of each tile, from every second line of pixels. */
    private int[] tiles() {
        if (tiles == null) {
            BufferedImage image = screenshot.image();
            Raster raster = (image.getType() == BufferedImage.TYPE_INT_RGB ? image : Images.opaque(image)).getRaster();
            int side = side();
            int columns = columns();
            int[] hashes = new int[columns * ((image.getHeight() + side - 1) / side)];
            int[] line = new int[image.getWidth()];
            for (int y = 0; y < image.getHeight(); y += 2) {
                raster.getDataElements(0, y, line.length, 1, line);
                for (int x = 0, tile = y / side * columns; x < line.length; tile++) {
                    int hash = hashes[tile];
                    for (int end = Math.min(line.length, x + side); x < end; x++) {
                        hash = hash * 31 + (line[x] & 0xffffff);
                    }
                    hashes[tile] = hash;
                }
            }
            tiles = hashes;
        }
        return tiles;
    }

    private int side() {
        return Math.max(2, Math.min(screenshot.width(), screenshot.height()) / TILES_ACROSS);
    }

    private int columns() {
        return (screenshot.width() + side() - 1) / side();
    }
}
