package showrunner.agents.fake;

/** What can be wrong with {@link NotesApp}, or merely different. */
public enum Fault {
    DEVICE_DROPS_NOTES,
    PIN_CRASHES,
    PIN_CRASHES_ONCE,
    PIN_FREEZES,
    PIN_IS_DEAD,
    HELP_IS_BLANK,
    MENU_PAGES_NEED_A_MAP,
    HELP_NEVER_LOADS,
    HELP_SHOWS_NULL,
    DRAFT_LOST_ON_ROTATION,
    DRAFT_LOST_IN_BACKGROUND,
    NEW_NOTE_NOT_LISTED,
    DELETED_NOTE_STAYS,
    EDIT_IGNORED,
    SETTING_FORGOTTEN,
    COUNT_IS_WRONG,
    EMPTY_TITLE_CRASHES,
    /** No bug: a later version has its buttons elsewhere. */
    BUTTONS_MOVED,
    /** No bug: the app wants a password first. */
    LOCKED
}
