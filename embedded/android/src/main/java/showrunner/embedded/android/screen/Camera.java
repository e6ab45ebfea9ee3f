package showrunner.embedded.android.screen;

import android.graphics.Rect;
import android.view.WindowManager.LayoutParams;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import showrunner.embedded.android.windows.Frames;
import showrunner.embedded.android.windows.MenuKey;
import showrunner.embedded.android.windows.Window;
import showrunner.embedded.android.windows.Windows;
import showrunner.embedded.protocol.Snapshot;
import showrunner.embedded.protocol.ViewNode;

/** Takes the screen's picture and hierarchy. */
public final class Camera {
    private static final String LAUNCHER = "com.android.launcher3";
    private static final String PERMISSION_CONTROLLER = "com.android.permissioncontroller";

    private final Windows windows;
    private final Supplier<Rect> screen;
    private final String app;
    private final Supplier<Optional<String>> activity;

    public Camera(Windows windows, Supplier<Rect> screen, String app, Supplier<Optional<String>> activity) {
        this.windows = windows;
        this.screen = screen;
        this.app = app;
        this.activity = activity;
    }

    /** A frame that has not been encoded yet, as most that are taken in passing never are. */
    public record Shot(int[] pixels, Rect screen, List<ViewNode> windows, String app, String activity, Rect keyboard) {
        public Snapshot develop() {
            byte[] png = Png.encode(pixels, screen.width(), screen.height());
            var all = new ArrayList<>(windows);
            if (!keyboard.isEmpty()) {
                var box = new ViewNode.Box(keyboard.left, keyboard.top, keyboard.right, keyboard.bottom);
                all.add(new ViewNode(Snapshot.KEYBOARD, "", "", "", "", box, Set.of(), List.of()));
            }
            return new Snapshot(png, screen.width(), screen.height(), all, app, activity);
        }
    }

    /** The home screen, which has nothing on it. */
    public static Shot home(Rect screen, String toast) {
        var box = new ViewNode.Box(0, 0, screen.width(), screen.height());
        var root = new ViewNode(
                "android.widget.FrameLayout",
                LAUNCHER + ":id/launcher",
                "",
                "Home screen",
                "",
                box,
                Set.of(ViewNode.Trait.ENABLED),
                List.of());
        return new Shot(
                Painter.paint(screen, List.of(), Optional.empty(), new Rect(), toast),
                screen,
                List.of(root),
                LAUNCHER,
                LAUNCHER + ".Launcher",
                new Rect());
    }

    /** @param toast words to show as a toast, or none */
    public Shot take(String toast) {
        Frames.layOut(windows);
        Optional<String> inFront = activity.get();
        Rect bounds = screen.get();
        if (inFront.isEmpty()) {
            return home(bounds, toast);
        }
        Optional<Rect> menuKey = MenuKey.place(windows);
        int[] pixels = Painter.paint(bounds, windows.showing(), menuKey, windows.keyboard(), toast);
        List<Window> touchable = windows.touchable();
        List<ViewNode> roots = touchable.stream()
                .flatMap(window -> new Hierarchy(window, bounds).read().stream())
                .toList();
        if (touchable.stream().anyMatch(window -> window.attributes().type == LayoutParams.TYPE_SYSTEM_DIALOG)) {
            return new Shot(
                    pixels,
                    bounds,
                    asPermissionPrompt(roots),
                    PERMISSION_CONTROLLER,
                    PERMISSION_CONTROLLER + ".permission.ui.GrantPermissionsActivity",
                    windows.keyboard());
        }
        return new Shot(
                pixels,
                bounds,
                Stream.concat(roots.stream(), menuKey.map(Camera::menuButton).stream())
                        .toList(),
                app,
                inFront.get(),
                windows.keyboard());
    }

    Outlines.Outline outline() {
        return Outlines.of(windows.showing());
    }

    private static ViewNode menuButton(Rect place) {
        return new ViewNode(
                "android.widget.ImageButton",
                "",
                "",
                "More options",
                "",
                new ViewNode.Box(place.left, place.top, place.right, place.bottom),
                Set.of(ViewNode.Trait.ENABLED, ViewNode.Trait.CLICKABLE),
                List.of());
    }

    /** Gives the prompt's parts the ids that they have on a phone. */
    private static List<ViewNode> asPermissionPrompt(List<ViewNode> elements) {
        return elements.stream()
                .map(part -> new ViewNode(
                        part.className(),
                        promptId(part.id()),
                        part.text(),
                        part.description(),
                        part.hint(),
                        part.box(),
                        part.traits(),
                        asPermissionPrompt(part.children())))
                .toList();
    }

    private static String promptId(String id) {
        return switch (id) {
            case "android:id/button1" -> PERMISSION_CONTROLLER + ":id/permission_allow_button";
            case "android:id/button2" -> PERMISSION_CONTROLLER + ":id/permission_deny_button";
            case "android:id/message" -> PERMISSION_CONTROLLER + ":id/permission_message";
            default -> id;
        };
    }
}
