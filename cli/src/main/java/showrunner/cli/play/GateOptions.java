package showrunner.cli.play;

import picocli.CommandLine.Option;
import showrunner.cli.UsageException;
import showrunner.reports.Gate;

/** The flags that decide a run's exit code. */
public final class GateOptions {
    @Option(
            names = "--fail-on",
            paramLabel = "new|open|none",
            description = "Which defects give exit code 1. Default: open")
    private Gate.FailOn failOn = Gate.FailOn.OPEN;

    @Option(
            names = "--allow-incomplete",
            paramLabel = "N",
            description = "How many scenarios may stop before their end without exit code 4. Default: 0")
    private int allowIncomplete;

    public Gate gate() {
        if (allowIncomplete < 0) {
            throw new UsageException("--allow-incomplete must be at least 0, not " + allowIncomplete + ".");
        }
        return new Gate(failOn, allowIncomplete);
    }
}
