package showrunner.device;

import java.util.List;
import java.util.Optional;
import java.util.TreeSet;

/** Finds where a control can be touched, given all that lies in it and over it. */
final class Reach {
    private static final int NARROWEST = 3;
    private static final int MOST_EDGES = 24;

    private final List<Element> obstacles;
    private final Roles roles;

    Reach(List<Element> elements, Roles roles) {
        this.roles = roles;
        this.obstacles = elements.stream()
                .filter(element -> Widgets.takesTouches(element)
                        || element.has(Node.Flag.SCROLLABLE)
                        || roles.isTouchable(element)
                        || element.id().equals(Controls.ACTION_BAR))
                // Dumps list an empty list after the content that is in fact drawn over it.
                .filter(element -> !(Widgets.isRowList(element) && element.children.isEmpty()))
                .toList();
    }

    /** Empty when no touch gets through to the control. */
    Optional<Point> touch(Element control) {
        List<Element> near = obstacles.stream()
                .filter(other -> !other.holds(control) && meet(other, control))
                .toList();
        // Older dumps order siblings by position, not by depth, so a point that nothing else claims is the safest.
        return freePoint(control.bounds, near)
                .or(() -> freePoint(
                        control.bounds,
                        near.stream().filter(other -> !control.isOver(other)).toList()));
    }

    /** Empty when the element is hidden. A see-through layer that takes touches hides nothing. */
    Optional<Point> sight(Element element) {
        return freePoint(
                element.bounds,
                obstacles.stream()
                        .filter(other -> other.isOver(element) && meet(other, element) && hides(other))
                        .toList());
    }

    private boolean hides(Element layer) {
        return roles.isBackdrop(layer)
                || !layer.children.isEmpty()
                || !layer.node.text().isEmpty();
    }

    private static boolean meet(Element one, Element other) {
        return one.bounds.intersect(other.bounds).area() > 0;
    }

    /** The centre if it is well clear, else the middle of the roomiest piece that the obstacles' edges cut out. */
    private static Optional<Point> freePoint(Bounds area, List<Element> obstacles) {
        Point centre = area.centre();
        int margin = Math.max(1, Math.min(area.width(), area.height()) / 8);
        var core = new Bounds(centre.x() - margin, centre.y() - margin, centre.x() + margin, centre.y() + margin);
        if (obstacles.stream().allMatch(other -> other.bounds.intersect(core).area() == 0)) {
            return Optional.of(centre);
        }
        var columns = new TreeSet<>(List.of(area.left(), area.right()));
        var rows = new TreeSet<>(List.of(area.top(), area.bottom()));
        obstacles.stream()
                .limit(MOST_EDGES)
                .map(other -> other.bounds.intersect(area))
                .forEach(cut -> {
                    columns.addAll(List.of(cut.left(), cut.right()));
                    rows.addAll(List.of(cut.top(), cut.bottom()));
                });
        List<Integer> xs = List.copyOf(columns);
        List<Integer> ys = List.copyOf(rows);
        Point best = null;
        long bestRoom = 0;
        for (int y = 1; y < ys.size(); y++) {
            for (int x = 1; x < xs.size(); x++) {
                var piece = new Bounds(xs.get(x - 1), ys.get(y - 1), xs.get(x), ys.get(y));
                int narrow = Math.min(piece.width(), piece.height());
                long room = narrow < NARROWEST ? 0 : narrow * piece.area();
                if (room > bestRoom && obstacles.stream().noneMatch(other -> other.bounds.contains(piece.centre()))) {
                    best = piece.centre();
                    bestRoom = room;
                }
            }
        }
        return Optional.ofNullable(best);
    }
}
