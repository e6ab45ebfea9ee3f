package showrunner.embedded.android.app;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.robolectric.shadows.ShadowLog;
import showrunner.embedded.protocol.AppEvent;

/**
 * Takes the place of the log and the standard streams. A line is the app's only if the app's own code wrote it: what the
 * framework says here is mostly about the stand-ins around it, and goes to the device's own error output.
 */
public final class AppLog extends PrintStream {
    private static final List<String> PLUMBING = List.of(
            "java.",
            "jdk.",
            "android.util.Log",
            "com.android.internal.util.",
            "org.robolectric.shadows.ShadowLog",
            AppLog.class.getName());

    private final StackWalker stack = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private final Events events;
    private final PrintStream device;
    private final String prefix;

    private AppLog(Events events, PrintStream device, String prefix) {
        super(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
        this.events = events;
        this.device = device;
        this.prefix = prefix;
    }

    public static void install(Events events, PrintStream device) {
        ShadowLog.setCaptureLogsEnabled(false);
        ShadowLog.stream = new AppLog(events, device, "");
        System.setOut(new AppLog(events, device, "I/System.out: "));
        System.setErr(new AppLog(events, device, "W/System.err: "));
    }

    @Override
    public void println(@Nullable Object line) {
        println(String.valueOf(line));
    }

    @Override
    public void println(@Nullable String line) {
        if (isFromApp()) {
            events.add(AppEvent.Kind.LOG, prefix + line);
        } else {
            device.println(line);
        }
    }

    private boolean isFromApp() {
        return stack.walk(frames -> frames.map(StackWalker.StackFrame::getDeclaringClass)
                .filter(type -> PLUMBING.stream().noneMatch(type.getName()::startsWith))
                .findFirst()
                .filter(type -> type.getClassLoader() instanceof AppClassLoader)
                .isPresent());
    }
}
