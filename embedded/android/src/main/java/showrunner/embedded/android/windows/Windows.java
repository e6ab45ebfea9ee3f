package showrunner.embedded.android.windows;

import android.app.WindowConfiguration;
import android.graphics.Rect;
import android.os.Bundle;
import android.os.IBinder;
import android.os.RemoteException;
import android.util.MergedConfiguration;
import android.view.IWindow;
import android.view.IWindowSession;
import android.view.InputChannel;
import android.view.InsetsSource;
import android.view.InsetsSourceControl;
import android.view.InsetsState;
import android.view.SurfaceControl;
import android.view.WindowInsets;
import android.view.WindowLayout;
import android.view.WindowManager.LayoutParams;
import android.view.WindowManagerGlobal;
import android.view.WindowRelayoutResult;
import android.window.ActivityWindowInfo;
import android.window.ClientWindowFrames;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** The window manager's session with the app: it admits windows, lays them out and stacks them. */
public final class Windows extends IWindowSession.Default {
    private final List<Window> windows = new CopyOnWriteArrayList<>();
    private final WindowLayout layout = new WindowLayout();
    private final Owners owners;
    private final KeyboardPanel panel;
    private @Nullable Window focused;

    /** What the window system must know about activities. */
    public interface Owners {
        /** The activity's place in the back stack from the bottom, or -1 if there is no such activity. */
        int place(@Nullable IBinder token);

        boolean isVisible(@Nullable IBinder token);

        Look look();
    }

    public Windows(Owners owners, KeyboardPanel panel) {
        this.panel = panel;
        this.owners = owners;
    }

    /** Bottom first. */
    public List<Window> showing() {
        return windows.stream()
                .filter(window -> window.wantsToShow() && (window.isOverlay() || owners.isVisible(window.owner())))
                .sorted(Comparator.comparing(Window::isOverlay)
                        .thenComparingInt(window -> owners.place(window.owner()))
                        .thenComparingInt(window -> layer(eldest(window))))
                .toList();
    }

    /** The topmost modal window and what lies over it, bottom first. */
    public List<Window> touchable() {
        List<Window> open = showing().stream().filter(Window::takesTouches).toList();
        int lowest = open.size() - 1;
        while (lowest > 0 && !open.get(lowest).isModal()) {
            lowest--;
        }
        return open.subList(Math.max(0, lowest), open.size());
    }

    /** What the soft keyboard covers; empty while it is down. */
    public Rect keyboard() {
        return panel.place(owners.look());
    }

    void setKeyboard(boolean up) {
        panel.set(up);
        update();
    }

    Optional<Window> focusable() {
        return showing().stream()
                .filter(window -> !window.has(LayoutParams.FLAG_NOT_FOCUSABLE))
                .reduce((lower, upper) -> upper);
    }

    /** Tells windows that they have lost or gained the focus, or that the screen or the keyboard has moved. */
    public void update() {
        Window next = focusable().orElse(null);
        panel.follow(next, next != focused);
        if (next != focused) {
            if (focused != null && windows.contains(focused)) {
                focused.root.windowFocusChanged(false);
            }
            if (next != null) {
                next.root.windowFocusChanged(true);
                next.hadFocus = true;
            }
            focused = next;
        }
        for (Window window : showing()) {
            var before = new ClientWindowFrames(window.frames);
            Rect keyboard = focused != null && eldest(window) == eldest(focused) ? keyboard() : new Rect();
            boolean keyboardMoved = !keyboard.equals(window.keyboard);
            window.keyboard.set(keyboard);
            if (window.requestedWidth >= 0 && (!place(window).equals(before) || keyboardMoved)) {
                tellResized(window);
            }
            window.panToFocus();
        }
    }

