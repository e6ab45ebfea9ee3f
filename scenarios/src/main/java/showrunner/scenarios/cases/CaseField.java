package showrunner.scenarios.cases;

/** A part of a test case. {@code fields.txt} lists the names of each. */
public enum CaseField {
    ID,
    /** Counts the rows of a table. */
    NUMBER,
    TITLE,
    DESCRIPTION,
    PRECONDITIONS,
    STEPS,
    DATA,
    EXPECTED,
    ACTUAL,
    /** A bare "Result": what is expected, unless another field says that. */
    OUTCOME,
    TAGS,
    EXAMPLES,
    /** Bookkeeping, such as a priority or a tester. */
    RECORD,
    /** Bookkeeping under a name that a screen may have too. */
    REMARK;

    public boolean isResult() {
        return this == EXPECTED || this == ACTUAL || this == OUTCOME;
    }
}
