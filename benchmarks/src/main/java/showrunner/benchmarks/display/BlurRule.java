package showrunner.benchmarks.display;

import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import showrunner.vision.Box;
import showrunner.vision.display.IssueKind;

/** Blurs a line of text, a band of the screen, or all of it. The fault is the blurred content. */
record BlurRule(Dice dice) implements Rule {
    @Override
    public Optional<DrawnFault> draw(Sheet sheet) {
        return sheet.pick(dice, target -> target.form() == FaultSite.Form.TEXT)
                .flatMap(target -> blurAround(sheet, target.ink()));
    }

    /** The whole screen is the fault. */
    DrawnFault drawEverywhere(Sheet sheet) {
        blur(sheet, sheet.bounds());
        return new DrawnFault(IssueKind.BLURRED, sheet.bounds());
    }

    private Optional<DrawnFault> blurAround(Sheet sheet, Box line) {
        int margin = (int) (4 * sheet.dp);
        Box band = dice.chance(0.5)
                ? line
                : new Box(
                        0,
                        line.top(),
                        sheet.image.getWidth(),
                        line.bottom() + (int) (dice.between(10, 130) * sheet.dp));
        List<Box> inside = sheet.targets.stream()
                .map(FaultSite::ink)
                .filter(band.grown(0, margin)::overlaps)
                .toList();
        Box content = inside.stream().reduce(line, Box::union);
        Box area = content.grown(margin, margin).intersection(sheet.bounds());
        if (content.height() > 220 * sheet.dp || content.width() < 40 * sheet.dp || !sheet.claim(area)) {
            return Optional.empty();
        }
        blur(sheet, area);
        return Optional.of(new DrawnFault(
                IssueKind.BLURRED, content.grown(margin / 2, margin / 2).intersection(sheet.bounds())));
    }

    /** Halves the picture down to a coarse one and enlarges that again, as a low-resolution buffer would be. */
    private void blur(Sheet sheet, Box area) {
        double coarseness = dice.between(2.8, 7) * sheet.dp;
        int width = (int) Math.max(2, area.width() / coarseness);
        int height = (int) Math.max(2, area.height() / coarseness);
        BufferedImage part = sheet.image.getSubimage(area.left(), area.top(), area.width(), area.height());
        if (dice.chance(0.6)) {
            part = smoothed(
                    resized(part, area.width(), area.height()), (int) Math.max(1, Math.round(coarseness / 2.4)));
        } else {
            while (part.getWidth() > width || part.getHeight() > height) {
                part = resized(part, Math.max(width, part.getWidth() / 2), Math.max(height, part.getHeight() / 2));
            }
        }
        sheet.pen.drawImage(part, area.left(), area.top(), area.width(), area.height(), null);
    }

    /** Three box filters each way come close to a Gaussian. */
    private static BufferedImage smoothed(BufferedImage image, int radius) {
        int width = image.getWidth();
        int height = image.getHeight();
        int[] pixels = (int[]) image.getRaster().getDataElements(0, 0, width, height, null);
        for (int pass = 0; pass < 3; pass++) {
            pixels = averagedAndTransposed(averagedAndTransposed(pixels, width, height, radius), height, width, radius);
        }
        image.getRaster().setDataElements(0, 0, width, height, pixels);
        return image;
    }

    private static int[] averagedAndTransposed(int[] pixels, int width, int height, int radius) {
        int[] result = new int[pixels.length];
        int count = 2 * radius + 1;
        for (int y = 0; y < height; y++) {
            for (int shift = 0; shift < 24; shift += 8) {
                int sum = 0;
                for (int x = -count; x < width; x++) {
                    sum += pixels[y * width + Math.max(0, Math.min(width - 1, x + radius))] >> shift & 255;
                    if (x >= 0) {
                        sum -= pixels[y * width + Math.max(0, x - radius - 1)] >> shift & 255;
                        result[x * height + y] |= (sum + radius) / count << shift;
                    }
                }
            }
        }
        return result;
    }

    private static BufferedImage resized(BufferedImage image, int width, int height) {
        var resized = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        var pen = resized.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        pen.drawImage(image, 0, 0, width, height, null);
        return resized;
    }
}
