package showrunner.device;

import static showrunner.device.Node.Flag.CHECKABLE;
import static showrunner.device.Node.Flag.CLICKABLE;
import static showrunner.device.Node.Flag.EDITABLE;
import static showrunner.device.Node.Flag.LONG_CLICKABLE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import showrunner.device.Control.Role;

/** Decides which elements of a screen are controls, and which are only parts of one. */
final class Roles {
    private final Bounds screen;
    private final Map<Element, Role> roles = new HashMap<>();
    private final Map<Element, Element> owners = new HashMap<>();
    private final Map<Element, List<Element>> parts = new HashMap<>();

    Roles(List<Element> elements, Bounds screen) {
        this.screen = screen;
        elements.forEach(this::place);
    }

    /** Null for a part of a control, and for mere layout. */
    @Nullable
    Role of(Element element) {
        Role role = roles.get(element);
        if ((role == Role.BUTTON || role == Role.ITEM) && toggleIn(element) != null) {
            return Role.TOGGLE;
        }
        return role;
    }

    boolean isTouchable(Element element) {
        Role role = roles.get(element);
        return role != null && role.touchable();
    }

    /** The element and those below it that are no controls of their own. */
    List<Element> parts(Element control) {
        return parts.getOrDefault(control, List.of(control));
    }

    /** The part that shows whether the control is on, as the switch does in a row of settings. */
    @Nullable
    Element toggleIn(Element control) {
        return parts(control).stream()
                .filter(part -> part.has(CHECKABLE) && !Widgets.isDropDown(control))
                .findFirst()
                .orElse(null);
    }

    /** So large that what it holds reads as the screen's content, not as its label. */
    boolean isBackdrop(Element element) {
        return element.bounds.area() > screen.area() * 0.45
                && !element.has(EDITABLE)
                && !(element.parent != null && Widgets.isAdapterView(element.parent));
    }

    private void place(Element element) {
        Element owner = element.parent == null ? null : owners.get(element.parent);
        Role role = interactiveRole(element, owner);
        if (role != null) {
            roles.put(element, role);
            if (role.touchable() && !isBackdrop(element)) {
                owners.put(element, element);
                parts.put(element, new ArrayList<>(List.of(element)));
            } else if (owner != null && !Widgets.isRowList(element)) {
                owners.put(element, owner);
            }
        } else if (Widgets.isProgress(element)) {
            roles.put(element, Role.PROGRESS);
        } else if (owner != null) {
            owners.put(element, owner);
            parts(owner).add(element);
        } else if (Widgets.isImage(element)) {
            roles.put(element, Role.IMAGE);
        } else if (!Wording.of(element).isEmpty()) {
            roles.put(element, Role.TEXT);
        }
    }

    private @Nullable Role interactiveRole(Element element, @Nullable Element owner) {
        if (element.has(EDITABLE)) {
            return Role.FIELD;
        }
        if (Widgets.isSlider(element)) {
            return Role.SLIDER;
        }
        if (Widgets.isList(element)) {
            return Role.LIST;
        }
        if (Widgets.isTab(element)) {
            return Role.TAB;
        }
        boolean clickable = element.has(CLICKABLE) || element.has(LONG_CLICKABLE);
        if (element.has(CHECKABLE) && (clickable || owner == null)) {
            return Role.TOGGLE;
        }
        if (element.parent != null && Widgets.isAdapterView(element.parent)) {
            boolean divider = !clickable
                    && element.children.isEmpty()
                    && Wording.of(element).isEmpty();
            return divider ? null : Role.ITEM;
        }
        if (!clickable) {
            return owner == null && element.type.endsWith("Button") ? Role.BUTTON : null;
        }
        if (isBackdrop(element) && element.tree().stream().skip(1).anyMatch(Widgets::takesTouches)) {
            // Clickable only so that touches do not fall through it.
            return null;
        }
        return isRow(element) ? Role.ITEM : Role.BUTTON;
    }

    /** Whether the element fills a row of a list, however many wrappers lie between the two. */
    private static boolean isRow(Element element) {
        if (element.type.endsWith("Button") || Widgets.isDropDown(element)) {
            return false;
        }
        Element row = element;
        while (row.parent != null && !Widgets.isList(row.parent)) {
            row = row.parent;
        }
        if (row.parent == null || element.bounds.area() < row.bounds.area() * 0.6) {
            return false;
        }
        boolean marksItselfAsButton = element.children.stream().anyMatch(child -> child.type.equals("Button"));
        return Widgets.isRowList(row.parent) || (row.parent.children.size() > 1 && !marksItselfAsButton);
    }
}
