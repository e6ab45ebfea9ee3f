package showrunner.cli.play;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import showrunner.agents.Options;

/** The flags that bound a play and make it repeatable. */
public final class BoundOptions {
    @Option(
            names = "--max-actions",
            paramLabel = "N",
            description = "For each scenario. Default: " + Options.MAX_ACTIONS)
    private @Nullable Integer maxActions;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "For each scenario. Default: " + Options.TIMEOUT_SECONDS)
    private @Nullable Integer timeout;

    @Option(names = "--seed", paramLabel = "N", description = "Default: a fresh one, which the report gives.")
    private @Nullable Long seed;

    @Option(
            names = "--shrink-actions",
            paramLabel = "N",
            description =
                    "The most actions to spend on shortening one finding's steps. Default: " + Options.SHRINK_ACTIONS)
    private int shrinkActions = Options.SHRINK_ACTIONS;

    /** Empty unless a flag or the configuration sets it, so that a command can have a default of its own. */
    public Optional<Integer> maxActions() {
        return Optional.ofNullable(maxActions);
    }

    /** In seconds; as {@link #maxActions}. */
    public Optional<Integer> timeout() {
        return Optional.ofNullable(timeout);
    }

    void applyTo(Options options) {
        maxActions().ifPresent(options::maxActions);
        timeout().map(Duration::ofSeconds).ifPresent(options::timeout);
        Optional.ofNullable(seed).ifPresent(options::seed);
        options.shrinkActions(shrinkActions);
    }
}
