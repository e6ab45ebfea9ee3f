package showrunner.vision.display;

/** The network could not be loaded or run on this machine. */
public final class DetectorUnavailableException extends RuntimeException {
    DetectorUnavailableException(Throwable cause) {
        super("The display detector cannot run here: " + cause.getMessage(), cause);
    }
}
