package showrunner.controls.steps;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.controls.widgets.WrittenDates;
import showrunner.device.Bounds;
import showrunner.device.Control;
import showrunner.device.Node;
import showrunner.device.Point;
import showrunner.language.TextSimilarity;
import showrunner.language.Vocabulary;
import showrunner.language.Words;
import showrunner.trace.Columns;
import showrunner.trace.View;

/** What the places of controls say about them: headings, captions, menus and forms. */
public final class ScreenLayout {
    private static final Pattern SAVING_ID =
            Pattern.compile("\\b(?:save|done|accept|ok|confirm|check|tick|button1)\\b");

    private ScreenLayout() {}

    /** What takes a touch, without the headings that a list reports as rows. */
    public static Stream<Control> operable(View view) {
        return view.controls().stream().filter(control -> View.touchable(control) && !view.isHeading(control));
    }

    /** The text on the control's line, or just above it, that names a control which shows only its value. */
    public static Optional<Control> caption(Control control, View view) {
        Bounds box = control.bounds();
        boolean showsValue = !control.value().isEmpty()
                || control.role() == Control.Role.FIELD
                || control.role() == Control.Role.SLIDER
                || control.label().isBlank()
                || (control.role() == Control.Role.BUTTON && control.label().matches(".*\\d.*"));
        List<Control> texts = view.withRole(Control.Role.TEXT)
                .filter(text -> showsValue && text.label().codePoints().anyMatch(Character::isLetter))
                .filter(text -> text.bounds().top() > view.screen().bounds().height() / 16)
                .toList();
        return texts.stream()
                .filter(text -> text.touch().y() >= box.top() && text.touch().y() < box.bottom())
                .filter(text -> text.bounds().right() <= box.centre().x())
                .reduce((first, second) -> second)
                .or(() -> texts.stream()
                        .filter(text -> text.bounds().left() < box.right()
                                && text.bounds().right() > box.left())
                        .filter(text -> Math.abs(box.top() - text.bounds().bottom())
                                < text.bounds().height() * 2 / 3)
                        .reduce((first, second) -> second));
    }

    /** The row or the section that tells a control from others with its label; empty if it has no twin. */
    public static String place(Control control, View view) {
        boolean twin = operable(view)
                .anyMatch(other -> other.index() != control.index()
                        && !other.label().isBlank()
                        && other.label().equals(control.label()));
        if (!twin) {
            return "";
        }
        return view.rowOf(control)
                .filter(row -> row.index() != control.index())
                .map(row -> "next to " + Words.quote(row.label()))
                .or(() -> Columns.heading(control, view).map(heading -> "under " + Words.quote(heading)))
                .or(() -> view.heading(control).map(heading -> "under " + Words.quote(heading.label())))
                .or(() -> control.context().stream().findFirst().map(text -> "next to " + Words.quote(text)))
                .orElse("");
    }

    /** What a step can call a control; empty if nothing. */
    public static String name(Control control, View view) {
        boolean dropDown = control.role() != Control.Role.FIELD
                && (!control.value().isEmpty()
                        || WrittenDates.date(control.label(), "").isPresent()
                        || WrittenDates.time(control.label()).isPresent());
        Optional<String> caption = caption(control, view).map(Control::label);
        return control.label().isBlank()
                ? caption.orElseGet(() -> idWords(control))
                : isUp(control) ? "Navigate up" : dropDown ? caption.orElse(control.label()) : control.label();
    }

    /** Whether the screen speaks of the thing, other than as a place to go to. */
    static boolean mentions(View view, String thing, TextSimilarity similarity) {
        Stream<String> words = view.controls().stream()
                .filter(control -> control.role() != Control.Role.TAB || control.has(Node.Flag.SELECTED))
                .flatMap(control ->
                        Stream.concat(Stream.of(control.label(), Words.ofId(control.id())), control.texts().stream()));
        String activity = view.overlay() ? "" : view.screen().activity().replaceFirst(".*\\.", "");
        return Stream.concat(Stream.of(view.name(), Words.ofId(activity)), words)
                .anyMatch(text -> similarity.mentions(text, thing));
    }

    /** The words of an id, without those by which programmers note the kind of widget. */
    static String idWords(Control control) {
        return Words.ofId(control.id())
                .replaceFirst("^(?:edt|et|txt|tv|btn|spn|chk|cb|iv|img|menu|action|option) (?=.)", "");
    }

