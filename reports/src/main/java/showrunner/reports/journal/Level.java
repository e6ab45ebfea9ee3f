package showrunner.reports.journal;

/** How much a note matters. */
public enum Level {
    /** Kept in the journal and the report, but not shown as progress. */
    DETAIL,
    INFO,
    WARNING,
    ERROR
}
