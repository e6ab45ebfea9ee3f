package showrunner.vision.display;

import java.util.ArrayList;
import java.util.List;
import showrunner.vision.Box;
import showrunner.vision.Luma;

/** Weighs what the pixels suggest against what the hierarchy says. The factors are set by judgement, not fitted. */
final class HierarchyEvidence {
    private static final double CONFIRMED = 6;
    private static final double DOUBTFUL = 0.08;
    private static final double CONTRADICTED = 0;

    private final Luma screen;
    private final List<VisibleView> elements;

    HierarchyEvidence(Luma screen, List<VisibleView> elements) {
        this.screen = screen;
        this.elements = elements;
    }

    List<DisplayIssue> sharpen(List<DisplayIssue> seen) {
        if (elements.stream().noneMatch(VisibleView::isWriting)) {
            // A game or a canvas: the hierarchy knows nothing of what is drawn.
            return seen;
        }
        List<DisplayIssue> issues = new ArrayList<>(printedNulls(seen));
        for (DisplayIssue issue : seen) {
            issues.add(issue.weighed(factor(issue)));
        }
        return issues;
    }

    private double factor(DisplayIssue issue) {
        List<VisibleView> texts =
                at(issue.box()).stream().filter(VisibleView::isWriting).toList();
        boolean image = at(issue.box()).stream().anyMatch(element -> element.role() == VisibleView.Role.IMAGE);
        return switch (issue.kind()) {
            case OCCLUSION -> atEdgeOfList(issue.box()) ? CONTRADICTED : texts.isEmpty() ? DOUBTFUL : 1;
            case TEXT_OVERLAP ->
                texts.isEmpty()
                        ? DOUBTFUL * DOUBTFUL
                        : texts.stream().map(VisibleView::box).distinct().count() > 1
                                ? CONFIRMED
                                : texts.size() > 1 ? 1 : DOUBTFUL;
            case MISSING_IMAGE -> image ? 1 : DOUBTFUL;
            // Where the hierarchy has the text, it has the last word.
            case NULL_VALUE -> texts.isEmpty() ? DOUBTFUL : CONTRADICTED;
            case BLURRED -> texts.isEmpty() ? DOUBTFUL * DOUBTFUL : 1;
        };
    }

    private List<DisplayIssue> printedNulls(List<DisplayIssue> seen) {
        List<DisplayIssue> nulls = new ArrayList<>();
        for (VisibleView element : elements) {
            Box view = element.box().intersection(screen.bounds());
            double confidence = element.role() == VisibleView.Role.TEXT ? NullTexts.confidence(element.text()) : 0;
            if (confidence > 0
                    && drawsSomething(view)
                    && nulls.stream().noneMatch(other -> other.box().shareIn(view) > 0.9)) {
                Box word = seen.stream()
                        .filter(issue -> issue.kind() == IssueKind.NULL_VALUE
                                && issue.box().shareIn(view) > 0.5)
                        .map(DisplayIssue::box)
                        .findFirst()
                        .orElse(view);
                nulls.add(new DisplayIssue(IssueKind.NULL_VALUE, word, confidence));
            }
        }
        return nulls;
    }

    private List<VisibleView> at(Box box) {
        return elements.stream()
                .filter(element ->
                        box.shareIn(element.box()) > 0.3 || element.box().shareIn(box) > 0.5)
                .toList();
    }

    private boolean atEdgeOfList(Box box) {
        Box near = box.grown(0, box.height() / 4);
        return elements.stream()
                .filter(element -> element.role() == VisibleView.Role.LIST)
                .map(VisibleView::box)
                .filter(near::overlaps)
                .anyMatch(list -> near.top() < list.top() || near.bottom() > list.bottom());
    }

    private boolean drawsSomething(Box view) {
        for (int y = view.top(); y < view.bottom(); y++) {
            for (int x = view.left() + 1; x < view.right(); x++) {
                if (Math.abs(screen.at(x, y) - screen.at(x - 1, y)) > 16) {
                    return true;
                }
            }
        }
        return false;
    }
}