    /** An old action bar makes one button of the title and the arrow. */
    static boolean isUp(Control control) {
        return Words.holds(control.label(), "navigate up") || Words.holds(control.label(), "navigate home");
    }

    static boolean isMenuButton(Control control) {
        return control.role() == Control.Role.BUTTON
                && (Vocabulary.MENU.is(control.label())
                        || Words.plain(control.label()).matches("(?:more |)(?:options|actions) for .*")
                        || Words.holds(Words.ofId(control.id()), "overflow"));
    }

    /** The "More" of a bar of destinations is a page, and no menu. */
    static boolean isMorePage(Control control, View view) {
        return Words.same(control.label(), "more")
                && control.touch().y() >= view.screen().bounds().height() * 7 / 8;
    }

    /** By its name, or as a bare "Open" in the first corner of a screen that has a drawer. */
    static boolean isDrawerButton(Control control, View view) {
        int corner =
                Math.min(view.screen().bounds().width(), view.screen().bounds().height()) / 5;
        boolean inCorner = control.role() == Control.Role.BUTTON
                && control.bounds().right() <= corner
                && control.bounds().bottom() <= corner * 5 / 4
                && Words.same(control.label(), "open");
        return (Vocabulary.DRAWER.occursIn(control.label()) || (inCorner && hasDrawer(view)))
                && !Vocabulary.CLOSING.begins(control.label());
    }

    /** An overlay that asks nothing, so that closing it loses nothing. */
    static boolean isMenu(View view) {
        return view.overlay()
                && (hasDrawer(view)
                        || view.screen().nodes().anyMatch(node -> node.id().endsWith("/icon_menu"))
                        || view.usable().allMatch(control -> control.role() == Control.Role.ITEM));
    }

    static boolean hasDrawer(View view) {
        return view.screen().nodes().anyMatch(node -> node.className().endsWith("DrawerLayout"));
    }

    /** A point of the dimmed content beside an open drawer. */
    static Optional<Point> besideDrawer(View view) {
        return view.screen()
                .nodes()
                .filter(node -> view.overlay() && node.className().endsWith("DrawerLayout"))
                .flatMap(layout ->
                        layout.children().stream().flatMap(child -> beside(child.bounds(), layout.bounds()).stream()))
                .findFirst();
    }

    private static Optional<Point> beside(Bounds child, Bounds whole) {
        Bounds shown = child.intersect(whole);
        int left = shown.left() - whole.left();
        int right = whole.right() - shown.right();
        boolean drawer = shown.width() > whole.width() / 5
                && shown.height() > whole.height() / 2
                && Math.max(left, right) > whole.width() / 30;
        int x = right > left ? whole.right() - right / 2 : whole.left() + left / 2;
        return drawer ? Optional.of(new Point(x, whole.centre().y())) : Optional.empty();
    }

    /** Whether leaving the screen may lose or store what was entered. A search box is no form. */
    static boolean isForm(View view) {
        return view.fields().stream()
                .anyMatch(field -> !Vocabulary.SEARCHING.occursIn(field.label() + " " + Words.ofId(field.id())));
    }

    /** The one button that Save, Done, OK and a tick all mean, on a form or a dialog. It may be disabled. */
    static Optional<Control> saveButton(View view) {
        List<Control> buttons = view.withRole(Control.Role.BUTTON)
                .filter(button -> !Vocabulary.DECLINE.is(button.label()) && !Vocabulary.RISKY.begins(button.label())
                        || Vocabulary.SAVING.begins(button.label()))
                .filter(button -> isForm(view) || view.overlay())
                .toList();
        return Stream.<Predicate<Control>>of(
                        // An OK on a page may belong to a notice in it.
                        button -> Vocabulary.SAVING.is(button.label())
                                && (view.overlay()
                                        || !Words.plain(button.label()).matches("ok|okay")),
                        button -> !view.overlay()
                                && button.bounds().bottom()
                                        <= view.screen().bounds().height() / 8
                                && SAVING_ID.matcher(Words.ofId(button.id())).find(),
                        button -> Vocabulary.SAVING.is(button.label()),
                        button -> SAVING_ID.matcher(Words.ofId(button.id())).find(),
                        button -> Words.plain(button.label()).startsWith("save "),
                        button -> view.overlay() && Vocabulary.COMMIT.is(button.label()))
                .map(kind -> buttons.stream().filter(kind).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .filter(found -> found.size() == 1)
                .map(found -> found.get(0));
    }
}
