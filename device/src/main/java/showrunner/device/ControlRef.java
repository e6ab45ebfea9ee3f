package showrunner.device;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import showrunner.device.Control.Role;

/**
 * Names a control by what it is and not by where it was, so that it can be found again on another capture, in another
 * orientation or in another run.
 *
 * @param context the other texts of its row or card, its own included
 * @param ordinal which one it is, from 0, among the controls that nothing else tells apart
 */
public record ControlRef(Role role, String label, String id, List<String> context, int ordinal) {
    public ControlRef {
        context = List.copyOf(context);
    }

    public static ControlRef of(Control control, List<Control> controls) {
        var first = new ControlRef(control.role(), control.label(), control.id(), contextOf(control), 0);
        int ordinal = Math.max(0, first.candidates(controls).indexOf(control));
        return new ControlRef(first.role, first.label, first.id, first.context, ordinal);
    }

    /** Empty when the control is gone, also when its like is still there in another row. */
    public Optional<Control> find(List<Control> controls) {
        List<Control> candidates = candidates(controls);
        return ordinal < candidates.size() ? Optional.of(candidates.get(ordinal)) : Optional.empty();
    }

    private List<Control> candidates(List<Control> controls) {
        List<Control> kin =
                controls.stream().filter(control -> isSameKind(control.role())).toList();
        List<Control> named =
                kin.stream().filter(control -> control.label().equals(label)).toList();
        List<Control> alike = withSameId(named);
        if (alike.isEmpty()) {
            alike = withSameId(kin.stream().filter(this::isRelabelled).toList());
        }
        if (alike.isEmpty() && !label.isEmpty()) {
            // A menu's item has an id in the action bar and none in the overflow.
            alike = named.stream()
                    .filter(control -> id.isEmpty() || control.id().isEmpty())
                    .toList();
        }
        List<Control> inPlace = alike.stream()
                .filter(control -> !isInAnotherRow(control, controls))
                .toList();
        double best = inPlace.stream()
                .map(this::sharedContext)
                .max(Comparator.naturalOrder())
                .orElse(0.0);
        return inPlace.stream()
                .filter(control -> sharedContext(control) == best)
                .toList();
    }

    private List<Control> withSameId(List<Control> controls) {
        return controls.stream().filter(control -> control.id().equals(id)).toList();
    }

    /** A button becomes an item, and the reverse, when its surroundings start or stop scrolling. */
    private boolean isSameKind(Role other) {
        return other == role || (isPressed(other) && isPressed(role));
    }

    private static boolean isPressed(Role role) {
        return role == Role.BUTTON || role == Role.ITEM || role == Role.TAB;
    }

    /** A field loses its hint once it is filled, and "Inbox (3)" becomes "Inbox (4)". */
    private boolean isRelabelled(Control control) {
        if (role == Role.FIELD || role == Role.SLIDER || role == Role.LIST) {
            return !id.isEmpty() || label.isEmpty() || control.label().isEmpty();
        }
        return role != Role.ITEM && withoutCount(control.label()).equals(withoutCount(label));
    }

    private static String withoutCount(String label) {
        return label.replaceFirst(" ?\\(\\d{1,9}\\)$", "");
    }

    /** In a list, the row's first words say whose button this is; elsewhere the texts around it may change freely. */
    private boolean isInAnotherRow(Control control, List<Control> controls) {
        Optional<String> title = context.stream().filter(Wording::isWords).findFirst();
        if (title.isEmpty() || control.context().isEmpty() || contextOf(control).contains(title.get())) {
            return false;
        }
        return control.role() != Role.ITEM
                && controls.stream()
                        .anyMatch(row -> row.role() == Role.ITEM && row.bounds().contains(control.bounds()));
    }

    /** Earlier texts weigh more: a row's title says more than its date or its duration. */
    private double sharedContext(Control control) {
        List<String> other = contextOf(control);
        double shared = 0;
        for (int i = 0; i < context.size(); i++) {
            shared += other.contains(context.get(i)) ? 1.0 / (1L << Math.min(i, 40)) : 0;
        }
        return shared;
    }

    private static List<String> contextOf(Control control) {
        Stream<String> own = control.role() == Role.FIELD ? Stream.empty() : control.texts().stream();
        return Stream.concat(control.context().stream(), own)
                .filter(text -> !text.equals(control.label()))
                .distinct()
                .toList();
    }
}
