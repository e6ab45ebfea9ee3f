package showrunner.review.web;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import showrunner.reports.evidence.ScreenRef;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.reports.text.Labels;
import showrunner.reports.text.Plain;
import showrunner.reports.text.RunOutcome;

/** A run as the page lists it. */
record RunCard(
        String name,
        String command,
        @Nullable Instant started,
        String agents,
        String took,
        String findings,
        boolean defects,
        boolean live,
        boolean ended,
        List<Line> plays) {

    private static final int RECENT_ACTIONS = 5;

    /**
     * @param status null while it is being played
     * @param screen the latest, and {@code recent} the actions that led to it
     */
    record Line(
            String scenario,
            @Nullable RunStatus status,
            int actions,
            int findings,
            @Nullable ScreenRef screen,
            List<String> recent) {}

    static RunCard read(Path folder, boolean live) {
        Run run = Run.read(folder);
        return new RunCard(
                run.name(),
                run.start().map(Event.RunStarted::command).orElse("run"),
                run.start().map(Event.RunStarted::at).orElse(null),
                run.start().map(Labels::agents).orElse(""),
                Plain.time(run.duration()),
                new RunOutcome(run).findings(),
                run.findings().stream().anyMatch(Finding::open),
                live,
                run.ended(),
                run.plays().stream().map(play -> line(play, live)).toList());
    }

    private static Line line(Play play, boolean live) {
        List<Event.Acted> actions = play.actions();
        if (!live || play.ended()) {
            return new Line(
                    play.scenario().name(),
                    play.status(),
                    actions.size(),
                    play.findings().size(),
                    null,
                    List.of());
        }
        return new Line(
                play.scenario().name(),
                null,
                actions.size(),
                play.findings().size(),
                actions.isEmpty()
                        ? play.start().first()
                        : actions.get(actions.size() - 1).after(),
                actions.stream()
                        .skip(Math.max(0, actions.size() - RECENT_ACTIONS))
                        .map(action -> action.move().sentence())
                        .toList());
    }
}
