package showrunner.vision.display;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import showrunner.vision.Box;
import showrunner.vision.Luma;

/** Turns the network's patches into one mark for each issue. */
final class Marks {
    /** More than this is noise, and joining them would take long. */
    private static final int MOST_PATCHES = 200;

    private Marks() {}

    static List<Mark> of(IssueKind kind, ScoreMap scores, Luma picture) {
        List<Mark> patches = scores.marks().stream()
                .sorted((a, b) -> Double.compare(b.strength(), a.strength()))
                .limit(MOST_PATCHES)
                .toList();
        return switch (kind) {
            case OCCLUSION ->
                joined(patches, Marks::onOneLine).stream()
                        .filter(mark -> !ListEdges.cut(picture, mark.box()))
                        .toList();
            // Letters that touch a bar of another colour look as crowded as two texts.
            case TEXT_OVERLAP ->
                joined(patches, Marks::onOneLine).stream()
                        .filter(mark -> !ListEdges.cut(picture, mark.box().grown(0, 1)))
                        .toList();
            case MISSING_IMAGE ->
                joined(patches, (a, b) -> a.grown(2, 2).overlaps(b)).stream()
                        .map(mark -> mark.movedTo(PlaceholderTile.around(picture, mark.box())))
                        .toList();
            case NULL_VALUE -> patches;
            case BLURRED ->
                joined(
                        patches,
                        (a, b) -> a.grown(picture.width(), 60).overlaps(b)
                                && Sharpness.isMostlySoft(picture, a.union(b)));
        };
    }

    private static boolean onOneLine(Box a, Box b) {
        int height = Math.min(a.height(), b.height());
        return a.grown(2 * height, 0).intersection(b).area() > 0
                && a.intersection(b).height() > height / 2;
    }

    private static List<Mark> joined(List<Mark> patches, BiPredicate<Box, Box> together) {
        List<Mark> marks = new ArrayList<>();
        for (Mark patch : patches) {
            Mark grown = patch;
            for (int i = marks.size() - 1; i >= 0; i--) {
                if (together.test(grown.box(), marks.get(i).box())) {
                    grown = grown.joined(marks.remove(i));
                    i = marks.size();
                }
            }
            marks.add(grown);
        }
        return marks;
    }
}
