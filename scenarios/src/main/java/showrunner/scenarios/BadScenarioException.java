package showrunner.scenarios;

/** A scenario file that cannot be read. The message is one line: the file, the line where known, and the cause. */
public final class BadScenarioException extends IllegalArgumentException {
    public BadScenarioException(String file, String cause) {
        super((file + ": " + cause).replaceAll("\\R", " "));
    }

    public BadScenarioException(String file, int line, String cause) {
        this(file + ":" + line, cause);
    }
}
