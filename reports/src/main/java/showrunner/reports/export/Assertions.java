package showrunner.reports.export;

import java.util.Optional;
import showrunner.reports.finding.Finding;

/**
 * What an exported test can check by itself.
 *
 * @param visible a text that is on the screen once the bug is fixed
 * @param absent a text that is not
 */
record Assertions(boolean crash, Optional<String> visible, Optional<String> absent) {
    static Assertions of(Finding finding) {
        return new Assertions(
                finding.kind() == Finding.Kind.CRASH || finding.kind() == Finding.Kind.ANR,
                text(finding.repro().assertion().visible()),
                text(finding.repro().assertion().absent()));
    }

    /** Such a test would pass on the buggy build, so it is written to fail until a person adds the assertion. */
    boolean missing() {
        return !crash && visible.isEmpty() && absent.isEmpty();
    }

    private static Optional<String> text(String words) {
        return Optional.of(words).filter(text -> !text.isBlank());
    }
}
