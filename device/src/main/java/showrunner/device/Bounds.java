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

    /** The point that lies this share of the way from the centre to that side. */
    public Point towards(Direction side, double share) {
        Point centre = centre();
        int dx = (int) (width() * share / 2);
        int dy = (int) (height() * share / 2);
        return switch (side) {
            case UP -> new Point(centre.x(), centre.y() - dy);
            case DOWN -> new Point(centre.x(), centre.y() + dy);
            case LEFT -> new Point(centre.x() - dx, centre.y());
            case RIGHT -> new Point(centre.x() + dx, centre.y());
        };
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
