package showrunner.reports.evidence;

import com.google.common.hash.Hashing;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Short names that depend on content alone, and so agree across runs and machines. */
public final class Fingerprint {
    private Fingerprint() {}

    /** Twelve hex digits from the parts of a cause: the id of a finding. */
    public static String of(String... parts) {
        return ofFile(String.join("\0", parts).getBytes(StandardCharsets.UTF_8)).substring(0, 12);
    }

    public static String of(List<String> parts) {
        return of(parts.toArray(String[]::new));
    }

    public static String ofFile(byte[] content) {
        return Hashing.sha256().hashBytes(content).toString().substring(0, 16);
    }
}
