package showrunner.exploration.tester;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import showrunner.agents.dialogue.Asker;
import showrunner.agents.dialogue.HistoryText;
import showrunner.agents.dialogue.ScreenPicture;
import showrunner.agents.dialogue.ScreenText;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.orchestrator.PlayLifecycle;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.agents.orchestrator.RememberedPlay;
import showrunner.agents.orchestrator.ScenarioRunner;
import showrunner.device.ActionKind;
import showrunner.execution.Replayer;
import showrunner.execution.Unplayable;
import showrunner.language.Words;
import showrunner.prompts.Model;
import showrunner.prompts.Picture;
import showrunner.prompts.Question;
import showrunner.prompts.Quoted;
import showrunner.prompts.Template;
import showrunner.prompts.UnusableAnswerException;
import showrunner.reports.evidence.Move;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Phase;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;
import showrunner.trace.ActionContext;
import showrunner.trace.Moves;
import showrunner.trace.View;

/** The first play: a model gets past the introduction, and looks round to learn what the app is for. */
final class SurveyPlay implements PlayLifecycle.Script {
    /** The part of all actions that may go into looking round, once the introduction is behind. */
    private static final double SHARE = 0.25;

    private static final int LEAST_ACTIONS = 10;
    private static final int MOST_ACTIONS = 60;
    private static final int MOST_IDLE_ANSWERS = 3;
    private static final int HISTORY = 20;
    private static final int SESSIONS_TOLD = 5;
    private static final ActionContext CONTEXT = ActionContext.of(Phase.EXPLORE, Event.NONE, "Look round the app");

    private final String system = Template.load(SurveyPlay.class, "survey.md").fill(Map.of());
    private final Model model;
    private final ExplorationState state;
    private final List<String> sessions;

    /** @param sessions what users did, a list of actions in plain words each */
    SurveyPlay(Model model, ExplorationState state, List<List<String>> sessions) {
        this.model = model;
        this.state = state;
        this.sessions = sessions.stream()
                .limit(SESSIONS_TOLD)
                .map(actions -> Quoted.data("what a user did", Words.shortened(String.join("; ", actions), 1000)))
                .toList();
    }

    @Override
    public void play(PlaySession session) {
        int all = session.budget().actionsLeft();
        int share = Math.min(MOST_ACTIONS, Math.max(LEAST_ACTIONS, (int) (all * SHARE)));
        Optional.ofNullable(state.opening).ifPresent(opening -> opening.play(session));
        int keep = state.opening == null ? all / 2 : Math.max(0, all - share);
        String trouble = "";
        for (int idle = 0; idle < MOST_IDLE_ANSWERS && !session.budget().overdue(); ) {
            int left = session.budget().actionsLeft();
            if (left <= keep) {
                break;
            }
            View view = session.view();
            try {
                SurveyReply reply = ask(session, view, trouble, left - keep);
                state.notes = state.notes.withPurpose(reply.purpose()).withFeatures(reply.newFeatures());
                if (reply.pastIntroduction() && state.opening == null) {
                    state.opening = Opening.of(session.trace(), view);
                    keep = Math.max(0, left - share);
                }
                if (reply.moves().isEmpty()) {
                    break;
                }
                trouble = session.budget()
                        .within(left, () -> make(session, reply.moves(), view))
                        .orElse("");
            } catch (UnusableAnswerException e) {
                trouble = String.valueOf(e.getMessage());
                session.note(Level.WARNING, trouble);
            }
            idle = session.budget().actionsLeft() == left ? idle + 1 : 0;
        }
        if (state.opening == null) {
            throw new Unplayable(
                    RunStatus.INCOMPLETE,
                    "The model did not get past " + Words.quote(session.view().name())
                            + ". Give the way in as \"setup:\", or raise --max-actions.");
        }
        state.surveyed = true;
    }

    private SurveyReply ask(PlaySession session, View view, String trouble, int actions) {
        String text = String.join(
                "\n\n",
                state.notes.text(),
                HistoryText.history(session.trace(), HISTORY)
                        + (trouble.isEmpty() ? "" : "\n" + Quoted.data("your last moves broke off", trouble)),
                ScreenText.controls(view),
                "Actions left for looking round: " + actions + ".");
        List<Picture> pictures =
                List.of(ScreenPicture.large("The present screen", view).picture());
        return Asker.uncached(model, session.runContext().journal(), session.play())
                .ask(new Question<>(
                        "explorer",
                        system,
                        sessions,
                        text,
                        pictures,
                        SurveyReply.class,
                        reply -> reply.objection(view)));
    }

    /** @throws Unplayable at the first move that cannot be made */
    private static void make(PlaySession session, List<SurveyReply.MoveReply> moves, View shown) {
        var replayer = new Replayer(session.executor());
        for (SurveyReply.MoveReply reply : moves) {
            Optional<Move> move = reply.on(shown);
            if (move.isEmpty()) {
                Scenario step = Scenario.of("explore", CONTEXT.intent(), List.of(reply.words()));
                ScenarioRunner.ofUntrusted(session, step, Phase.EXPLORE).play(RememberedPlay.NONE, Diversion.NONE);
            } else {
                replayer.obstacle(move.get(), CONTEXT, false).ifPresent(why -> {
                    throw new Unplayable(RunStatus.INCOMPLETE, move.get().sentence() + ": " + why);
                });
            }
            if (session.trace().died()) {
                replayer.make(Moves.of(ActionKind.RESTART), CONTEXT.aside("Start the app again"), false);
                return;
            }
        }
    }
}
