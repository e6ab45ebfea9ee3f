package showrunner.benchmarks.devices;

import java.awt.Rectangle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The referee: a second reading of a hierarchy that shares no code with the product's, and Android's rule for where a
 * touch goes. The last child that holds the point is tried first, and the first view that takes touches keeps it.
 */
final class Widget {
    private static final Pattern TAG =
            Pattern.compile("<(/?)[\\w.$]++((?:\\s++[\\w-]++=(?:\"[^\"]*+\"|'[^']*+'))*+)\\s*+(/?)>");
    private static final Pattern ATTRIBUTE = Pattern.compile("([\\w-]++)=(?:\"([^\"]*+)\"|'([^']*+)')");
    private static final int FINGER = 24;

    private final Map<String, String> attributes = new HashMap<>();
    private final List<Widget> children = new ArrayList<>();
    private final Rectangle box = new Rectangle();
    private boolean isAdapterRow;

    private Widget() {}

    Widget(String xml) {
        Deque<Widget> open = new ArrayDeque<>(List.of(this));
        TAG.matcher(xml.replaceAll("</?hierarchy[^>]*>", "")).results().forEach(tag -> {
            if (!tag.group(1).isEmpty()) {
                open.pop();
                return;
            }
            Widget widget = read(tag.group(2));
            widget.isAdapterRow = open.element().attribute("class").matches(".*(ListView|GridView)");
            open.element().children.add(widget);
            if (tag.group(3).isEmpty()) {
                open.push(widget);
            }
        });
    }

    String attribute(String name) {
        return attributes.getOrDefault(name, "");
    }

    Rectangle box() {
        return box;
    }

    Rectangle extent() {
        return children.stream().map(Widget::box).reduce(new Rectangle(1, 1), Rectangle::union);
    }

    /** Parents first. */
    Stream<Widget> below() {
        return children.stream().flatMap(child -> Stream.concat(Stream.of(child), child.below()));
    }

    /** A list is scrolled, not named; it is its rows that are tapped. */
    boolean takesTouches() {
        boolean list = attribute("class").matches(".*(ListView|GridView|RecyclerView|ScrollView|ViewPager)");
        return !list && (is("clickable") || is("long-clickable") || (isAdapterRow && !children.isEmpty()));
    }

    boolean is(String flag) {
        return attribute(flag).equals("true");
    }

    Optional<Widget> receiver(int x, int y) {
        for (int i = children.size() - 1; i >= 0; i--) {
            Widget child = children.get(i);
            if (child.box.contains(x, y) || child.box.isEmpty()) {
                Optional<Widget> receiver = child.receiver(x, y);
                if (receiver.isPresent()) {
                    return receiver;
                }
            }
        }
        return takesTouches() && box.contains(x, y) ? Optional.of(this) : Optional.empty();
    }

    /** Whether touches reach the widget all over some square as large as a fingertip's middle. */
    boolean reaches(Widget widget) {
        Rectangle area = widget.box;
        for (int y = area.y; y + FINGER < area.y + area.height; y += FINGER / 2) {
            for (int x = area.x; x + FINGER < area.x + area.width; x += FINGER / 2) {
                if (hits(widget, x, y)
                        && hits(widget, x + FINGER, y)
                        && hits(widget, x, y + FINGER)
                        && hits(widget, x + FINGER, y + FINGER)) {
                    return true;
                }
            }
        }
        return false;
    }

    boolean hits(Widget widget, int x, int y) {
        return receiver(x, y).filter(widget::equals).isPresent();
    }

    private static Widget read(String text) {
        var widget = new Widget();
        ATTRIBUTE
                .matcher(text)
                .results()
                .forEach(each -> widget.attributes.put(each.group(1), Objects.toString(each.group(2), each.group(3))));
        int[] sides = Pattern.compile("-?\\d++")
                .matcher(widget.attribute("bounds"))
                .results()
                .mapToInt(side -> Integer.parseInt(side.group()))
                .toArray();
        if (sides.length == 4) {
            widget.box.setBounds(sides[0], sides[1], sides[2] - sides[0], sides[3] - sides[1]);
        }
        return widget;
    }
}
