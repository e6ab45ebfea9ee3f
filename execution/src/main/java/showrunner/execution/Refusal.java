package showrunner.execution;

/** A move was not made, and the device is as it was. The message tells the one who chose it why. */
public final class Refusal extends Exception {
    private final boolean lasting;

    Refusal(String message, boolean lasting) {
        super(message);
        this.lasting = lasting;
    }

    /** Whether the same move would be refused again, as opposed to the screen having moved on. */
    public boolean lasting() {
        return lasting;
    }
}
