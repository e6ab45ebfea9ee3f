package showrunner.device.rig;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import showrunner.device.remote.DeviceClock;

/** A clock on which waiting takes no time. */
public final class CountingTime implements DeviceClock {
    private final AtomicLong now = new AtomicLong(1_000_000);

    @Override
    public long millis() {
        return now.get();
    }

    @Override
    public void pause(Duration time) {
        now.addAndGet(time.toMillis());
    }
}
