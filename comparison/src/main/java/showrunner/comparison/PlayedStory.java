package showrunner.comparison;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import showrunner.device.ActionKind;
import showrunner.device.Arguments;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.scenarios.Scenario;
import showrunner.trace.PresentTime;

/** One play of a story, with the run that holds its screens. */
record PlayedStory(Run run, Play play) {
    /** The most that a virtual clock gains while the app starts, or while one action is made and its screen settles. */
    private static final Duration SETTLING = Duration.ofSeconds(15);

    static Optional<PlayedStory> in(Run run, Scenario story) {
        return run.plays().stream()
                .filter(play -> play.scenario().equals(story))
                .findFirst()
                .map(play -> new PlayedStory(run, play));
    }

    /** What the device's clock may have shown. A virtual one runs ahead of the real one, since its waits take no time. */
    PresentTime time() {
        Instant start = run.startOf(play);
        long waited = play.actions().stream()
                .map(acted -> acted.move().action())
                .filter(action -> action.kind() == ActionKind.WAIT)
                .mapToLong(action -> Arguments.millis(action, Long.MAX_VALUE))
                .sum();
        Duration ahead = SETTLING.multipliedBy(play.actions().size() + 1L).plusMillis(waited);
        return new PresentTime(start, start.plus(play.duration()).plus(ahead));
    }
}
