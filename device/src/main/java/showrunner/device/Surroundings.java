package showrunner.device;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Finds the words around a control: the caption beside it, and the row or card that it stands in. */
final class Surroundings {
    private static final int MOST_CONTEXT = 8;

    private final List<Element> captions;
    private final Roles roles;
    private final int longSide;

    /** @param shown the elements that nothing covers */
    Surroundings(List<Element> shown, Roles roles, Bounds screen) {
        this.roles = roles;
        this.longSide = Math.max(screen.width(), screen.height());
        this.captions = shown.stream()
                .filter(element -> !Widgets.takesTouches(element) && !Widgets.isImage(element))
                .filter(element -> element.children.isEmpty())
                .filter(element -> Wording.of(element).stream().anyMatch(Wording::isWords))
                .toList();
    }

    /** The text that names a field, a switch or a slider: on its line if there is one, else just above it. */
    Optional<String> caption(Element control) {
        return captions.stream()
                .filter(text -> !control.holds(text) && !belongsToAnother(text, control))
                // An icon beside a control has words of its own.
                .filter(text -> !text.node.text().isBlank() || text.bounds.width() > text.bounds.height())
                .filter(text -> distance(text, control) < Integer.MAX_VALUE)
                .min(Comparator.comparingInt(text -> distance(text, control)))
                .map(text -> Wording.of(text).get(0));
    }

    /** The texts under a see-through layer that takes a card's touches. */
    List<String> beneath(Element layer) {
        return Wording.of(captions.stream()
                .filter(text -> layer.bounds.contains(text.bounds) && !belongsToAnother(text, layer))
                .toList());
    }

    List<String> context(Element control) {
        List<String> nearest = List.of();
        for (Element around = control.parent; around != null; around = around.parent) {
            if (Widgets.isList(around) || around.bounds.height() > longSide * 0.4) {
                break;
            }
            List<Element> others = around.tree().stream()
                    .filter(other -> !control.holds(other))
                    .toList();
            List<String> texts = Wording.of(others.stream()
                    .filter(other -> !other.has(Node.Flag.EDITABLE))
                    .toList());
            boolean row = roles.isTouchable(around) || (around.parent != null && Widgets.isRowList(around.parent));
            if (row && !texts.isEmpty()) {
                return first(texts);
            }
            boolean hasPlainText = others.stream().anyMatch(captions::contains);
            if (nearest.isEmpty() && hasPlainText) {
                nearest = first(texts);
            }
        }
        return nearest;
    }

    private static List<String> first(List<String> texts) {
        return texts.subList(0, Math.min(MOST_CONTEXT, texts.size()));
    }

    private boolean belongsToAnother(Element text, Element control) {
        return text.ancestors()
                .anyMatch(around -> roles.isTouchable(around) && !roles.isBackdrop(around) && !around.holds(control));
    }

    private int distance(Element caption, Element control) {
        Bounds text = caption.bounds;
        Bounds box = control.bounds;
        boolean sameLine = Math.min(text.bottom(), box.bottom()) - Math.max(text.top(), box.top())
                >= Math.min(text.height(), box.height()) / 4;
        if (sameLine && text.left() < box.centre().x()) {
            // Of a title and its summary, the upper one is the name.
            return text.top() - longSide * 2 + Math.max(0, box.left() - text.right()) / 64;
        }
        if (sameLine && control.has(Node.Flag.CHECKABLE)) {
            return text.left() - box.right() - longSide;
        }
        int gap = box.top() - text.bottom();
        boolean above = gap > -text.height() / 2
                && gap < longSide / 36
                && text.left() < box.right()
                && text.right() > box.left()
                && caption.ancestors().noneMatch(Surroundings::isTitleBar);
        return above ? gap + Math.abs(text.left() - box.left()) / 8 : Integer.MAX_VALUE;
    }

    static boolean isTitleBar(Element element) {
        String name = (element.type + ' ' + element.id()).toLowerCase(Locale.ROOT);
        return (name.contains("toolbar") || name.endsWith(" action_bar") || name.endsWith(" app_bar"))
                && element.bounds.height() < element.bounds.width() / 2;
    }
}
