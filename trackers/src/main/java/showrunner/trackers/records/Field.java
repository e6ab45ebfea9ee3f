package showrunner.trackers.records;

/** What a record can say about an issue. Its many names are in {@code fields.properties}. */
public enum Field {
    TITLE,
    BODY,
    PRECONDITIONS,
    STEPS,
    EXPECTED,
    ACTUAL,
    NUMBER,
    URL,
    LABELS,
    TYPE,
    SEVERITY,
    STATE,
    STATE_CATEGORY,
    REASON,
    CREATED,
    UPDATED,
    COMMENTS
}
