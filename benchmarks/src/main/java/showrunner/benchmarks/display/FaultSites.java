package showrunner.benchmarks.display;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import showrunner.vision.Box;
import showrunner.vision.Luma;
import showrunner.vision.display.VisibleView;

/** Finds what each view of a hierarchy really draws, so that a fault is never put where nobody could see it. */
final class FaultSites {
    private static final int INK_CONTRAST = 40;

    private final BufferedImage image;
    private final Luma luma;
    private final double dp;

    private FaultSites(BufferedImage image, double dp) {
        this.image = image;
        this.luma = Luma.of(image);
        this.dp = dp;
    }

    static List<FaultSite> in(BufferedImage image, double dp, List<VisibleView> elements) {
        var finder = new FaultSites(image, dp);
        List<FaultSite> targets = new ArrayList<>();
        for (VisibleView element : elements) {
            Box view = element.box().intersection(finder.luma.bounds());
            if (element.role() != VisibleView.Role.LIST && view.width() > 10 * dp && view.height() > 10 * dp) {
                for (FaultSite target : element.role() == VisibleView.Role.IMAGE
                        ? finder.image(view)
                        : finder.lines(view, element.text())) {
                    if (targets.stream().noneMatch(other -> other.ink().iou(target.ink()) > 0.5)) {
                        targets.add(target);
                    }
                }
            }
        }
        return targets;
    }

    private List<FaultSite> image(Box view) {
        Box outline = view.grown(2, 2).intersection(luma.bounds());
        int ground = luma.at(outline.left(), outline.top());
        Box ink = inkIn(view, ground);
        if (ink.width() < 12 * dp
                || ink.height() < 12 * dp
                || view.area() > luma.bounds().area() / 3) {
            return List.of();
        }
        boolean shape = inkShare(ink, ground) < 0.85 && ink.height() < 64 * dp && isAlone(ink, ground);
        var form = shape ? FaultSite.Form.ICON : FaultSite.Form.PICTURE;
        return List.of(
                new FaultSite(form, view, ink, colourAt(outline.left(), outline.top()), strongest(ink, ground), ""));
    }

    private List<FaultSite> lines(Box view, String text) {
        int ground = commonest(view);
        Box face = face(view, ground);
        List<FaultSite> lines = new ArrayList<>();
        int start = face.top();
        for (int y = face.top(); y <= face.bottom(); y++) {
            if (y == face.bottom() || inkShare(new Box(face.left(), y, face.right(), y + 1), ground) == 0) {
                Box ink = inkIn(new Box(face.left(), start, face.right(), y), ground);
                if (isLine(ink, ground, text)) {
                    lines.add(new FaultSite(
                            FaultSite.Form.TEXT,
                            face,
                            ink,
                            colourAt(ink.left(), ink.top() - 2),
                            strongest(ink, ground),
                            text));
                }
                start = y + 1;
            }
        }
        return lines;
    }

    private boolean isLine(Box ink, int ground, String text) {
        return ink.height() >= 7.5 * dp
                && ink.height() <= 36 * dp
                && ink.width() >= 1.6 * ink.height()
                && ink.width() <= 1.3 * ink.height() * text.length()
                && inkShare(ink, ground) > 0.1
                && inkShare(ink, ground) < 0.65
                && isAlone(ink, ground);
    }

    /** Whether the rows above and below are background. */
    private boolean isAlone(Box ink, int ground) {
        return ink.top() >= 2
                && ink.bottom() + 2 <= luma.height()
                && inkShare(new Box(ink.left(), ink.top() - 2, ink.right(), ink.top()), ground) < 0.02
                && inkShare(new Box(ink.left(), ink.bottom(), ink.right(), ink.bottom() + 2), ground) < 0.02;
    }

    /** The view without a button's margin, border and rounded corners. */
    private Box face(Box view, int ground) {
        int left = view.left();
        int right = view.right();
        while (right - left > 2 && inkShare(new Box(left, view.top(), left + 1, view.bottom()), ground) > 0.6) {
            left++;
        }
        while (right - left > 2 && inkShare(new Box(right - 1, view.top(), right, view.bottom()), ground) > 0.6) {
            right--;
        }
        return new Box(left, view.top(), right, view.bottom()).grown(left > view.left() ? (int) (-8 * dp) : 0, 0);
    }

    private int commonest(Box box) {
        int[] counts = new int[256];
        int commonest = 0;
        for (int y = box.top(); y < box.bottom(); y += 2) {
            for (int x = box.left(); x < box.right(); x += 2) {
                if (++counts[luma.at(x, y)] > counts[commonest]) {
                    commonest = luma.at(x, y);
                }
            }
        }
        return commonest;
    }

    private double inkShare(Box box, int ground) {
        int count = 0;
        for (int y = box.top(); y < box.bottom(); y++) {
            for (int x = box.left(); x < box.right(); x++) {
                count += Math.abs(luma.at(x, y) - ground) > INK_CONTRAST ? 1 : 0;
            }
        }
        return (double) count / Math.max(1, box.area());
    }

    private Box inkIn(Box box, int ground) {
        var ink = new Box(box.right(), box.bottom(), box.left(), box.top());
        for (int y = box.top(); y < box.bottom(); y++) {
            for (int x = box.left(); x < box.right(); x++) {
                if (Math.abs(luma.at(x, y) - ground) > INK_CONTRAST) {
                    ink = ink.union(new Box(x, y, x + 1, y + 1));
                }
            }
        }
        return ink;
    }

    private Color strongest(Box ink, int ground) {
        int best = -1;
        int rgb = 0;
        for (int y = ink.top(); y < ink.bottom(); y++) {
            for (int x = ink.left(); x < ink.right(); x++) {
                if (Math.abs(luma.at(x, y) - ground) > best) {
                    best = Math.abs(luma.at(x, y) - ground);
                    rgb = image.getRGB(x, y);
                }
            }
        }
        return new Color(rgb);
    }

    private Color colourAt(int x, int y) {
        return new Color(image.getRGB(x, y));
    }
}
