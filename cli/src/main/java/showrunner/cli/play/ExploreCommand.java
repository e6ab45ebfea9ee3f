package showrunner.cli.play;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.exploration.explore.Explorer;
import showrunner.exploration.recommend.SessionsFile;
import showrunner.reports.Gate;
import showrunner.reports.RunSummary;
import showrunner.reports.journal.Event;
import showrunner.reports.text.Plain;

@Command(
        name = "explore",
        description = "Learn the app with no scenario, with the checks on.",
        footer = "%nHere the default of --max-actions is " + Explorer.MAX_ACTIONS + ".")
public final class ExploreCommand extends PlayingCommand {
    @Option(names = "--sessions", paramLabel = "FILE", description = "A CSV of session, action and time to learn from.")
    private @Nullable Path sessions;

    @Mixin
    private final GateOptions gateOptions = new GateOptions();

    @Override
    protected int perform() {
        Gate gate = gateOptions.gate();
        var explorer = new Explorer(sessions == null ? List.of() : new SessionsFile(sessions, common::note).read());
        Options options = options().gate(gate).maxActions(bounds.maxActions().orElse(Explorer.MAX_ACTIONS));
        RunSummary summary = new Showrunner(options).produce("explore", explorer);
        int screens = Explorer.screens(summary.run());
        int actions = summary.run().events(Event.Acted.class).size();
        ObjectNode json = summary.json().put("screens", screens).put("actions", actions);
        json.set("findings", summary.findingsJson());
        tell(
                List.of("Saw " + Plain.count(screens, "screen") + " in " + Plain.count(actions, "action") + "."),
                summary,
                json);
        return gate.exitCode(summary);
    }
}
