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
import showrunner.reports.journal.StepResult;
import showrunner.reports.journal.StoryResult;
import showrunner.reports.text.Labels;
import showrunner.reports.text.Plain;
import showrunner.reports.text.RunOutcome;
import showrunner.reports.text.StoryText;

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
     * @param reasons why it has that result
     * @param screen the latest while it is being played, and {@code recent} the actions that led to it
     */
    record Line(
            String scenario,
            StoryResult result,
            List<String> reasons,
            List<StepLine> steps,
            int actions,
            int findings,
            @Nullable ScreenRef screen,
            List<String> recent) {}

    /** @param words the outcome as reports word it */
    record StepLine(
            String text, StepResult.Outcome outcome, String words, String finding, List<Event.Checked> expectations) {
        static StepLine of(StepResult step) {
            return new StepLine(
                    step.text(), step.outcome(), step.outcome().words(), step.finding(), step.expectations());
        }
    }

    static RunCard read(Path folder) {
        Run run = Run.read(folder);
        return new RunCard(
                run.name(),
                run.command(),
                run.start().map(Event.RunStarted::at).orElse(null),
                run.start().map(Labels::agents).orElse(""),
                Plain.time(run.duration()),
                new RunOutcome(run).findings(),
                run.findings().stream().anyMatch(Finding::open),
                run.live(),
                run.ended(),
                run.plays().stream().map(RunCard::line).toList());
    }

    private static Line line(Play play) {
        List<Event.Acted> actions = play.actions();
        boolean playing = play.result() == StoryResult.PLAYING;
        ScreenRef latest = actions.isEmpty()
                ? play.start().first()
                : actions.get(actions.size() - 1).after();
        return new Line(
                play.scenario().name(),
                play.result(),
                StoryText.reasons(play),
                play.steps().stream().map(StepLine::of).toList(),
                actions.size(),
                play.findings().size(),
                playing ? latest : null,
                actions.stream()
                        .skip(playing ? Math.max(0, actions.size() - RECENT_ACTIONS) : actions.size())
                        .map(action -> action.move().sentence())
                        .toList());
    }
}
