package showrunner.trace.fake;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import showrunner.device.Bounds;
import showrunner.device.Node;
import showrunner.device.Point;
import showrunner.device.Screen;
import showrunner.device.Screenshot;

/** Lays out a screen from the top down, and remembers what a touch on each element does. */
public final class Sketch {
    public static final String APP = "org.example.notes";
    private static final int WIDTH = 360;
    private static final int HEIGHT = 640;
    private static final int ROW = 44;
    private static final Map<List<Node>, Screenshot> PICTURES = new ConcurrentHashMap<>();

    private final List<Node> elements = new ArrayList<>();
    private final Map<Bounds, Consumer<String>> handlers = new LinkedHashMap<>();
    private final String activity;
    private final Bounds window;
    private int y;

    private Sketch(String activity, Bounds window) {
        this.activity = activity;
        this.window = window;
        this.y = window.top();
    }

    public static Sketch page(String title) {
        return new Sketch(title.replace(" ", "") + "Activity", new Bounds(0, 0, WIDTH, HEIGHT)).text("title", title);
    }

    public static Sketch dialog(String title) {
        return new Sketch("NotesActivity", new Bounds(40, 200, WIDTH - 40, 440)).text("alertTitle", title);
    }

    public Sketch text(String id, String text) {
        elements.add(node("TextView", id, text, "", next()));
        return this;
    }

    public Sketch button(String label, Runnable tap) {
        String id = label.toLowerCase(Locale.ROOT).replace(' ', '_');
        return touchable(node("Button", id, label, "", next(), Node.Flag.CLICKABLE), typed -> tap.run());
    }

    public Sketch toggle(String label, boolean on, Runnable tap) {
        Node.Flag state = on ? Node.Flag.CHECKED : Node.Flag.ENABLED;
        Node toggle = node("Switch", "toggle", label, "", next(), Node.Flag.CLICKABLE, Node.Flag.CHECKABLE, state);
        return touchable(toggle, typed -> tap.run());
    }

    public Sketch field(String hint, String value, Consumer<String> type) {
        String id = hint.toLowerCase(Locale.ROOT) + "_field";
        Node field = node("EditText", id, value, hint, next(), Node.Flag.CLICKABLE, Node.Flag.EDITABLE);
        return touchable(field, typed -> Optional.ofNullable(typed).ifPresent(type));
    }

    public Sketch spinner() {
        y += 4 * ROW;
        elements.add(node("ProgressBar", "spinner", "", "", new Bounds(160, y, 200, y + 40)));
        return this;
    }

    public Sketch list(List<String> rows, Consumer<String> tap) {
        int top = y;
        List<Node> children = new ArrayList<>();
        for (String row : rows) {
            Node child = node("TextView", "row", row, "", next(), Node.Flag.CLICKABLE);
            children.add(child);
            handlers.put(child.bounds(), typed -> tap.accept(row));
        }
        elements.add(group("android.widget.ListView", APP + ":id/list", new Bounds(0, top, WIDTH, HEIGHT), children));
        return this;
    }

    public Sketch rowWithButton(String name, String button) {
        Bounds row = next();
        List<Node> parts = List.of(
                node("TextView", "name", name, "", new Bounds(0, row.top(), WIDTH / 2, row.bottom())),
                node(
                        "Button",
                        "act",
                        button,
                        "",
                        new Bounds(WIDTH - 90, row.top(), WIDTH, row.bottom()),
                        Node.Flag.CLICKABLE));
        var item = new Node(
                "android.widget.LinearLayout",
                "",
                "",
                "",
                "",
                APP,
                row,
                Set.of(Node.Flag.ENABLED, Node.Flag.CLICKABLE),
                parts);
        elements.add(group(
                "android.widget.ListView", APP + ":id/list", new Bounds(0, row.top(), WIDTH, HEIGHT), List.of(item)));
        return this;
    }

    public Sketch gap() {
        y += ROW;
        return this;
    }

    /** @param typed null for a tap */
    public void touch(Point at, String typed) {
        handlers.entrySet().stream()
                .filter(handler -> handler.getKey().contains(at))
                .findFirst()
                .ifPresent(handler -> handler.getValue().accept(typed));
    }

    public Screen screen() {
        return screen(APP);
    }

    public Screen screen(String app) {
        Screenshot picture = PICTURES.computeIfAbsent(List.copyOf(elements), Sketch::draw);
        Node root = new Node(
                "android.widget.FrameLayout", "", "", "", "", app, window, Set.of(Node.Flag.ENABLED), elements);
        return new Screen(picture, List.of(root), app, app + "." + activity);
    }

    private static Screenshot draw(List<Node> elements) {
        var image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D pen = image.createGraphics();
        pen.setColor(Color.WHITE);
        pen.fillRect(0, 0, WIDTH, HEIGHT);
        pen.setColor(Color.BLACK);
        elements.stream()
                .flatMap(Node::tree)
                .forEach(node -> pen.drawString(
                        node.text(), node.bounds().left() + 8, node.bounds().bottom() - 16));
        return Screenshot.of(image);
    }

    private Sketch touchable(Node node, Consumer<String> handler) {
        elements.add(node);
        handlers.put(node.bounds(), handler);
        return this;
    }

    private Bounds next() {
        y += ROW;
        return new Bounds(window.left(), y - ROW, window.right(), y);
    }

    private static Node node(String type, String id, String text, String hint, Bounds bounds, Node.Flag... more) {
        Set<Node.Flag> flags = EnumSet.of(Node.Flag.ENABLED, more);
        return new Node("android.widget." + type, APP + ":id/" + id, text, "", hint, APP, bounds, flags, List.of());
    }

    private static Node group(String type, String id, Bounds bounds, List<Node> children) {
        return new Node(type, id, "", "", "", APP, bounds, Set.of(Node.Flag.ENABLED), children);
    }
}
