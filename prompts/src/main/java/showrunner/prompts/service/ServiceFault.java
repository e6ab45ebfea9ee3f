package showrunner.prompts.service;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One request that failed. The message completes "MODEL at ADDRESS ..." and holds no key. */
public final class ServiceFault extends RuntimeException {
    /** How often a request that fails so is made in all. */
    enum Kind {
        FINAL(1),
        /** The service's content filter stopped the question. */
        FILTERED(1),
        TIMED_OUT(2),
        UNREACHABLE(3),
        PASSING(5);

        final int attempts;

        Kind(int attempts) {
            this.attempts = attempts;
        }
    }

    private final Kind kind;
    private final String advice;
    private final @Nullable Duration retryAfter;

    ServiceFault(Kind kind, String what, String advice) {
        this(kind, what, advice, null);
    }

    ServiceFault(Kind kind, String what, String advice, @Nullable Duration retryAfter) {
        super(what);
        this.kind = kind;
        this.advice = advice;
        this.retryAfter = retryAfter;
    }

    static ServiceFault notTheApi() {
        return new ServiceFault(
                Kind.UNREACHABLE, "sent something that is not an answer of its API", "Check --base-url.");
    }

    Kind kind() {
        return kind;
    }

    String advice() {
        return advice;
    }

    Optional<Duration> retryAfter() {
        return Optional.ofNullable(retryAfter);
    }
}
