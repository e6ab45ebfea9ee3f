package showrunner.controls.acting;

/** A step cannot be played. The message tells its author why, in whole sentences. */
public final class StepFailure extends Exception {
    private static final long serialVersionUID = 1L;

    public StepFailure(String reason) {
        super(reason);
    }
}
