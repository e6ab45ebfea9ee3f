package showrunner.links.recording;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.device.MethodRun;

/** Reads the frames of stack traces, each as a method with at most one line. */
public final class StackFrames {
    private static final Pattern FRAME = Pattern.compile(
            "\\bat\\h++(?:[^\\s(/]*+/)*+([\\w$.-]{1,500})\\.([\\w$<>-]++)\\(([^:)\\n]*+)(?::(\\d{1,9}))?\\)");

    private StackFrames() {}

    /** The root cause comes first, from the innermost frame outwards. */
    public static List<MethodRun> in(String trace, R8Mapping mapping) {
        List<String> causes = new ArrayList<>(List.of(trace.split("Caused by: ")));
        Collections.reverse(causes);
        return causes.stream()
                .flatMap(cause -> FRAME.matcher(cause).results())
                .map(frame -> new MethodRun(
                        frame.group(1),
                        frame.group(2),
                        frame.group(3),
                        Stream.ofNullable(frame.group(4)).map(Integer::valueOf).toList()))
                .flatMap(frame -> mapping.retrace(frame).stream())
                .distinct()
                .toList();
    }
}
