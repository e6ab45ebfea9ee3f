package showrunner.benchmarks.exploring;

import showrunner.device.Action;
import showrunner.device.Device;
import showrunner.device.DeviceInfo;
import showrunner.device.Observation;
import showrunner.device.Screen;

/** A device that outlives the runs that close it, which saves starting it for each. */
public record LentDevice(Device device) implements Device {
    @Override
    public DeviceInfo info() {
        return device.info();
    }

    @Override
    public void reset(boolean wipe) {
        device.reset(wipe);
    }

    @Override
    public void perform(Action action) {
        device.perform(action);
    }

    @Override
    public Observation observe() {
        return device.observe();
    }

    @Override
    public Screen capture() {
        return device.capture();
    }

    @Override
    public void close() {}
}
