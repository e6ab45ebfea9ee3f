package showrunner.device;

import java.util.List;
import showrunner.embedded.protocol.MethodLines;

/**
 * A method of the app that ran.
 *
 * @param type the binary name of its class, such as "org.example.Notes$1"
 * @param file the name of the source file that the class gives; empty or made up in a shrunk build
 * @param lines those that ran, ascending; none if the build has no line numbers
 */
public record MethodRun(String type, String method, String file, List<Integer> lines) {
    public MethodRun {
        lines = List.copyOf(lines);
    }

    /** Whether a device that records code records this class. It leaves out the large libraries. */
    public static boolean isRecorded(String type) {
        return MethodLines.isRecorded(type);
    }

    /** Empty for the default package. */
    public String packageName() {
        return type.substring(0, Math.max(0, type.lastIndexOf('.')));
    }

    /** Such as "Notes$1". */
    public String simpleType() {
        return type.substring(type.lastIndexOf('.') + 1);
    }
}
