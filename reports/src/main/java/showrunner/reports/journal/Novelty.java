package showrunner.reports.journal;

/** Whether the baseline has a finding too. */
public enum Novelty {
    NEW("new in this build"),
    ALREADY_THERE("already there"),
    /** The baseline was not played as far as the step that shows it. */
    UNKNOWN("not reached on the baseline");

    private final String words;

    Novelty(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }
}
