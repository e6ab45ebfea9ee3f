package showrunner.agents.orchestrator;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import showrunner.controls.guard.AvoidList;
import showrunner.execution.Secrets;
import showrunner.scenarios.Scenario;

/**
 * What holds for every play of a command.
 *
 * @param maxActions for each scenario; confirmation does not count
 * @param timeout likewise
 * @param reset whether the app's data may be wiped on a device that is not disposable
 * @param setup played after every reset
 * @param shrinkActions the most actions to spend on shrinking one finding
 */
public record RunSettings(
        int maxActions,
        Duration timeout,
        long seed,
        boolean reset,
        @Nullable Scenario setup,
        AvoidList avoid,
        Secrets secrets,
        int shrinkActions) {}
