package showrunner.device.adb;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.device.BadHierarchyException;
import showrunner.device.DeviceException;
import showrunner.device.HierarchyXml;
import showrunner.device.Node;
import showrunner.device.Screen;
import showrunner.device.Screenshot;
import showrunner.device.adb.AdbRunner.Output;
import showrunner.device.android.Foreground;
import showrunner.device.remote.OutlinePicture;
import showrunner.device.remote.PngFinder;
import showrunner.device.remote.ScreenCapture;

/** Sees through {@code screencap}, {@code uiautomator dump} and {@code dumpsys}. */
final class AdbCamera implements ScreenCapture {
    /** uiautomator itself gives up after 10 s without quiet. */
    private static final Duration DUMP_LIMIT = Duration.ofSeconds(20);

    /** A failed dump exits normally and leaves the file alone, so there must be no old one. */
    private static final String DUMP =
            "f=${TMPDIR:-/data/local/tmp}/showrunner.xml; rm -f $f; uiautomator dump $f 2>&1; cat $f; rm -f $f";

    /** Never the whole of "window": for two hours after an ANR, it begins with what had the focus at that moment. */
    private static final List<String> FOCUS_SECTIONS =
            List.of("window displays", "window windows", "activity activities");

    private static final String FOCUS_LINES = " | grep -E 'mCurrentFocus|mFocusedApp|ResumedActivity|in display# 0'";
    private static final Pattern ACTIVE_DISPLAY = Pattern.compile("displayId=0, uniqueId='local:(\\d++)'");
    private static final Pattern FIRST_DISPLAY = Pattern.compile("(?m)^Display (\\d++)");

    private final Adb adb;
    private final Consumer<String> notes;
    private String displayOption = "";
    private boolean toldOfFailedDump;
    private boolean turned;

    AdbCamera(Adb adb, Consumer<String> notes) {
        this.adb = adb;
        this.notes = notes;
    }

    @Override
    public Screenshot screenshot() {
        Output output = screencap();
        if (displayOption.isEmpty() && output.all().contains("Multiple displays")) {
            displayOption = display().map(id -> " -d " + id).orElse("");
            output = screencap();
        }
        Optional<Screenshot> picture = PngFinder.in(output.bytes());
        if (picture.isEmpty()) {
            output = screencap();
            picture = PngFinder.in(output.bytes());
        }
        if (picture.isEmpty() && output.bytes().length > 0) {
            throw new DeviceException(adb.serial() + " gave no whole screenshot, twice. See: adb -s " + adb.serial()
                    + " exec-out screencap -p > screen.png");
        }
        return picture.orElseGet(this::withheld);
    }

    @Override
    public Screen describe(Screenshot screenshot) {
        List<Node> windows = hierarchy();
        return foreground().screen(screenshot, windows);
    }

    Foreground foreground() {
        return FOCUS_SECTIONS.stream()
                .map(section -> Foreground.parse(
                        adb.ask("dumpsys " + section + FOCUS_LINES).text()))
                .flatMap(Optional::stream)
                .findFirst()
                .orElse(Foreground.UNKNOWN);
    }

    /** With the shell protocol, which every supported Android has, output is binary-safe and errors come apart. */
    private Output screencap() {
        return adb.ask("screencap -p" + displayOption);
    }

    private Optional<String> display() {
        return first(ACTIVE_DISPLAY, adb.ask("dumpsys display | grep Viewport").text())
                .or(() -> first(
                        FIRST_DISPLAY,
                        adb.ask("dumpsys SurfaceFlinger --display-id").text()));
    }

    /** Older versions of Android give nothing at all for a secure window. */
    private Screenshot withheld() {
        DisplaySize size = DisplaySize.of(adb);
        return turned
                ? OutlinePicture.black(size.height(), size.width())
                : OutlinePicture.black(size.width(), size.height());
    }

    private List<Node> hierarchy() {
        String reason = "";
        for (int tries = 0; tries < 2; tries++) {
            Optional<Output> dump = adb.attempt(List.of("shell", DUMP), "", DUMP_LIMIT, true);
            if (dump.isEmpty()) {
                return without("no answer within " + DUMP_LIMIT.toSeconds() + " s");
            }
            String text = dump.get().text();
            try {
                List<Node> windows = HierarchyXml.parse(text);
                turned = text.contains("<hierarchy rotation=\"1\"") || text.contains("<hierarchy rotation=\"3\"");
                toldOfFailedDump = false;
                return windows;
            } catch (BadHierarchyException e) {
                if (text.contains("could not get idle state")) {
                    return without("the screen never comes to rest");
                }
                reason = text.contains("<hierarchy")
                        ? e.getMessage()
                        : dump.get().complaint();
            }
        }
        return without(reason + "; an Appium session on the same device also causes this");
    }

    private List<Node> without(String reason) {
        if (!toldOfFailedDump) {
            toldOfFailedDump = true;
            notes.accept("uiautomator could not read this screen (" + reason + "). Going on with the picture and the "
                    + "grid, which need a model. --device appium:URL can read most such screens.");
        }
        return List.of();
    }

    private static Optional<String> first(Pattern pattern, String text) {
        Matcher match = pattern.matcher(text);
        return match.find() ? Optional.of(match.group(1)) : Optional.empty();
    }
}
