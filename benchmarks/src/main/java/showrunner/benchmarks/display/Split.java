package showrunner.benchmarks.display;

import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.zip.CRC32;

/** What an app's screens may be used for. It follows from the app's name alone, so no app is on two sides. */
enum Split {
    TRAINING,
    TUNING,
    TEST;

    /** One maker's apps look alike, and one app goes by two package names: the first letters keep them together. */
    private static final int FAMILY_LETTERS = 10;

    static Split of(String app) {
        var hash = new CRC32();
        hash.update(app.substring(0, Math.min(FAMILY_LETTERS, app.length()))
                .toLowerCase(Locale.ROOT)
                .getBytes(StandardCharsets.UTF_8));
        long percent = hash.getValue() % 100;
        return percent < 58 ? TRAINING : percent < 74 ? TUNING : TEST;
    }
}
