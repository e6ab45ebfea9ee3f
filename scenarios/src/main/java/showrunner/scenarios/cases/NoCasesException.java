package showrunner.scenarios.cases;

import showrunner.scenarios.BadScenarioException;

/** A file that could be read, and in which the rules found no test case. */
public final class NoCasesException extends IllegalArgumentException {
    private final String origin;
    private final int line;

    public NoCasesException(String origin, int line, String reason) {
        super(reason);
        this.origin = origin;
        this.line = line;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    public BadScenarioException refusal() {
        return new BadScenarioException(origin, line, reason());
    }
}
