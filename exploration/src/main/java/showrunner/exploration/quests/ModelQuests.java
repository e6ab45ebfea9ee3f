package showrunner.exploration.quests;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import showrunner.agents.dialogue.Asker;
import showrunner.agents.dialogue.HistoryText;
import showrunner.agents.dialogue.ScreenText;
import showrunner.agents.orchestrator.PlaySession;
import showrunner.language.Words;
import showrunner.prompts.Model;
import showrunner.prompts.Question;
import showrunner.prompts.Quoted;
import showrunner.prompts.Template;
import showrunner.prompts.UnusableAnswerException;
import showrunner.reports.journal.Level;
import showrunner.trace.Transition;

/** Asks a model for the detours that only the meaning of a story suggests. */
final class ModelQuests {
    private static final int MOST_DETOURS = 4;
    private static final int MOST_STEPS = 4;
    private static final int SCREENS_TOLD = 20;

    /** detours.md explains the keys. */
    public record DetoursReply(List<Proposal> detours) {}

    /** @param afterStep from 1; 0 for the story's start */
    public record Proposal(String purpose, int afterStep, List<String> steps) {}

    private ModelQuests() {}

    /** None if the Planner is no model, or its answer is of no use. */
    static List<Quest> along(PlaySession session, List<Transition> story) {
        Model model = session.runContext().resources().planner();
        if (model == null || story.isEmpty()) {
            return List.of();
        }
        String system = Template.load(ModelQuests.class, "detours.md").fill(Map.of());
        String text = HistoryText.scenario(session.scenario()) + "\n\n" + screens(story);
        DetoursReply reply;
        try {
            reply = Asker.uncached(model, session.runContext().journal(), session.play())
                    .ask(Question.of("explorer", system, text, DetoursReply.class));
        } catch (UnusableAnswerException e) {
            session.note(Level.WARNING, "The model proposed no detours. " + e.getMessage());
            return List.of();
        }
        return reply.detours().stream()
                .filter(detour -> !detour.steps().isEmpty() && detour.steps().size() <= MOST_STEPS)
                .filter(detour -> detour.steps().stream()
                        .allMatch(step -> !step.isBlank() && session.guard().mayTry(step)))
                .limit(MOST_DETOURS)
                .map(detour -> quest(detour, story))
                .toList();
    }

    private static String screens(List<Transition> story) {
        Map<String, String> lines = new LinkedHashMap<>();
        lines.put("", "At the start: " + ScreenText.gist(story.get(0).before(), 400));
        for (Transition made : story) {
            int step = made.context().step() + 1;
            lines.put(step + made.after().id(), "In step " + step + ": " + ScreenText.gist(made.after(), 400));
        }
        return Quoted.data(
                "screens seen", lines.values().stream().limit(SCREENS_TOLD).collect(Collectors.joining("\n")));
    }

    private static Quest quest(Proposal proposal, List<Transition> story) {
        int from = (int) story.stream()
                .takeWhile(made -> made.context().step() < proposal.afterStep())
                .count();
        return new Quest(
                Quest.Kind.FROM_THE_MODEL,
                proposal.purpose(),
                String.join("\n", proposal.steps()),
                Words.shortened(proposal.purpose(), 100),
                from,
                2 * proposal.steps().size(),
                detour -> detour.tell(proposal.steps()));
    }
}