    @Override
    public int addToDisplayAsUser(
            IWindow client,
            LayoutParams attributes,
            int visibility,
            int display,
            int user,
            int visibleTypes,
            InputChannel input,
            InsetsState insets,
            InsetsSourceControl.Array controls,
            Rect attachedFrame,
            float[] scale) {
        Window parent = null;
        if (attributes.type >= LayoutParams.FIRST_SUB_WINDOW && attributes.type <= LayoutParams.LAST_SUB_WINDOW) {
            parent = find(attributes.token).orElse(null);
            if (parent == null || parent.parent != null) {
                return WindowManagerGlobal.ADD_BAD_SUBWINDOW_TOKEN;
            }
        } else if (attributes.type <= LayoutParams.LAST_APPLICATION_WINDOW && owners.place(attributes.token) < 0) {
            return WindowManagerGlobal.ADD_BAD_APP_TOKEN;
        }
        var window = new Window(client, parent);
        windows.add(window);
        insets.set(insets(window));
        attachedFrame.set(parent == null ? new Rect(0, 0, -1, -1) : parent.frame());
        scale[0] = 1;
        return WindowManagerGlobal.ADD_FLAG_APP_VISIBLE | WindowManagerGlobal.ADD_FLAG_IN_TOUCH_MODE;
    }

    @Override
    public void remove(IBinder client) {
        find(client).ifPresent(windows::remove);
    }

    @Override
    public int relayout(
            IWindow client,
            LayoutParams attributes,
            int width,
            int height,
            int visibility,
            int flags,
            int sequence,
            int lastSync,
            WindowRelayoutResult result) {
        return resize(client, width, height, result.frames, result.insetsState);
    }

    @Override
    public int relayoutLegacy(
            IWindow client,
            LayoutParams attributes,
            int width,
            int height,
            int visibility,
            int flags,
            int sequence,
            int lastSync,
            ClientWindowFrames frames,
            MergedConfiguration configuration,
            SurfaceControl surface,
            InsetsState insets,
            InsetsSourceControl.Array controls,
            Bundle extras) {
        return resize(client, width, height, frames, insets);
    }

    private int resize(IWindow client, int width, int height, ClientWindowFrames frames, InsetsState insets) {
        find(client.asBinder()).ifPresent(window -> {
            window.requestedWidth = width;
            window.requestedHeight = height;
            frames.setTo(place(window));
            insets.set(insets(window));
        });
        return 0;
    }

    private ClientWindowFrames place(Window window) {
        Rect screen = owners.look().bounds();
        window.frames.attachedFrame = window.parent == null ? null : new Rect(window.parent.frame());
        layout.computeFrames(
                window.attributes(),
                insets(window),
                screen,
                screen,
                WindowConfiguration.WINDOWING_MODE_FULLSCREEN,
                window.requestedWidth,
                window.requestedHeight,
                WindowInsets.Type.defaultVisible(),
                1,
                window.frames);
        return window.frames;
    }

    private void tellResized(Window window) {
        try {
            // An empty configuration is "unchanged": the back stack delivers the new one.
            window.client.resized(
                    new ClientWindowFrames(window.frames),
                    false,
                    new MergedConfiguration(),
                    insets(window),
                    true,
                    false,
                    0,
                    0,
                    false,
                    new ActivityWindowInfo());
        } catch (RemoteException e) {
            throw e.rethrowFromSystemServer();
        }
    }

    private InsetsState insets(Window window) {
        var insets = new InsetsState();
        insets.setDisplayFrame(owners.look().bounds());
        insets.getOrCreateSource(InsetsSource.ID_IME, WindowInsets.Type.ime())
                .setFrame(window.keyboard)
                .setVisible(!window.keyboard.isEmpty());
        return insets;
    }

    private Optional<Window> find(@Nullable IBinder client) {
        return windows.stream()
                .filter(window -> window.client.asBinder() == client)
                .findFirst();
    }

    private static Window eldest(Window window) {
        return window.parent == null ? window : window.parent;
    }

    /** An activity's own window lies under its dialogs, even those that were shown before it. */
    private int layer(Window window) {
        return window.attributes().type == LayoutParams.TYPE_BASE_APPLICATION ? -1 : windows.indexOf(window);
    }
}
