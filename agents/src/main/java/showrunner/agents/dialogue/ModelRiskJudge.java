package showrunner.agents.dialogue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import showrunner.controls.guard.RiskJudge;
import showrunner.device.Bounds;
import showrunner.prompts.Quoted;
import showrunner.prompts.Template;
import showrunner.prompts.UnusableAnswerException;
import showrunner.reports.evidence.Move;
import showrunner.trace.View;

/** Asks a model about a move whose harm the guard's rules cannot tell. */
public final class ModelRiskJudge implements RiskJudge {
    /** The model's answer. */
    record Reply(String reasoning, boolean safe) {}

    private final String system =
            Template.load(ModelRiskJudge.class, "guard.md").fill(Map.of());
    private final Asker asker;

    public ModelRiskJudge(Asker asker) {
        this.asker = asker;
    }

    @Override
    public boolean permits(Move move, View view, String written, List<String> avoided) {
        Bounds screen = view.screen().bounds();
        String place = Optional.ofNullable(move.action().at())
                .map(at -> ", " + 100 * at.x() / screen.width() + "% from the left and "
                        + 100 * at.y() / screen.height() + "% from the top")
                .orElse("");
        String text = String.join(
                "\n\n",
                Quoted.data("the action", move.sentence() + place),
                Quoted.data("what the user asked for", written.isEmpty() ? "Nothing." : written),
                Quoted.data("controls never to touch", avoided.isEmpty() ? "None." : String.join("\n", avoided)),
                ScreenText.controls(view));
        try {
            return asker.askOnce(
                            "guard",
                            system,
                            List.of(),
                            text,
                            List.of(),
                            List.of(ScreenPicture.large("The screen", view)),
                            Reply.class,
                            reply -> Optional.empty())
                    .safe();
        } catch (UnusableAnswerException e) {
            return false;
        }
    }
}
