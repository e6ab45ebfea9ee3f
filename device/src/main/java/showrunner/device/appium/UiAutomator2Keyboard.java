package showrunner.device.appium;

import java.util.List;
import showrunner.device.BadHierarchyException;
import showrunner.device.Bounds;
import showrunner.device.HierarchyXml;
import showrunner.device.Node;
import showrunner.device.remote.Backend;

/** Finds the on-screen keyboard among the windows. The driver calls it shown with a hardware keyboard too. */
record UiAutomator2Keyboard(Session session) {
    private static final String ALL_WINDOWS = "enableMultiWindows";

    /** The frame that Android gives to every keyboard's keys. */
    private static final String KEYS = "android:id/inputArea";

    /** Some keyboards stretch that frame to the top of the screen, where they have no keys. */
    private static final double TALLEST = 0.65;

    /** As {@link Backend#keyboard}. */
    List<Bounds> areas() {
        if (!Boolean.TRUE.equals(new Mobile(session).ask(MobileCommand.IS_KEYBOARD_SHOWN))) {
            return List.of();
        }
        try {
            return HierarchyXml.parse(allWindows()).stream()
                    .flatMap(Node::tree)
                    .filter(node -> node.id().equals(KEYS) && node.bounds().area() > 0)
                    .map(node -> keys(node.bounds()))
                    .toList();
        } catch (RefusedException | BadHierarchyException e) {
            return List.of(Backend.ANYWHERE);
        }
    }

    private String allWindows() {
        return session.ask("look for the keyboard", driver -> {
            boolean before = Boolean.TRUE.equals(driver.getSettings().get(ALL_WINDOWS));
            driver.setSetting(ALL_WINDOWS, true);
            try {
                return driver.getPageSource() + "";
            } finally {
                driver.setSetting(ALL_WINDOWS, before);
            }
        });
    }

    private static Bounds keys(Bounds frame) {
        int top = frame.height() > frame.width() ? (int) (frame.bottom() * (1 - TALLEST)) : frame.top();
        return new Bounds(frame.left(), Math.max(top, frame.top()), frame.right(), frame.bottom());
    }
}
