package showrunner.agents.player;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import showrunner.agents.dialogue.Asker;
import showrunner.agents.dialogue.HistoryText;
import showrunner.agents.dialogue.ScreenPicture;
import showrunner.agents.dialogue.ScreenText;
import showrunner.controls.steps.StepRoutines;
import showrunner.device.Grid;
import showrunner.prompts.Picture;
import showrunner.prompts.Question;
import showrunner.prompts.Quoted;
import showrunner.prompts.Template;
import showrunner.trace.View;

/** Leaves an exact sub-step to code. For any other it shows a model the screen under a grid, and asks for one action. */
public final class ModelPlayer implements Player {
    private static final int HISTORY = 4;

    private final String system = Template.load(ModelPlayer.class, "player.md").fill(Map.of());
    private final Asker asker;
    private final StepRoutines routines;

    public ModelPlayer(Asker asker, StepRoutines routines) {
        this.asker = asker;
        this.routines = routines;
    }

    @Override
    public Choice choose(Attempt attempt) {
        return routines.exactly(attempt.subStep().text(), attempt.view())
                .filter(instruction -> attempt.refusals().isEmpty())
                .<Choice>map(instruction -> new Choice.Perform(routines.of(instruction)))
                .orElseGet(() -> ask(attempt));
    }

    private Choice ask(Attempt attempt) {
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
            parts.add(Quoted.data("why earlier tries came to nothing", String.join("\n", attempt.refusals())));
        }
        parts.add(ScreenText.controls(view, grid));
        List<Picture> pictures = List.of(
                ScreenPicture.small("The screen now, as the app draws it", view).picture(),
                new Picture(
                        "The same under our grid, with cells 1 to " + grid.cells(), grid.labelledJpeg(), "image/jpeg"));
        return asker.ask(new Question<>(
                        "player",
                        system,
                        List.of(),
                        String.join("\n\n", parts),
                        pictures,
                        PlayerReply.class,
                        reply -> reply.objection(attempt, grid)))
                .choice(view, grid);
    }
}
