package showrunner.exploration.tester;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import showrunner.agents.OpenRun;
import showrunner.agents.dialogue.Asker;
import showrunner.agents.orchestrator.PlayLifecycle;
import showrunner.agents.orchestrator.RunContext;
import showrunner.agents.suite.BadRunException;
import showrunner.exploration.quests.FollowUps;
import showrunner.exploration.stories.AppNotes;
import showrunner.exploration.stories.StoryReply;
import showrunner.exploration.stories.StoryWriter;
import showrunner.language.Words;
import showrunner.prompts.BudgetExceededException;
import showrunner.prompts.Model;
import showrunner.prompts.UnusableAnswerException;
import showrunner.reports.evidence.Move;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;

/** One run of the model's exploration: the survey, then story after story until the actions or the tokens end. */
final class StoryLoop {
    private static final int SHORTEST_STORY = 5;
    private static final int LONGEST_STORY = 20;
    /** Writers count actions badly, so a story may take this many times what it was offered. */
    private static final int OVERRUN = 2;

    private static final int MOST_FAILURES = 3;

    private final RunContext run;
    private final PlayLifecycle device;
    private final ExplorationState state;
    private final Model model;
    private final FollowUps followUps = new FollowUps();
    private final Map<String, Finding> found = new LinkedHashMap<>();
    /** The ids of what earlier plays found. A bug that every story passes must not keep them all from being saved. */
    private final Set<String> foundEarlier = new HashSet<>();

    private int left;
    private int brokenOff;

    StoryLoop(OpenRun openRun, ExplorationState state) {
        this.run = openRun.runContext();
        this.device = openRun.firstDevice();
        this.state = state;
        this.model = Optional.ofNullable(run.resources().planner())
                .orElseThrow(() -> new BadRunException("Writing stories takes a model. Add --model."));
        this.left = run.settings().maxActions();
        state.notes = state.notes.with(openRun.map());
    }

    /** Gives the number of stories that broke off, which says more of their writer than of the app. */
    int play(List<List<String>> sessions) {
        run.journal().listen(this::count);
        run.watch(trace ->
                state.notes = state.notes.with(trace.last(), device.device().app()));
        state.write(run.journal().folder());
        if (state.surveyed || survey(sessions)) {
            playStories(Objects.requireNonNull(state.opening));
        }
        if (!run.stopped()) {
            ExplorationResult.coverage(state.notes).forEach(line -> note(Level.INFO, line));
        }
        return brokenOff;
    }

    private boolean survey(List<List<String>> sessions) {
        PlayLifecycle.Ending ending = device.perform(
                Scenario.of("explore", "Explore the app", List.of()), new SurveyPlay(model, state, sessions));
        state.write(run.journal().folder());
        return state.surveyed && ending.cause() == null;
    }

    private void playStories(Opening opening) {
        var writer = new StoryWriter(
                Asker.uncached(model, run.journal(), Event.NONE)::ask,
                run.resources().stepKnowledge());
        boolean wiped = device.device().disposable() || run.settings().reset();
        String start = "On the screen " + Words.quote(opening.end())
                + (wiped ? ", in a fresh install." : ", with the data that earlier stories left.")
                + (opening.moves().isEmpty()
                        ? ""
                        : " This has been done already: "
                                + opening.moves().stream().map(Move::sentence).collect(Collectors.joining("; ")));
        for (int failures = 0; left >= SHORTEST_STORY && !run.stopped(); ) {
            StoryReply story;
            try {
                story = writer.next(state.notes, start, "", Math.min(left, LONGEST_STORY));
            } catch (BudgetExceededException e) {
                note(Level.INFO, String.valueOf(e.getMessage()));
                return;
            } catch (UnusableAnswerException e) {
                if (++failures == MOST_FAILURES) {
                    throw e;
                }
                continue;
            }
            int before = left;
            if (story.steps().isEmpty() || !play(story, opening)) {
                return;
            }
            failures = left == before ? failures + 1 : 0;
            if (failures == MOST_FAILURES) {
                note(Level.WARNING, "Stopped, since story after story could not be begun.");
                return;
            }
        }
    }

    /** False if what ended it would end the next story too. */
    private boolean play(StoryReply story, Opening opening) {
        foundEarlier.addAll(found.keySet());
        found.clear();
        var play = new StoryPlay(story, opening, Math.min(left, OVERRUN * LONGEST_STORY), followUps);
        Scenario scenario = story.scenario();
        // A report takes a second play of one id for another attempt at the first.
        String id = (state.notes.stories().size() + 1) + "-" + scenario.id();
        PlayLifecycle.Ending ending = device.perform(scenario.withId(id), play);
        boolean completed = ending.status() == RunStatus.COMPLETED;
        List<String> outcome = new ArrayList<>();
        outcome.add(completed ? "Played to its end." : ending.reason().replaceFirst(" Screenshot: .*", ""));
        found.values().forEach(finding -> outcome.add("Found: " + finding.summary() + "."));
        outcome.addAll(play.surprises());
        state.notes = state.notes
                .withFeatures(story.newFeatures())
                .with(
                        new AppNotes.StoryNote(story.title(), story.texts(), String.join(" ", outcome)),
                        play.featuresUsed());
        if (completed
                && found.values().stream()
                        .noneMatch(finding -> finding.open() && !foundEarlier.contains(finding.id()))) {
            play.literal().ifPresent(state.drafts::add);
        }
        brokenOff += play.brokeOff() && ending.status() == RunStatus.INCOMPLETE ? 1 : 0;
        state.write(run.journal().folder());
        return ending.cause() == null;
    }

    private void count(Event event) {
        if (event instanceof Event.Acted acted && acted.phase() != Phase.SETUP) {
            left--;
        } else if (event instanceof Event.Found sighted) {
            found.put(sighted.finding().id(), sighted.finding());
        }
    }

    private void note(Level level, String text) {
        run.journal().append(new Event.Noted(Event.NONE, level, text));
    }
}
