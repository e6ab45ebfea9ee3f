package showrunner.trace;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import showrunner.device.Control;
import showrunner.device.Controls;
import showrunner.device.Node;
import showrunner.device.Point;
import showrunner.device.Screen;
import showrunner.device.ScreenIdentity;
import showrunner.device.Screenshot;
import showrunner.language.Words;

/**
 * A screen as the agents read it.
 *
 * @param overlay whether a dialog or a menu is in front
 */
public record View(Screen screen, List<Control> controls, ScreenIdentity identity, boolean overlay) {
    public static View of(Screen screen) {
        return new View(screen, Controls.of(screen), ScreenIdentity.of(screen), Controls.overlay(screen));
    }

    public static boolean touchable(Control control) {
        return control.role().touchable();
    }

    public String id() {
        return identity.id();
    }

    public String name() {
        return identity.name();
    }

    /** Whether there is a hierarchy to read, and not only a picture. */
    public boolean readable() {
        return !screen.windows().isEmpty();
    }

    public Stream<Control> withRole(Control.Role role) {
        return controls.stream().filter(control -> control.role() == role);
    }

    /** What a user can act on now. */
    public Stream<Control> usable() {
        return controls.stream().filter(control -> touchable(control) && control.has(Node.Flag.ENABLED));
    }

    /** The fields that can be typed into. */
    public List<Control> fields() {
        return usable().filter(control -> control.role() == Control.Role.FIELD).toList();
    }

    /** The control that a touch at this point reaches: the smallest that takes touches, else the smallest text. */
    public Optional<Control> at(Point point) {
        return controls.stream()
                .filter(control ->
                        control.role() != Control.Role.LIST && control.bounds().contains(point))
                .min(Comparator.comparing((Control control) -> !touchable(control))
                        .thenComparing(control -> control.bounds().area()));
    }

    /** The row that a control is or lies in. */
    public Optional<Control> rowOf(Control control) {
        return withRole(Control.Role.ITEM)
                .filter(row -> row.bounds().contains(control.bounds()))
                .findFirst();
    }

    /** A list's rows without its header, which is known by being much taller than the rows below it. */
    public List<Control> rows() {
        List<Control> rows = withRole(Control.Role.ITEM).toList();
        boolean header = rows.size() > 2
                && rows.get(0).bounds().height() > 2 * rows.get(1).bounds().height();
        return header ? rows.subList(1, rows.size()) : rows;
    }

    /** The largest thing that scrolls. */
    public Optional<Control> mainList() {
        return withRole(Control.Role.LIST)
                .max(Comparator.comparing(list -> list.bounds().area()));
    }

    /** Every text, description and field content on the screen, in order. */
    public List<String> texts() {
        return screen.nodes()
                .flatMap(node -> Stream.of(node.text(), node.description()))
                .filter(text -> !text.isBlank())
                .toList();
    }

    public boolean shows(String phrase) {
        return texts().stream().anyMatch(text -> Words.holds(text, phrase));
    }

    /** Equal for two views that show the same things in the same states. */
    public List<String> content() {
        return screen.nodes()
                .map(node -> String.join("|", node.className(), node.text(), node.description())
                        + node.bounds()
                        + node.has(Node.Flag.CHECKED)
                        + node.has(Node.Flag.SELECTED)
                        + node.has(Node.Flag.ENABLED))
                .toList();
    }

    /** The spinner that is showing, if any. A bar of progress is wide, and may rightly stay. */
    public Optional<Control> spinner() {
        return withRole(Control.Role.PROGRESS)
                .filter(progress ->
                        progress.bounds().width() < 2 * progress.bounds().height())
                .findFirst();
    }

    /** Whether a list's rows reach its edge, so that more may lie out of sight. */
    public boolean overflows() {
        return screen.nodes()
                .filter(node -> node.has(Node.Flag.SCROLLABLE))
                .anyMatch(list -> list.children().stream()
                        .anyMatch(row -> row.bounds().bottom()
                                >= list.bounds().bottom() - list.bounds().height() / 8));
    }

    /** False once it has faded. */
    public boolean pictured() {
        return screen.screenshot().png().length > 0;
    }

    /** The same view without its picture, for long histories. */
    View faded() {
        var size = new Screenshot(
                new byte[0], screen.screenshot().width(), screen.screenshot().height());
        return new View(
                new Screen(size, screen.windows(), screen.app(), screen.activity()), controls, identity, overlay);
    }

    /** The heading of the list's section that a control stands in, if that is in sight. */
    public Optional<Control> heading(Control control) {
        return controls.stream()
                .filter(other -> other.bounds().bottom() <= control.bounds().top() && isHeading(other))
                .reduce((first, second) -> second);
    }

    /** Whether the control is the title of a section of a list, which some lists report as a row. */
    public boolean isHeading(Control control) {
        if (control.role() == Control.Role.TEXT) {
            return withRole(Control.Role.LIST).anyMatch(list -> list.bounds().contains(control.bounds()))
                    && controls.stream()
                            .filter(View::touchable)
                            .noneMatch(other -> other.bounds().top()
                                            <= control.touch().y()
                                    && other.bounds().bottom() > control.touch().y());
        }
        // A preference's category is the bare title, where a preference is a layout around one.
        return control.role() == Control.Role.ITEM
                && control.id().equals("title")
                && controls.stream()
                        .anyMatch(other -> other.id().isEmpty()
                                && (other.role() == Control.Role.ITEM || other.role() == Control.Role.TOGGLE));
    }
}
