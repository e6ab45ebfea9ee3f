package showrunner.graph.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;

/** Ids that come from content alone, so that every machine gives a thing the same one. */
public final class Ids {
    private static final int DIGITS = 16;

    private Ids() {}

    public static String of(String... parts) {
        return Hashing.sha256()
                .hashString(String.join("\0", parts), UTF_8)
                .toString()
                .substring(0, DIGITS);
    }
}
