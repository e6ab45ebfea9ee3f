package showrunner.cli.play;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import showrunner.cli.CommonOptions;
import showrunner.cli.UsageException;
import showrunner.cli.config.Setting;
import showrunner.graph.map.ScreenMap;
import showrunner.links.AppSource;
import showrunner.links.LinkedRun;
import showrunner.links.SourceSettings;
import showrunner.links.UnreachedStories;
import showrunner.prompts.Model;
import showrunner.prompts.Models;
import showrunner.reports.RunSummary;
import showrunner.reports.text.Plain;
import showrunner.scenarios.Scenario;

/** The flags that tie a run to the app's source. */
final class SourceOptions {
    @Option(
            names = "--source",
            paramLabel = "DIR",
            description = "The app's source. Findings then name suspects in it.")
    private @Nullable Path source;

    @Option(
            names = "--changed-since",
            paramLabel = "REF",
            description = "Play only the scenarios that the changes in --source since this git commit can affect.")
    private @Nullable String changedSince;

    @Option(
            names = "--mapping",
            paramLabel = "FILE",
            description = "R8's mapping file of a shrunk build. Default: the one in --source that fits the APK.")
    private @Nullable Path mapping;

    boolean selects() {
        return changedSince != null;
    }

    /** @param player plays the scenarios that are chosen */
    RunSummary run(
            PlayingCommand command,
            List<Scenario> scenarios,
            List<Path> paths,
            Function<List<Scenario>, RunSummary> player) {
        CommonOptions common = command.common;
        Consumer<String> notes = line -> common.note(Plain.printable(line));
        AppSource code = read(command, notes);
        try (Model model = command.models
                .planner(common)
                .filter(settings -> selects())
                .map(settings -> Models.open(settings, command.models.budget(common), common::note))
                .orElse(null)) {
            Supplier<ScreenMap> map = () -> command.graph.available(common)
                    ? command.graph.read(common, graph -> graph.appMap().read())
                    : ScreenMap.EMPTY;
            UnreachedStories writer = model == null
                    ? null
                    : new UnreachedStories(model, map, common.workspaceFolder().resolve("stories"));
            return new LinkedRun(common.workspaceFolder(), code, writer, notes).run(scenarios, paths, player);
        }
    }

    private @Nullable AppSource read(PlayingCommand command, Consumer<String> notes) {
        if (source == null) {
            if (selects() || mapping != null) {
                throw new UsageException(
                        (selects() ? "--changed-since" : "--mapping") + " needs the app's source. Add --source DIR.");
            }
            return null;
        }
        Path setup =
                command.common.configuration().text(Setting.SETUP).map(Path::of).orElse(null);
        return new AppSource(
                new SourceSettings(source, command.devices.app().orElse(""), mapping, changedSince, setup), notes);
    }
}
