package showrunner.device;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import showrunner.device.Control.Role;
import showrunner.device.Node.Flag;

/** Reads a hierarchy as its user would: not as nested layouts, but as things to touch and things to read. */
public final class Controls {
    /** The id of a window's own bar, which takes every touch without saying so. An app may lay its content out under it. */
    public static final String ACTION_BAR = "action_bar_container";

    private final List<Element> elements;
    private final Roles roles;
    private final Reach reach;
    private final Surroundings surroundings;

    private Controls(Screen screen) {
        elements = Element.of(screen);
        roles = new Roles(elements, screen.bounds());
        reach = new Reach(elements, roles);
        surroundings = new Surroundings(
                elements.stream()
                        .filter(element -> element.children.isEmpty()
                                && reach.sight(element).isPresent())
                        .toList(),
                roles,
                screen.bounds());
    }

    /** All that a user can touch or read and that nothing covers, in reading order. Disabled controls are included. */
    public static List<Control> of(Screen screen) {
        return new Controls(screen).read();
    }

    /** Whether a dialog, a menu, a sheet or a drawer is in front of the screen's own content. */
    public static boolean overlay(Screen screen) {
        return Overlays.inFront(screen);
    }

    /** The control that a touch at this point reaches, if any. */
    public static Optional<Control> at(List<Control> controls, Point point) {
        return controls.stream()
                .filter(control ->
                        control.role().touchable() && control.bounds().contains(point))
                .min(Comparator.comparing((Control control) -> !control.touch().equals(point))
                        .thenComparingLong(control -> control.bounds().area()));
    }

    private List<Control> read() {
        var controls = new ArrayList<Control>();
        for (Element element : inReadingOrder()) {
            Role role = roles.of(element);
            if (role != null) {
                (role.touchable() ? reach.touch(element) : reach.sight(element))
                        .ifPresent(touch -> controls.add(describe(controls.size(), element, role, touch)));
            }
        }
        return List.copyOf(controls);
    }

    /** Top to bottom, and left to right among those that begin on one line; a container before what it holds. */
    private List<Element> inReadingOrder() {
        List<Element> byTop = elements.stream()
                .filter(element -> roles.of(element) != null)
                .sorted(Comparator.comparingInt(element -> element.bounds.top()))
                .toList();
        var ordered = new ArrayList<Element>();
        for (int start = 0, end; start < byTop.size(); start = end) {
            int lineEnd = byTop.get(start).bounds.centre().y();
            for (end = start + 1; end < byTop.size() && byTop.get(end).bounds.top() < lineEnd; end++) {
                lineEnd = Math.min(lineEnd, byTop.get(end).bounds.centre().y());
            }
            byTop.subList(start, end).stream()
                    .sorted(Comparator.comparingInt(element -> element.bounds.left()))
                    .forEach(ordered::add);
        }
        return ordered;
    }

    private Control describe(int index, Element element, Role role, Point touch) {
        List<Element> parts = roles.parts(element);
        List<String> texts = Wording.of(parts);
        String label = role == Role.FIELD ? fieldLabel(element, parts) : Wording.label(parts);
        List<String> context = surroundings.context(element);
        boolean dropDown = Widgets.isDropDown(element);
        if (role == Role.SLIDER || (role == Role.TOGGLE && isOnlyAState(label))) {
            label = element.node.description().isBlank()
                    ? surroundings.caption(element).orElse(label)
                    : Wording.clean(element.node.description());
        } else if (label.isEmpty() && role.touchable() && role != Role.FIELD) {
            texts = roles.isBackdrop(element) ? List.of() : surroundings.beneath(element);
            label = texts.isEmpty() ? Wording.clean(element.node.hint()) : texts.get(0);
        } else if (dropDown) {
            context = Stream.concat(surroundings.caption(element).stream(), context.stream())
                    .distinct()
                    .toList();
        }
        String value =
                role == Role.FIELD || role == Role.SLIDER ? Wording.text(element) : dropDown ? choice(parts) : "";
        return new Control(
                index, role, label, element.id(), value, texts, context, element.bounds, touch, flags(element, role));
    }

    private String fieldLabel(Element field, List<Element> parts) {
        Stream<String> wrapperHints = field.ancestors().limit(2).map(wrapper -> wrapper.node.hint());
        return Stream.of(
                        Stream.of(field.node.hint(), field.node.description()),
                        wrapperHints,
                        parts.stream().skip(1).map(Wording::text))
                .flatMap(names -> names)
                .map(Wording::clean)
                .filter(name -> !name.isEmpty())
                .findFirst()
                .or(() -> surroundings.caption(field))
                .orElse("");
    }

    private static String choice(List<Element> parts) {
        return parts.stream()
                .map(Wording::text)
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
    }

    private static boolean isOnlyAState(String label) {
        return label.isEmpty() || label.equalsIgnoreCase("on") || label.equalsIgnoreCase("off");
    }

    private Set<Flag> flags(Element element, Role role) {
        Set<Flag> flags = new HashSet<>(element.node.flags());
        Element toggle = role == Role.TOGGLE ? roles.toggleIn(element) : null;
        if (toggle != null) {
            EnumSet.of(Flag.CHECKABLE, Flag.CHECKED).stream()
                    .filter(toggle::has)
                    .forEach(flags::add);
        }
        if (element.parent != null && Widgets.isAdapterView(element.parent) && role.touchable()) {
            flags.add(Flag.CLICKABLE);
            if (element.parent.has(Flag.LONG_CLICKABLE)) {
                flags.add(Flag.LONG_CLICKABLE);
            }
        }
        return flags;
    }
}
