package showrunner.device;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Follows the places that took a secret and show nothing of it in the hierarchy, since the app may draw it there. */
final class DrawnSecrets {
    /** @param node as it was when the secret had just been typed */
    private record Place(String activity, Node node) {
        boolean is(Node other) {
            return other.className().equals(node.className())
                    && other.id().equals(node.id())
                    && (!node.id().isEmpty()
                            || (other.bounds().width() == node.bounds().width()
                                    && other.bounds().height() == node.bounds().height()
                                    && other.text().equals(node.text())));
        }
    }

    private final List<Point> unseen = new ArrayList<>();
    private final List<Place> places = new ArrayList<>();

    void typedAt(Point at) {
        unseen.add(at);
    }

    void forget() {
        unseen.clear();
        places.clear();
    }

    /**
     * Takes note of a screen with a hierarchy, and gives what to paint over.
     *
     * @param found where its hierarchy holds secrets
     */
    List<Bounds> covers(Screen screen, List<Bounds> found) {
        for (Point at : unseen) {
            List<Node> under =
                    screen.nodes().filter(node -> node.bounds().contains(at)).toList();
            boolean told = found.stream().anyMatch(box -> box.contains(at))
                    || under.stream().anyMatch(node -> node.has(Node.Flag.PASSWORD));
            under.stream()
                    .filter(node -> !told)
                    .min(Comparator.comparing((Node node) -> !node.has(Node.Flag.EDITABLE))
                            .thenComparing(node -> node.bounds().area()))
                    .ifPresent(node -> places.add(new Place(screen.activity(), node)));
        }
        unseen.clear();
        return places.stream()
                .filter(place -> place.activity().equals(screen.activity()))
                .flatMap(place -> screen.nodes().filter(place::is))
                .map(Node::bounds)
                .toList();
    }
}
