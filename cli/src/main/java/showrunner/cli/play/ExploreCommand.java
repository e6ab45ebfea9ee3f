package showrunner.cli.play;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.cli.UsageException;
import showrunner.exploration.explore.Explorer;
import showrunner.exploration.recommend.MaskedSessions;
import showrunner.exploration.recommend.SessionsFile;
import showrunner.exploration.tester.ExplorationResult;
import showrunner.exploration.tester.ModelExplorer;
import showrunner.language.MiniLmEmbedder;
import showrunner.language.StepParser;
import showrunner.reports.Gate;
import showrunner.reports.RunSummary;
import showrunner.reports.journal.Event;
import showrunner.reports.storage.Json;
import showrunner.reports.text.Plain;

@Command(
        name = "explore",
        description = "Test the app with no scenario. A model writes, plays and saves stories of its own.",
        footer = "%nHere --max-actions is for the whole command, and its default is " + Explorer.MAX_ACTIONS + ".")
public final class ExploreCommand extends PlayingCommand {
    @Option(names = "--sessions", paramLabel = "FILE", description = "A CSV of session, action and time to learn from.")
    private @Nullable Path sessions;

    @Option(
            names = "--resume",
            paramLabel = "RUN",
            description = "Go on from a model's earlier exploration: its number, or latest.")
    private @Nullable String resume;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where a model's stories are saved. Default: stories in the workspace")
    private @Nullable Path out;

    @Mixin
    private final GateOptions gateOptions = new GateOptions();

    @Override
    protected int perform() {
        Gate gate = gateOptions.gate();
        List<List<String>> known = sessions == null ? List.of() : new SessionsFile(sessions, common::note).read();
        Options options = options().gate(gate).maxActions(bounds.maxActions().orElse(Explorer.MAX_ACTIONS));
        try (var embedder = new MiniLmEmbedder()) {
            var masked = new MaskedSessions(known, Wiring.secrets(common), new StepParser(embedder));
            options.secrets(masked.secrets());
            known = masked.sessions();
        }
        if (models.planner(common).isPresent()) {
            return withModel(options, known, gate);
        }
        if (resume != null || (out != null && common.typed("--out"))) {
            throw new UsageException("--resume and --out are for the stories that a model writes. Add --model.");
        }
        RunSummary summary = new Showrunner(options).produce("explore", new Explorer(known));
        report(summary, List.of(), summary.json());
        return gate.exitCode(summary);
    }

    private int withModel(Options options, List<List<String>> known, Gate gate) {
        Path folder = out == null ? common.workspaceFolder().resolve("stories") : out;
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new UsageException("--out: " + folder + " is a file. Name a folder.");
        }
        Path earlier = resume == null ? null : common.workspace().run(resume);
        ExplorationResult result = new ModelExplorer(options, this::builtin, folder).explore(known, earlier);
        Gate lenient = result.forgiving(gate);
        RunSummary summary = result.summary();
        ObjectNode json = summary.json().put("purpose", result.notes().purpose());
        json.set("features", Json.tree(result.notes().features()));
        json.set("saved", Json.tree(result.saved().stream().map(Path::toString).toList()));
        report(summary, result.lines().stream().map(Plain::printable).toList(), json);
        return lenient.exitCode(summary);
    }

    private Options builtin(Path workspace) {
        common.note("Playing the stories that held once more, with no model.");
        var options = new Options(workspace);
        bounds.applyTo(options);
        return Wiring.onApp(options, devices, common);
    }

    private void report(RunSummary summary, List<String> more, ObjectNode json) {
        int screens = Explorer.screens(summary.run());
        int actions = summary.run().events(Event.Acted.class).size();
        json.put("screens", screens).put("actions", actions).set("findings", summary.findingsJson());
        String saw = "Saw " + Plain.count(screens, "screen") + " in " + Plain.count(actions, "action") + ".";
        tell(Stream.concat(Stream.of(saw), more.stream()).toList(), summary, json);
    }
}
