package showrunner.device;

/**
 * A phone, an emulator, a browser or the embedded Android, with one app under test. One thread drives it; {@link
 * #close()} may come from another.
 *
 * <p>Every call has a time-out. Trouble of the device's own is a {@link DeviceException}; it is never reported as an
 * event of the app.
 */
public interface Device extends AutoCloseable {
    DeviceInfo info();

    /**
     * Uses time in which the caller has other things to wait for to make the first {@link #reset} quicker. It leaves no
     * trace that a reset would not remove, and does not fail.
     */
    default void warmUp() {}

    /**
     * Stops the app, puts every changed device condition back, and launches the app again.
     *
     * @param wipe whether to delete the app's data first, as on a clean install
     */
    void reset(boolean wipe);

    /**
     * Does the action and returns without waiting for its effect.
     *
     * @throws UnsupportedActionException if this device cannot do it faithfully; nothing was done
     */
    void perform(Action action);

    /** Waits until the screen is stable, up to a cap, and returns it with all that happened on the way. */
    Observation observe();

    /** The screen as it is now, with no waiting. Events stay for the next {@link #observe()}. */
    Screen capture();

    /** Restores every changed setting and ends every process that was started. Safe to call twice. */
    @Override
    void close();
}
