package showrunner.controls.acting;

/** A step cannot be played. The message tells its author why, in whole sentences. */
public final class StepFailure extends Exception {
    public StepFailure(String reason) {
        super(reason);
    }
}
