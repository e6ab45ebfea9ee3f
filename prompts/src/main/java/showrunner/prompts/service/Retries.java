package showrunner.prompts.service;

import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeException;
import dev.failsafe.RetryPolicy;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import showrunner.prompts.ModelServiceException;
import showrunner.prompts.ModelSettings;

/**
 * The only layer of retries. The libraries' own are off, because they do not outlast a rate limit: told to wait 60 s,
 * the OpenAI SDK 4.109 waited 8 s each time and gave up after 32 s, and LangChain4j does not read the header at all.
 */
public final class Retries {
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(2);

    private final String service;
    private final Sleeper sleeper;
    private final Consumer<String> notes;

    @FunctionalInterface
    public interface Sleeper {
        void sleep(Duration duration) throws InterruptedException;
    }

    public Retries(ModelSettings settings, Sleeper sleeper, Consumer<String> notes) {
        this.service = settings.toString();
        this.sleeper = sleeper;
        this.notes = notes;
    }

    /** @throws ModelServiceException when the fault is final, or has come too often */
    public <T> T call(Supplier<T> request) throws InterruptedException {
        AtomicInteger tries = new AtomicInteger();
        RetryPolicy<T> policy = RetryPolicy.<T>builder()
                .handleIf(thrown -> thrown instanceof ServiceFault fault && tries.get() < fault.kind().attempts)
                .withMaxAttempts(ServiceFault.Kind.PASSING.attempts)
                .build();
        try {
            return Failsafe.with(policy).get(attempt -> {
                if (attempt.getLastException() instanceof ServiceFault fault) {
                    waitOut(fault, tries.get());
                }
                tries.incrementAndGet();
                return request.get();
            });
        } catch (ServiceFault fault) {
            String after = tries.get() > 1 ? ", after " + tries + " tries. " : ". ";
            throw new ModelServiceException((service + " " + fault.getMessage() + after + fault.advice()).strip());
        } catch (FailsafeException e) {
            // The sleeper's is the only checked exception.
            throw new InterruptedException();
        }
    }

    /** Unless the service names a time, the wait doubles from a second, and varies so that devices spread out. */
    private void waitOut(ServiceFault fault, int tries) throws InterruptedException {
        String what = service + " " + fault.getMessage();
        Duration wait = fault.retryAfter()
                .orElse(Duration.ofMillis(
                        (1000L << (tries - 1)) + ThreadLocalRandom.current().nextInt(250)));
        if (wait.compareTo(LONGEST_WAIT) > 0) {
            throw new ModelServiceException(
                    what + " and asks to wait " + wait.toMinutes() + " minutes. " + fault.advice());
        }
        notes.accept(what + "; trying again in " + Math.max(1, wait.toSeconds()) + " s.");
        sleeper.sleep(wait);
    }
}
