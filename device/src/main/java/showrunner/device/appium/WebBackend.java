package showrunner.device.appium;

import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.openqa.selenium.Keys;
import org.openqa.selenium.NoAlertPresentException;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import showrunner.device.Bounds;
import showrunner.device.DeviceEvent;
import showrunner.device.DeviceException;
import showrunner.device.DeviceInfo;
import showrunner.device.Point;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.device.UnsupportedActionException;
import showrunner.device.remote.Backend;
import showrunner.device.remote.PngFinder;
import showrunner.device.remote.Stroke;

/** A web app in Chromium at a phone's size, behind Appium's Chromium driver. */
final class WebBackend implements Backend {
    private final Session session;
    private final URI start;
    private final Browser browser;
    private final Page page;
    private final DeviceInfo info;
    private @Nullable BrowserDialog dialog;
    private String path = "";

    WebBackend(Session session, URI start, Map<String, Object> configured) {
        this.session = session;
        this.start = start;
        this.browser = new Browser(session);
        this.page = new Page(session);
        String options = configured.toString();
        boolean usersProfile = options.contains("user-data-dir") || options.contains("debuggerAddress");
        String name = "Chromium " + session.capability("browserVersion") + " (Appium)";
        this.info = new DeviceInfo(name, WebAddress.origin(start), "", !usersProfile);
    }

    @Override
    public DeviceInfo info() {
        return info;
    }

    @Override
    public Optional<String> serial() {
        return Optional.empty();
    }

    @Override
    public Screenshot screenshot() {
        browser.followTabs();
        Optional<Screen> covering = dialogScreen();
        if (covering.isPresent()) {
            return covering.get().screenshot();
        }
        try {
            Screenshot picture = picture();
            if (picture.width() == display().width()) {
                return picture;
            }
            browser.emulate();
            return picture();
        } catch (RefusedException e) {
            return dialogScreen().orElseThrow(() -> e).screenshot();
        }
    }

    @Override
    public Screen describe(Screenshot screenshot) {
        try {
            Screen screen = dialogScreen().orElseGet(() -> page.describe(screenshot));
            path = screen.activity();
            return screen;
        } catch (RefusedException pageIsUnloading) {
            return dialogScreen().orElse(new Screen(screenshot, List.of(), info.app(), path));
        }
    }

    @Override
    public void touch(Touch touch, Point at) {
        if (dialog != null) {
            answer(dialog.choiceAt(at).orElse(-1));
            return;
        }
        List<String> options = page.optionsAt(at);
        if (!options.isEmpty()) {
            dialog = new BrowserDialog("Choose one", options, display(), option -> page.choose(at, option));
            return;
        }
        try {
            page.touch(touch, at);
        } catch (RefusedException e) {
            if (dialogScreen().isEmpty()) {
                throw e;
            }
        }
    }

    @Override
    public void type(@Nullable Point at, String text) {
        if (dialog != null) {
            throw new UnsupportedActionException("Text cannot be typed into a dialog of the browser's own.");
        }
        if (at != null) {
            page.touch(Touch.TAP, at);
        }
        if (!page.selectFocusedText()) {
            throw new UnsupportedActionException("No text field has the focus.");
        }
        if (text.isEmpty()) {
            key(Keys.BACK_SPACE);
        } else {
            browser.devTools("Input.insertText", Map.of("text", text));
        }
    }

    @Override
    public void stroke(Stroke stroke) {
        if (dialog == null) {
            page.stroke(stroke);
        }
    }

    @Override
    public void press(Key key) {
        if (dialog != null) {
            answer(key == Key.ENTER ? 0 : -1);
            if (key != Key.HOME) {
                return;
            }
        }
        switch (key) {
            case ENTER -> key(Keys.ENTER);
            case HOME -> browser.leaveApp();
            case BACK -> {
                if (!browser.isInAppTab()) {
                    browser.returnToApp();
                } else if (page.hasModalDialog()) {
                    key(Keys.ESCAPE);
                } else {
                    session.act("go back", driver -> driver.navigate().back());
                }
            }
        }
    }

    @Override
    public void sendIdleKey() {
        // A browser declares no ANR.
    }

    @Override
    public List<Bounds> keyboard() {
        return List.of();
    }

    @Override
    public void uninstall() {
        throw new UnsupportedActionException("A web app is not installed.");
    }

    @Override
    public void launch() {
        if (dialogScreen().isPresent()) {
            answer(-1);
        }
        browser.returnToApp();
        if (page.origin().equals(info.app())) {
            return;
        }
        session.ask("open " + info.app(), driver -> {
            driver.get(start.toString());
            return true;
        });
        if (dialogScreen().isEmpty()
                && page.origin().equals("null")
                && browser.read(Condition.AIRPLANE_MODE).equals("off")) {
            throw new DeviceException("The browser could not open " + info.app() + ". Is the app's server running?");
        }
    }

    @Override
    public void stop() {
        if (dialogScreen().isPresent()) {
            answer(-1);
        }
        browser.startAfresh();
    }

    @Override
    public void wipe() {
        browser.devTools("Storage.clearDataForOrigin", Map.of("origin", info.app(), "storageTypes", "all"));
        if (info.disposable()) {
            // A sign-in often lives in the cookies of another site.
            browser.devTools("Network.clearBrowserCookies", Map.of());
        }
    }

    @Override
    public List<DeviceEvent> events() {
        if (dialog != null) {
            // The console keeps its lines until the page runs again.
            return List.of();
        }
        List<LogEntry> lines = session.ask(
                "read the console",
                driver -> driver.manage().logs().get("browser").getAll());
        return Console.events(lines.stream().map(LogEntry::getMessage).toList(), info.app());
    }

    @Override
    public String read(Condition condition) {
        return browser.read(condition);
    }

    @Override
    public void write(Condition condition, String value) {
        browser.write(condition, value);
    }

    @Override
    public void close() {
        session.close();
    }

    private Screenshot picture() {
        return PngFinder.in(session.ask("take a screenshot", driver -> driver.getScreenshotAs(OutputType.BYTES)))
                .orElseThrow(() -> new DeviceException("The browser gave no screenshot."));
    }

    private Optional<Screen> dialogScreen() {
        if (dialog == null) {
            alertText()
                    .ifPresent(text ->
                            dialog = new BrowserDialog(text, List.of("OK", "Cancel"), display(), this::closeAlert));
        }
        return Optional.ofNullable(dialog).map(shown -> shown.screen(info.app(), path));
    }

    private Optional<String> alertText() {
        try {
            return session.ask("look for an alert", driver -> {
                try {
                    return Optional.ofNullable(driver.switchTo().alert().getText());
                } catch (NoAlertPresentException e) {
                    return Optional.empty();
                }
            });
        } catch (RefusedException tabIsClosed) {
            return Optional.empty();
        }
    }

    private void closeAlert(int choice) {
        session.act("answer the alert", driver -> {
            if (choice == 0) {
                driver.switchTo().alert().accept();
            } else {
                driver.switchTo().alert().dismiss();
            }
        });
    }

    private void answer(int choice) {
        BrowserDialog answered = dialog;
        dialog = null;
        if (answered != null) {
            answered.choose().accept(choice);
        }
    }

    private void key(Keys key) {
        session.act("press a key", driver -> new Actions(driver).sendKeys(key).perform());
    }

    private Bounds display() {
        int shorter = Browser.WIDTH * Browser.PIXEL_RATIO;
        int longer = Browser.HEIGHT * Browser.PIXEL_RATIO;
        return browser.isLandscape() ? new Bounds(0, 0, longer, shorter) : new Bounds(0, 0, shorter, longer);
    }
}
