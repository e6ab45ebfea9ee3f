package showrunner.language;

/** How literally a label is what a step calls it, from worst to best. */
public enum Fit {
    NONE,
    /** The label has only some of the step's words: "Minutes" for "number of minutes". */
    FEWER,
    /** The label has the step's words among others: "Add traveler to trip" for "add traveler". */
    MORE,
    /** The same but for endings, order, other names of one thing, and words such as "button". */
    EQUIVALENT,
    SAME;

    public boolean atLeast(Fit other) {
        return compareTo(other) >= 0;
    }
}
