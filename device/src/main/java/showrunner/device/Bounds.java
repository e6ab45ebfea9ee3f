package showrunner.device;

/** A rectangle in screenshot pixels; right and bottom lie just outside it. */
public record Bounds(int left, int top, int right, int bottom) {
    public int width() {
        return Math.max(0, right - left);
    }

    public int height() {
        return Math.max(0, bottom - top);
    }

    public long area() {
        return (long) width() * height();
    }

    public Point centre() {
        return new Point((left + right) / 2, (top + bottom) / 2);
    }

    public boolean contains(Point point) {
        return point.x() >= left && point.x() < right && point.y() >= top && point.y() < bottom;
    }

    public boolean contains(Bounds other) {
        return other.left >= left && other.top >= top && other.right <= right && other.bottom <= bottom;
    }

    /** The part that both cover, which has no area when they do not meet. */
    public Bounds intersect(Bounds other) {
        return new Bounds(
                Math.max(left, other.left),
                Math.max(top, other.top),
                Math.min(right, other.right),
                Math.min(bottom, other.bottom));
    }
}
