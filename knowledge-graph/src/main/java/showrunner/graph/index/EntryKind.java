package showrunner.graph.index;

/** The kinds of thing that the index finds. Each has fields of its own, so their word statistics stay apart. */
public enum EntryKind {
    /** A step, by all its wordings. */
    STEPS,
    /** An issue, by its title and its description. */
    REPORTS,
    /** A report that has scenarios, by its title and its steps. It has no vectors. */
    STORIES;

    String words() {
        return name() + ".words";
    }

    String vectors() {
        return name() + ".vector";
    }
}
