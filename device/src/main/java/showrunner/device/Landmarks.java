package showrunner.device;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.device.Control.Role;
import showrunner.text.Excerpt;

/** The parts of a screen that stay while its content changes. */
final class Landmarks {
    private static final int LONGEST_NAME = 60;
    private static final Set<String> TITLE_IDS = Set.of("alertTitle", "action_bar_title", "toolbar_title");
    private static final Pattern UP = Pattern.compile("(?i)navigate up|back|go back|up|close");
    private static final Pattern PASSING = Pattern.compile("(?i)empty|loading|progress|placeholder|error");

    private final Screen screen;
    private final List<Element> elements;
    private final List<Control> controls;
    private final boolean overlay;

    Landmarks(Screen screen) {
        this.screen = screen;
        this.elements = Element.of(screen);
        this.controls = Controls.of(screen);
        this.overlay = Controls.overlay(screen);
    }

    SortedSet<String> all() {
        var marks = new TreeSet<String>();
        if (isDrawer()) {
            marks.add("drawer");
        } else if (overlay) {
            marks.add("overlay");
            ofOverlay().forEach(marks::add);
        } else {
            selectedTabs().forEach(tab -> marks.add("tab " + plain(tab)));
            frames().forEach(id -> marks.add("frame " + id));
            if (titleNamesTheScreen()) {
                title().ifPresent(title -> marks.add("title " + plain(title)));
            }
        }
        return marks;
    }

    String name() {
        if (isDrawer()) {
            return "Navigation drawer";
        }
        Optional<String> tab = selectedTabs().findFirst();
        String name = title().map(title -> tab.filter(other -> !other.equalsIgnoreCase(title))
                        .map(other -> title + ": " + other)
                        .orElse(title))
                .or(() -> tab)
                .orElseGet(() -> overlay ? overlayName() : activityName())
                .replaceAll("\\s+", " ");
        return Excerpt.marked(name, LONGEST_NAME);
    }

    private boolean isDrawer() {
        return screen.nodes().anyMatch(node -> Widgets.openDrawer(node).isPresent());
    }

    /** A dialog's title often names an item ("Remove X?"), so only its first word counts. A menu is its entries. */
    private Stream<String> ofOverlay() {
        Optional<String> title = title();
        boolean scrolls = controls.stream().anyMatch(control -> control.has(Node.Flag.SCROLLABLE));
        boolean hasButtons = controls.stream().anyMatch(control -> control.id().matches("button[123]"));
        Stream<String> entries = controls.stream()
                .filter(control -> hasButtons
                        ? control.id().matches("button[123]")
                        : control.role().touchable() && control.role() != Role.FIELD && !scrolls)
                .map(control -> plain(control.label()));
        return Stream.concat(title.map(words -> plain(words).split(" ", 2)[0]).stream(), entries);
    }

    private Stream<String> selectedTabs() {
        return controls.stream()
                .filter(control -> control.role() == Role.TAB && control.has(Node.Flag.SELECTED))
                .map(Control::label)
                .filter(label -> !label.isEmpty());
    }

    /** The ids of the layouts that frame most of the screen: these tell one fragment of an activity from the next. */
    private Stream<String> frames() {
        return elements.stream()
                .filter(element -> !element.children.isEmpty() && !Widgets.isList(element))
                .filter(element -> element.bounds.area() > screen.bounds().area() * 0.55)
                .filter(element -> element.ancestors().noneMatch(Landmarks::scrollsContent))
                .filter(element -> !element.node.id().startsWith("android:"))
                .map(Element::id)
                .filter(id -> !id.isEmpty() && !PASSING.matcher(id).find());
    }

    private static boolean scrollsContent(Element element) {
        return Widgets.isList(element) && !element.type.endsWith("ViewPager");
    }

    /**
     * Below the top level a title is often content, such as the name of the thing shown. It counts there only where
     * nothing else tells screens apart: in settings, and in toolkits that have no ids.
     */
    private boolean titleNamesTheScreen() {
        boolean nested = controls.stream()
                .anyMatch(control -> control.role().touchable()
                        && control.bounds().top() < screen.bounds().height() / 5
                        && UP.matcher(control.label()).matches());
        boolean settings =
                elements.stream().anyMatch(element -> element.node.id().equals("android:id/summary"));
        boolean anonymous = controls.stream().allMatch(control -> control.id().isEmpty());
        return !nested || settings || anonymous;
    }

    private Optional<String> title() {
        Stream<Element> named = elements.stream().filter(element -> TITLE_IDS.contains(element.id()));
        Stream<Element> inBar = elements.stream()
                .filter(Surroundings::isTitleBar)
                .flatMap(bar -> bar.tree().stream())
                .filter(element -> !Widgets.takesTouches(element));
        return Stream.concat(named, inBar)
                .map(element -> Wording.clean(element.node.text()))
                .filter(Wording::isWords)
                .findFirst()
                .or(this::heading);
    }

    /** The first plain text near the top that does not scroll. */
    private Optional<String> heading() {
        List<Bounds> scrolling = controls.stream()
                .filter(control -> control.role() == Role.LIST && control.has(Node.Flag.SCROLLABLE))
                .map(Control::bounds)
                .filter(list -> list.top() > screen.bounds().height() / 12 || overlay)
                .toList();
        int limit = overlay
                ? screen.bounds().height()
                : Math.max(screen.bounds().width(), screen.bounds().height()) / 7;
        return controls.stream()
                .filter(control -> control.role() == Role.TEXT && Wording.isWords(control.label()))
                .filter(control -> control.bounds().bottom() <= limit)
                .filter(control -> scrolling.stream().noneMatch(list -> list.contains(control.bounds())))
                .min(Comparator.comparingInt(Control::index))
                .map(Control::label);
    }

    private String activityName() {
        String activity = screen.activity();
        if (activity.startsWith("/")) {
            return activity;
        }
        String name = activity.substring(activity.lastIndexOf('.') + 1)
                .replaceFirst("(?<=.)Activity$", "")
                .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ");
        return name.isEmpty() ? "Untitled screen" : name;
    }

    /** Without counts, dates and punctuation. */
    private static String plain(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}]+", " ").strip();
    }

    private String overlayName() {
        return Stream.of("Date", "Time")
                .filter(kind -> elements.stream().anyMatch(element -> element.type.equals(kind + "Picker")))
                .map(kind -> kind + " picker")
                .findFirst()
                .orElse("Menu");
    }
}
