package showrunner.scenarios.reports;

/** What stands under a heading. {@code headings.txt} lists the words for each. */
public enum Section {
    TITLE,
    PRECONDITIONS,
    STEPS,
    EXPECTED,
    ACTUAL,
    DESCRIPTION,
    /** What a feature request asks for. */
    REQUEST,
    /** Devices, versions, logs and pictures. */
    DETAILS,
    NOTES,
    /** Checklists, workarounds and comments, whose instructions are not the way to the failure. */
    ASIDE,
    /** Under a heading that no list knows. */
    OTHER;

    public boolean isResult() {
        return this == EXPECTED || this == ACTUAL;
    }
}
