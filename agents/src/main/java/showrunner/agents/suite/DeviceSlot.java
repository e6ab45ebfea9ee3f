package showrunner.agents.suite;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import showrunner.agents.orchestrator.PlayLifecycle;
import showrunner.agents.orchestrator.RunContext;
import showrunner.device.Device;
import showrunner.device.DeviceException;
import showrunner.device.DeviceInfo;

/** A device and the means to open it. It starts opening at once, beside whatever else has to start. */
public final class DeviceSlot implements AutoCloseable {
    private static final int MOST_REOPENINGS = 2;

    private final Supplier<Device> opener;
    private CompletableFuture<Device> device;
    private int reopenings;
    private volatile boolean closed;

    public DeviceSlot(Supplier<Device> opener) {
        this.opener = opener;
        this.device = open();
    }

    /** Waits until the device is open, and throws what kept it from opening. */
    public DeviceInfo info() {
        return device().info();
    }

    /** The only way from a slot to acting on its device. */
    public PlayLifecycle plays(RunContext run) {
        return new PlayLifecycle(run, device());
    }

    private Device device() {
        try {
            return current().get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new CompletionException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("stopped while the device was opening");
        }
    }

    /** Whether it is known by now that the device does not open, or it has been closed. */
    public boolean failed() {
        return closed || current().isCompletedExceptionally();
    }

    /** Tries to get a lost device back, a bounded number of times. */
    boolean reopen(Consumer<String> warnings) {
        close();
        if (reopenings++ >= MOST_REOPENINGS) {
            return false;
        }
        synchronized (this) {
            closed = false;
            device = open();
        }
        try {
            device();
            return true;
        } catch (DeviceException | CancellationException e) {
            warnings.accept("The lost device did not come back: " + e.getMessage());
            return false;
        }
    }

    /** A device that is still opening is closed as soon as it is open. */
    @Override
    public void close() {
        closed = true;
        current().thenAccept(Device::close);
    }

    private synchronized CompletableFuture<Device> current() {
        return device;
    }

    private CompletableFuture<Device> open() {
        return CompletableFuture.supplyAsync(opener, job -> {
            var thread = new Thread(job, "open-device");
            thread.setDaemon(true);
            thread.start();
        });
    }
}
