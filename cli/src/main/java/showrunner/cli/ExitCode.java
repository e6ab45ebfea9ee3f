package showrunner.cli;

/** What the process tells its caller. Where several apply, 3 comes first, then 1, then 4. */
public final class ExitCode {
    public static final int DONE = 0;
    public static final int FINDINGS = 1;
    public static final int BAD_INPUT = 2;
    public static final int UNFINISHED = 3;
    public static final int INCOMPLETE = 4;

    private ExitCode() {}
}
