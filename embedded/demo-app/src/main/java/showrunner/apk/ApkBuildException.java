package showrunner.apk;

/** A tool refused the app's sources. The message holds what the tool said. */
public final class ApkBuildException extends RuntimeException {
    ApkBuildException(String message) {
        super(message);
    }

    ApkBuildException(String message, Throwable cause) {
        super(message + ": " + cause, cause);
    }
}
