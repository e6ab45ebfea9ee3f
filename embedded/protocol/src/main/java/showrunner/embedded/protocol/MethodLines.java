package showrunner.embedded.protocol;

import java.util.List;

/**
 * A method of the app that ran.
 *
 * @param type the binary name of its class
 * @param file the source file that the class names; may be empty
 * @param lines those that ran, ascending; none if the build has no line numbers
 */
public record MethodLines(String type, String method, String file, List<Integer> lines) {
    private static final List<String> LIBRARIES = List.of(
            "android.",
            "androidx.",
            "kotlin.",
            "kotlinx.",
            "j$.",
            "com.google.android.material.",
            "com.google.android.gms.",
            "com.google.common.");

    /** False for the large libraries that most apps hold, which would cost more to follow than the app itself. */
    public static boolean isRecorded(String type) {
        return LIBRARIES.stream().noneMatch(type::startsWith);
    }
}
