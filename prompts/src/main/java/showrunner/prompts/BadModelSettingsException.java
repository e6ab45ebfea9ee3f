package showrunner.prompts;

/** A model's name, address, key, prices or limits cannot work. */
public final class BadModelSettingsException extends IllegalArgumentException {
    public BadModelSettingsException(String message) {
        super(message);
    }
}
