package showrunner.vision;

/** A rectangle of pixels. {@code right} and {@code bottom} lie just outside it. */
public record Box(int left, int top, int right, int bottom) {
    public static Box at(double left, double top, double width, double height) {
        return new Box((int) Math.round(left), (int) Math.round(top), (int) Math.round(left + width), (int)
                Math.round(top + height));
    }

    public int width() {
        return Math.max(0, right - left);
    }

    public int height() {
        return Math.max(0, bottom - top);
    }

    public long area() {
        return (long) width() * height();
    }

    public int centreX() {
        return (left + right) / 2;
    }

    public int centreY() {
        return (top + bottom) / 2;
    }

    /** The common part, whose area is 0 when there is none. */
    public Box intersection(Box other) {
        return new Box(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }

    /** The smallest box around both. */
    public Box union(Box other) {
        return new Box(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    public boolean overlaps(Box other) {
        return intersection(other).area() > 0;
    }

    /** Intersection over union, from 0 to 1. */
    public double iou(Box other) {
        long common = intersection(other).area();
        return common == 0 ? 0 : (double) common / (area() + other.area() - common);
    }

    /** The share of this box that lies in the other, from 0 to 1. */
    public double shareIn(Box other) {
        return area() == 0 ? 0 : (double) intersection(other).area() / area();
    }

    /** Moves each side outwards, or inwards for a negative amount. */
    public Box grown(int sideways, int upAndDown) {
        return new Box(left - sideways, top - upAndDown, right + sideways, bottom + upAndDown);
    }

    public Box scaled(double factor) {
        return at(left * factor, top * factor, width() * factor, height() * factor);
    }
}
