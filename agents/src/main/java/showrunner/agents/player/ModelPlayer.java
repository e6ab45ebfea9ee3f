package showrunner.agents.player;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import showrunner.agents.dialogue.Asker;
import showrunner.agents.dialogue.HistoryText;
import showrunner.agents.dialogue.ScreenText;
import showrunner.device.Grid;
import showrunner.prompts.Picture;
import showrunner.prompts.Question;
import showrunner.prompts.Quoted;
import showrunner.prompts.Template;
import showrunner.trace.View;

/** Shows a model the screen under a numbered grid, and asks for one action. */
public final class ModelPlayer implements Player {
    private static final int HISTORY = 4;

    private final String system = Template.load(ModelPlayer.class, "player.md").fill(Map.of());
    private final Asker asker;

    public ModelPlayer(Asker asker) {
        this.asker = asker;
    }

    @Override
    public Choice choose(Attempt attempt) {
        View view = attempt.view();
        Grid grid = Grid.over(view.screen());
        List<String> parts = new ArrayList<>();
        parts.add(HistoryText.history(attempt.trace(), HISTORY));
        parts.add(Quoted.data("the step that this is part of", attempt.step()));
        parts.add(Quoted.data("sub-step to do now", attempt.subStep().text()));
        if (!attempt.transitions().isEmpty()) {
            parts.add("The last " + attempt.transitions().size() + " of the actions so far were for this sub-step.");
        }
        if (!attempt.refusals().isEmpty()) {
            parts.add(Quoted.data("answers of yours that were not carried out", String.join("\n", attempt.refusals())));
        }
        parts.add(ScreenText.controls(view, grid));
        String caption = "The screen now, with cells 1 to " + grid.cells();
        return asker.ask(new Question<>(
                        "player",
                        system,
                        List.of(),
                        String.join("\n\n", parts),
                        List.of(new Picture(caption, grid.labelledJpeg(), "image/jpeg")),
                        PlayerReply.class,
                        reply -> reply.objection(view, grid)))
                .choice(view, grid);
    }
}
