package showrunner.cli.play;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import showrunner.agents.Showrunner;
import showrunner.agents.orchestrator.Diversion;
import showrunner.agents.orchestrator.RememberedPlay;
import showrunner.agents.orchestrator.ScenarioRunner;
import showrunner.controls.steps.VisibleControl;
import showrunner.language.Words;
import showrunner.reports.Gate;
import showrunner.reports.RunSummary;
import showrunner.reports.journal.Phase;
import showrunner.reports.text.Plain;
import showrunner.scenarios.Scenario;
import showrunner.trace.View;

@Command(name = "controls", description = "List a screen's controls, as a step can name them.")
public final class ControlsCommand extends PlayingCommand {
    @Parameters(
            arity = "0..1",
            paramLabel = "STORY",
            description = "Play this first, and list the screen where it ends or stops.")
    private @Nullable Path story;

    @Override
    protected int perform() {
        Scenario scenario = story == null
                ? new Scenario(
                        "controls", "The first screen", "", List.of(), List.of(), List.of(), List.of(), List.of())
                : Wiring.only(story.toString(), "controls");
        var last = new AtomicReference<View>();
        RunSummary summary = new Showrunner(options().graph(null).shrinkActions(0))
                .produce(
                        "controls",
                        open -> open.firstDevice().perform(scenario, session -> {
                            try {
                                new ScenarioRunner(session, scenario, Phase.STORY)
                                        .play(RememberedPlay.NONE, Diversion.NONE);
                            } finally {
                                last.set(session.view());
                            }
                        }));
        View view = last.get();
        if (view == null) {
            tell(summary, summary.json());
        } else {
            print(view, summary);
        }
        return Gate.DEFAULT.playedCode(summary);
    }

    private void print(View view, RunSummary summary) {
        List<VisibleControl> controls = VisibleControl.on(view);
        int width = controls.stream()
                .mapToInt(control -> control.words().length())
                .max()
                .orElse(1);
        List<String> lines = new ArrayList<>(List.of("The screen " + Words.quote(view.name()) + ":"));
        controls.forEach(control -> lines.add(String.format(
                        Locale.ROOT, "  %-9s  %-" + width + "s  %s", control.kind(), control.words(), control.state())
                .stripTrailing()));
        ObjectNode json = summary.json().put("screen", view.name());
        json.set("controls", new ObjectMapper().valueToTree(controls));
        common.note("");
        common.tell(json, lines.stream().map(Plain::printable).toList());
    }
}
