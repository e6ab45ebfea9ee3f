package showrunner.checks.display;

import java.util.List;
import java.util.stream.IntStream;
import showrunner.device.Node;
import showrunner.trace.View;
import showrunner.vision.Box;
import showrunner.vision.display.DisplayIssue;

/** Whether a screen's hierarchy has what it would take for an issue that the network saw in its pixels. */
final class Corroboration {
    /** The network takes icons for the sign of a missing picture, so a small one does not count. */
    private static final int PICTURES_ACROSS = 7;

    private Corroboration() {}

    /** With no hierarchy, nothing speaks against the issue. */
    static boolean allows(DisplayIssue issue, View view) {
        List<Node> leaves = view.screen()
                .nodes()
                .filter(node -> node.children().isEmpty() && issue.box().overlaps(DisplayElements.box(node)))
                .toList();
        int across =
                Math.min(view.screen().bounds().width(), view.screen().bounds().height());
        return !view.readable()
                || switch (issue.kind()) {
                    case MISSING_IMAGE ->
                        Math.max(issue.box().width(), issue.box().height()) >= across / PICTURES_ACROSS
                                && leaves.stream()
                                        .anyMatch(node -> node.className().contains("Image"));
                    case TEXT_OVERLAP ->
                        collide(leaves.stream()
                                .filter(node -> !node.text().isBlank())
                                .toList());
                    case OCCLUSION -> collide(leaves);
                    case NULL_VALUE, BLURRED -> true;
                };
    }

    private static boolean collide(List<Node> nodes) {
        List<Box> boxes = nodes.stream().map(DisplayElements::box).toList();
        return IntStream.range(0, boxes.size())
                .anyMatch(i -> boxes.subList(0, i).stream().anyMatch(boxes.get(i)::overlaps));
    }
}
