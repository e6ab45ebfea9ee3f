package showrunner.device.appium;

import java.time.Duration;

/**
 * How long Appium is waited for.
 *
 * @param start for a new session or an installation, which may queue at a Grid or boot an emulator
 * @param heartbeat the longest silence on a session; clouds end one after 90 s, and a Grid after 300 s
 */
record Timeouts(Duration start, Duration command, Duration heartbeat) {
    static final Timeouts USUAL = new Timeouts(Duration.ofMinutes(6), Duration.ofSeconds(60), Duration.ofSeconds(30));
}
