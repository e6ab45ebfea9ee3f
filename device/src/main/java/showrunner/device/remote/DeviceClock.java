package showrunner.device.remote;

import java.time.Duration;
import showrunner.device.DeviceException;

/** A clock that can be waited on. Tests bring one that only counts. */
public interface DeviceClock {
    DeviceClock REAL = new DeviceClock() {
        @Override
        public long millis() {
            return System.nanoTime() / 1_000_000;
        }

        @Override
        public void pause(Duration time) {
            try {
                Thread.sleep(time.toMillis());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new DeviceException("Interrupted while waiting for the device.", e);
            }
        }
    };

    /** Only differences mean anything. */
    long millis();

    void pause(Duration time);
}
