package showrunner.trackers;

import java.time.Duration;
import java.time.Instant;

/** The clock and the waits, replaceable so that tests never sleep. */
public interface TrackerClock {
    TrackerClock SYSTEM = new TrackerClock() {
        @Override
        public Instant now() {
            return Instant.now();
        }

        @Override
        public void sleep(Duration duration) {
            try {
                Thread.sleep(duration.toMillis());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new TrackerException("Interrupted while waiting for the tracker.");
            }
        }
    };

    Instant now();

    void sleep(Duration duration);
}
