package showrunner.trackers.records;

/** A meaning that trackers put in many words, which are in {@code terms.properties}. */
public enum Term {
    FEATURE,
    BUG,
    CLOSED,
    COMPLETED,
    NOT_PLANNED,
    DUPLICATE,
    TEST_HEADING,
    PART_HEADING,
    REPORT_HEADING
}
