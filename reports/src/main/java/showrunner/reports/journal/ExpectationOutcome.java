package showrunner.reports.journal;

/** What became of an expectation. */
public enum ExpectationOutcome {
    HELD,
    /** It fails its story and the run. */
    BROKEN,
    /** Nothing could judge it, or its step was not played. It leaves its scenario incomplete. */
    UNCHECKED
}
