package showrunner.reports.evidence;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** Short names that depend on content alone, and so agree across runs and machines. */
public final class Fingerprint {
    private Fingerprint() {}

    /** Twelve hex digits from the parts of a cause: the id of a finding. */
    public static String of(String... parts) {
        return sha256(String.join("\0", parts).getBytes(StandardCharsets.UTF_8)).substring(0, 12);
    }

    public static String of(List<String> parts) {
        return of(parts.toArray(String[]::new));
    }

    public static String ofFile(byte[] content) {
        return sha256(content).substring(0, 16);
    }

    private static String sha256(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }
}
