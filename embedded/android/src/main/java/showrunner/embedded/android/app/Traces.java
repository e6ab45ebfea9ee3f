package showrunner.embedded.android.app;

import java.util.ArrayList;
import java.util.List;

/** Writes stack traces as a phone would: without the frames of Robolectric, of method handles and of this device. */
public final class Traces {
    private static final int MAX_CAUSES = 20;
    private static final int MAX_FRAMES = 120;
    private static final String RENAMED = "$$robo$$";
    private static final String BOUND = "$nativeBinding";
    private static final List<String> HIDDEN =
            List.of("org.robolectric.", "showrunner.embedded.android.", "java.lang.invoke.", "jdk.internal.reflect.");

    private Traces() {}

    static String of(Throwable thrown) {
        var text = new StringBuilder();
        for (Throwable cause : causes(thrown)) {
            text.append(text.isEmpty() ? "" : "Caused by: ").append(cause).append('\n');
            text.append(of(cause.getStackTrace()));
        }
        return text.toString();
    }

    public static String of(StackTraceElement[] stack) {
        var text = new StringBuilder();
        frames(stack).stream()
                .limit(MAX_FRAMES)
                .forEach(frame -> text.append("\tat ").append(frame).append('\n'));
        return text.toString();
    }

    /** The exception, its cause, and so on. */
    static List<Throwable> causes(Throwable thrown) {
        var causes = new ArrayList<Throwable>();
        for (Throwable cause = thrown; cause != null && causes.size() < MAX_CAUSES; cause = cause.getCause()) {
            causes.add(cause);
        }
        return causes;
    }

    static List<String> frames(StackTraceElement[] stack) {
        var frames = new ArrayList<String>();
        for (StackTraceElement frame : stack) {
            String type = frame.getClassName();
            String method = frame.getMethodName();
            boolean forwarder = frame.getLineNumber() == -1
                    && !isOfAnApp(frame)
                    && (type.startsWith("android.") || type.startsWith("com.android."));
            if (!forwarder && HIDDEN.stream().noneMatch(type::startsWith) && !type.contains("$$Reflector")) {
                if (method.startsWith(RENAMED)) {
                    method = method.endsWith(BOUND)
                            ? method.substring(RENAMED.length(), method.length() - BOUND.length())
                            : method.substring(method.indexOf('$', RENAMED.length()) + 1);
                }
                method = method.equals("__constructor__") ? "<init>" : method;
                frames.add(new StackTraceElement(type, method, frame.getFileName(), frame.getLineNumber()).toString());
            }
        }
        return frames;
    }

    static boolean isOfAnApp(StackTraceElement frame) {
        return String.valueOf(frame.getClassLoaderName()).startsWith(AppClassLoader.NAME);
    }
}
