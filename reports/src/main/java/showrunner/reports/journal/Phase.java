package showrunner.reports.journal;

/** Why an action was done. */
public enum Phase {
    SETUP,
    PRECONDITION,
    STORY,
    DETOUR,
    EXPLORE
}
