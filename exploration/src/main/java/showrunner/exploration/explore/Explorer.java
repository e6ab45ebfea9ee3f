package showrunner.exploration.explore;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.agents.OpenRun;
import showrunner.agents.orchestrator.RunContext;
import showrunner.device.ScreenIdentity;
import showrunner.execution.Unplayable;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;

/** Learns an app with no scenario, with the checks on. Its screens and transitions join the app map as any run's do. */
public final class Explorer implements Consumer<OpenRun> {
    public static final int MAX_ACTIONS = 300;

    private final List<List<String>> sessions;

    /** @param sessions what users did, a list of actions in plain words each; may be empty */
    public Explorer(List<List<String>> sessions) {
        this.sessions = sessions;
    }

    /** How many different screens of the app a run saw. */
    public static int screens(Run run) {
        return run.plays().stream()
                .flatMap(play -> Stream.concat(
                                Stream.ofNullable(play.start().first()),
                                play.actions().stream().map(Event.Acted::after))
                        .distinct()
                        .map(run::screen)
                        .filter(screen -> screen.app()
                                .equals(Objects.requireNonNull(play.start().device())
                                        .app())))
                .map(screen -> ScreenIdentity.of(screen).id())
                .collect(Collectors.toSet())
                .size();
    }

    @Override
    public void accept(OpenRun openRun) {
        RunContext runContext = openRun.runContext();
        List<List<String>> all = Stream.of(
                        sessions,
                        UsagePatterns.completedIn(runContext.workspace()),
                        runContext.resources().stepKnowledge().stepSequences())
                .flatMap(List::stream)
                .toList();
        var patterns = new UsagePatterns(all, runContext.resources().parser());
        openRun.firstDevice().perform(Scenario.of("explore", "Explore the app", List.of()), session -> {
            session.note(Level.INFO, patterns.summary());
            if (!session.view().readable()) {
                throw new Unplayable(
                        RunStatus.INCOMPLETE,
                        "The screen's controls cannot be read, so there is nothing to explore by.");
            }
            new NoveltySearch(session, openRun.map(), patterns).explore();
        });
    }
}
