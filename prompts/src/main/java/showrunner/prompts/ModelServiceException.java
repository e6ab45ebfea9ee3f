package showrunner.prompts;

/** The service could not be reached or turned the request down. It has no cause, since one could quote the key. */
public final class ModelServiceException extends ModelException {
    public ModelServiceException(String message) {
        this(message, Usage.NONE);
    }

    public ModelServiceException(String message, Usage usage) {
        super(message, usage);
    }
}
