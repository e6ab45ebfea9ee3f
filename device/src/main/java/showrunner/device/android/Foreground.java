package showrunner.device.android;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import showrunner.device.Node;
import showrunner.device.Screen;
import showrunner.device.Screenshot;

/** The activity in front, with its class name in full. */
public record Foreground(String app, String activity) {
    public static final Foreground UNKNOWN = new Foreground("", "");

    private static final String COMPONENT = "[^\\n/]{0,200}? ([\\w.]++)/([\\w.$]++)";

    /** In order of trust. A line may say null, and a device with two displays prints one for each. */
    private static final List<Pattern> FOCUS = List.of(
            Pattern.compile("mCurrentFocus=" + COMPONENT),
            Pattern.compile("(?:topResumedActivity=|mResumedActivity:)" + COMPONENT),
            Pattern.compile("mFocusedApp=" + COMPONENT),
            Pattern.compile("(?:imeLayeringTarget|mInputMethodTarget) in display# 0" + COMPONENT));

    public Foreground {
        activity = activity.startsWith(".") ? app + activity : activity;
    }

    /** From the output of {@code dumpsys window} or {@code dumpsys activity activities}. */
    public static Optional<Foreground> parse(String dumpsys) {
        return FOCUS.stream()
                .map(line -> line.matcher(dumpsys))
                .flatMap(Matcher::results)
                .map(Foreground::of)
                .filter(front -> !front.app.equals("com.android.systemui"))
                .findFirst();
    }

    /** The hierarchy's own package wins: a system dialog or the notification shade has no activity. */
    public Screen screen(Screenshot screenshot, List<Node> windows) {
        String owner = windows.isEmpty() ? "" : windows.get(windows.size() - 1).app();
        return owner.isEmpty() || owner.equals(app)
                ? new Screen(screenshot, windows, app, activity)
                : new Screen(screenshot, windows, owner, "");
    }

    private static Foreground of(MatchResult match) {
        return new Foreground(match.group(1), match.group(2));
    }
}
