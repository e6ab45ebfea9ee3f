package showrunner.device.appium;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import io.appium.java_client.AppiumDriver;
import java.io.IOException;
import java.net.ConnectException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.NoSuchSessionException;
import showrunner.device.DeviceException;

/** A session that has a time-out on every command, stays alive while a model thinks, and is opened again when lost. */
final class Session {
    private static final Pattern NOT_SENT = Pattern.compile("instrumentation process is not running"
            + "|session is either terminated|invalid session id|Unable to find session");
    private static final Pattern CUT_OFF = Pattern.compile(
            "socket hang up|ECONNRESET|ECONNREFUSED|tab crashed" + "|not connected to DevTools|chrome not reachable");
    private static final Duration QUITTING = Duration.ofSeconds(15);

    private final ServerAddress server;
    private final Map<String, Object> capabilities;
    private final Timeouts limits;
    private final Consumer<String> notes;
    private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(
            4,
            new ThreadFactoryBuilder().setNameFormat("appium").setDaemon(true).build());
    private volatile AppiumDriver driver;
    private volatile long lastUsed = System.nanoTime();
    private volatile boolean closed;
    private int generation;

    Session(ServerAddress server, Map<String, Object> capabilities, Timeouts limits, Consumer<String> notes) {
        this.server = server;
        this.capabilities = new LinkedHashMap<>(capabilities);
        this.limits = limits;
        this.notes = notes;
        try {
            this.driver = start();
        } catch (RuntimeException e) {
            threads.shutdownNow();
            throw e;
        }
        // A new session after a loss must be on the same device, where the app's state and the changed settings are.
        String udid = capability("deviceUDID");
        if (!udid.isEmpty()) {
            this.capabilities.putIfAbsent("appium:udid", udid);
        }
        long period = limits.heartbeat().toMillis();
        threads.scheduleWithFixedDelay(this::beat, period, period, TimeUnit.MILLISECONDS);
    }

    /** What the server said of the session; empty if nothing. */
    String capability(String name) {
        var granted = driver.getCapabilities();
        return Stream.of(granted.getCapability(name), granted.getCapability("appium:" + name))
                .filter(Objects::nonNull)
                .map(Object::toString)
                .findFirst()
                .orElse("");
    }

    /** Goes up by one with each new session after the first. */
    int generation() {
        return generation;
    }

    /** A command that can be repeated safely. */
    <T> T ask(String what, Function<AppiumDriver, T> command) {
        return call(what, command, limits.command(), true);
    }

    /** A command that is repeated only if it is certain not to have reached the device. */
    void act(String what, Consumer<AppiumDriver> command) {
        call(what, done(command), limits.command(), false);
    }

    /** A repeatable command that may take as long as the start of a session. */
    void prepare(String what, Consumer<AppiumDriver> command) {
        call(what, done(command), limits.start(), true);
    }

    void close() {
        closed = true;
        // On an interrupted thread the wait would fail at once, and leave a cloud's session running.
        boolean interrupted = Thread.interrupted();
        quit(driver);
        threads.shutdownNow();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private <T> T call(String what, Function<AppiumDriver, T> command, Duration limit, boolean repeatable) {
        for (boolean first = true; ; first = false) {
            try {
                return within(what, limit, () -> command.apply(driver));
            } catch (ExecutionException e) {
                Throwable failure = Objects.requireNonNullElse(e.getCause(), e);
                boolean notSent = failure instanceof NoSuchSessionException || says(failure, NOT_SENT);
                if (!notSent && !says(failure, CUT_OFF) && !causedBy(failure, IOException.class)) {
                    throw new RefusedException(what, server.explain(failure));
                }
                if (!first) {
                    throw new DeviceException("The Appium session at " + server + " was lost again: "
                            + server.explain(failure) + ". See the server's log.");
                }
                reopen();
                if (!notSent && !repeatable) {
                    throw new DeviceException("The Appium session was lost in the middle of an action (" + what + ").");
                }
            }
        }
    }

    private <T> T within(String what, Duration limit, Callable<T> work) throws ExecutionException {
        if (threads.isShutdown()) {
            throw new DeviceException("The device is closed.");
        }
        Future<T> answer = threads.submit(work);
        try {
            return answer.get(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (TimeoutException e) {
            throw new DeviceException(server + " did not answer within " + limit.toSeconds() + " s (" + what
                    + "). See the server's log, and restart it if it hangs.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new DeviceException("Interrupted while waiting for Appium.", e);
        } finally {
            answer.cancel(true);
            lastUsed = System.nanoTime();
        }
    }

    private void reopen() {
        if (closed) {
            throw new DeviceException("The device is closed.");
        }
        if (DeviceCloud.of(server.host(), capabilities).isPresent()) {
            // A new session there is on a device that was wiped, where the scenario cannot go on.
            throw new DeviceException("The session at " + server + " has ended. See its log at the service.");
        }
        notes.accept("The Appium session was lost; opening a new one.");
        quit(driver);
        driver = start();
        generation++;
    }

    private AppiumDriver start() {
        var config = server.clientConfig().readTimeout(limits.start().plusSeconds(5));
        try {
            return within(
                    "start a session",
                    limits.start(),
                    () -> new AppiumDriver(config, new ImmutableCapabilities(capabilities)));
        } catch (ExecutionException e) {
            Throwable failure = Objects.requireNonNullElse(e.getCause(), e);
            if (causedBy(failure, ConnectException.class)) {
                throw server.unreachable();
            }
            throw new DeviceException(server + " gave no session: " + server.explain(failure) + advice(failure));
        }
    }

    private String advice(Throwable failure) {
        String message = String.valueOf(failure.getMessage());
        if (message.contains("Could not find a driver")) {
            boolean web = capabilities.containsKey("browserName");
            return " Run: appium driver install " + (web ? "chromium" : "uiautomator2");
        }
        return message.contains("404") ? " Appium 2 and later have no /wd/hub in their address." : "";
    }

    private boolean beat() {
        try {
            return System.nanoTime() - lastUsed >= limits.heartbeat().toNanos()
                    && driver.manage().window().getSize() != null;
        } catch (RuntimeException lost) {
            // The next command meets the same failure, and recovers.
            return false;
        }
    }

    private boolean quit(AppiumDriver old) {
        try {
            return within(
                    "end the session", QUITTING, () -> done(AppiumDriver::quit).apply(old));
        } catch (ExecutionException | DeviceException goneAlready) {
            return false;
        }
    }

    private static Function<AppiumDriver, Boolean> done(Consumer<AppiumDriver> command) {
        return driver -> {
            command.accept(driver);
            return true;
        };
    }

    private static boolean says(Throwable failure, Pattern words) {
        return words.matcher(String.valueOf(failure.getMessage())).find();
    }

    private static boolean causedBy(Throwable failure, Class<? extends Throwable> type) {
        return Throwables.getCausalChain(failure).stream().anyMatch(type::isInstance);
    }
}
