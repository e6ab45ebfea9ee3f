package showrunner.prompts.service;

import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.function.Supplier;
import showrunner.prompts.ModelServiceException;
import showrunner.prompts.ModelSettings;

/** The only layer of retries; those of LangChain4j, the OpenAI SDK and OkHttp are off. */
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
        for (int attempt = 1; ; attempt++) {
            try {
                return request.get();
            } catch (ServiceFault fault) {
                String what = service + " " + fault.getMessage();
                Duration wait = fault.retryAfter().orElse(backOff(attempt));
                if (attempt >= fault.kind().attempts) {
                    throw new ModelServiceException(
                            (what + (attempt > 1 ? ", after " + attempt + " tries. " : ". ") + fault.advice()).strip());
                }
                if (wait.compareTo(LONGEST_WAIT) > 0) {
                    throw new ModelServiceException(
                            what + " and asks to wait " + wait.toMinutes() + " minutes. " + fault.advice());
                }
                notes.accept(what + "; trying again in " + Math.max(1, wait.toSeconds()) + " s.");
                sleeper.sleep(wait);
            }
        }
    }

    /** Doubles from a second, and varies, so that parallel devices do not all come back at once. */
    private static Duration backOff(int attempt) {
        return Duration.ofMillis(
                (1000L << (attempt - 1)) + ThreadLocalRandom.current().nextInt(250));
    }
}
