package showrunner.cli.graph;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import showrunner.cli.CommonOptions;
import showrunner.cli.ExitCode;
import showrunner.cli.UsageException;
import showrunner.cli.play.ModelOptions;
import showrunner.exploration.stories.MapStories;
import showrunner.exploration.stories.StoryFolder;
import showrunner.graph.BadGraphInputException;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.generate.GeneratedScenario;
import showrunner.graph.generate.Polisher;
import showrunner.graph.generate.ScenarioRequest;
import showrunner.graph.map.ScreenMap;
import showrunner.prompts.Budget;
import showrunner.prompts.Model;
import showrunner.prompts.Models;
import showrunner.prompts.Usage;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.text.Plain;
import showrunner.scenarios.BadScenarioException;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.ScenarioFiles;

/** {@code scenario generate}. */
@Command(name = "generate", description = "Write new scenarios from the graph's reports, or from its app map.")
public final class GenerateCommand implements Callable<Integer> {
    private static final int MOST = 1_000;
    private static final int RUNS_REMEMBERED = 50;

    @Option(names = "--about", paramLabel = "TEXT", description = "A subject that each scenario must touch.")
    private String about = "";

    @Option(names = "--count", paramLabel = "N", description = "How many. Default: 10")
    private int count = 10;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The same seed gives the same scenarios. Default: a new one.")
    private long seed = new Random().nextInt(1_000_000);

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Files already there are kept. Default: scenarios/generated")
    private Path out = Path.of("scenarios", "generated");

    @Mixin
    private final ModelOptions models = new ModelOptions();

    @Mixin
    private final GraphOptions graphOptions = new GraphOptions();

    @Mixin
    private final CommonOptions common = new CommonOptions();

    record Written(String path, String name, int steps, List<String> sources) {}

    record Result(long seed, List<Written> scenarios) {}

    private record Material(List<GeneratedScenario> joined, ScreenMap map) {}

    @Override
    public Integer call() throws IOException {
        if (count < 1 || count > MOST) {
            throw new UsageException("--count must be from 1 to " + Plain.number(MOST) + ", not " + count + ".");
        }
        if (Files.exists(out) && !Files.isDirectory(out)) {
            throw new UsageException("--out: " + out + " is a file. Name a folder.");
        }
        Budget budget = models.budget(common);
        var brief = new ScenarioRequest(about.strip(), count, seed, played(), alreadyWritten());
        List<Written> written;
        try (Model model = models.model(common)
                .map(settings -> Models.open(settings, budget, common::note))
                .orElse(null)) {
            Material material = graphOptions.read(common, graph -> material(graph, brief, model != null));
            written = model != null && material.joined().isEmpty()
                    ? fromMap(new MapStories(
                            question -> model.ask(question).value(), material.map(), brief.about(), brief.written()))
                    : fromReports(material.joined(), model);
        }
        report(written, budget.spent());
        return ExitCode.DONE;
    }

    /** The reports' stories, or else the map for a model to write from. */
    private Material material(KnowledgeGraph graph, ScenarioRequest brief, boolean hasModel) {
        try {
            return new Material(graph.generator().generate(brief), ScreenMap.EMPTY);
        } catch (BadGraphInputException noStories) {
            ScreenMap map = graph.appMap().read();
            if (map.screens().isEmpty()) {
                throw noStories;
            }
            if (!hasModel) {
                throw new UsageException(noStories.getMessage() + " Or add --model to write from the app map.");
            }
            common.note("The graph's reports give no story. Writing from the app map.");
            return new Material(List.of(), map);
        }
    }

    private List<Written> fromReports(List<GeneratedScenario> joined, @Nullable Model model) throws IOException {
        List<Written> written = new ArrayList<>();
        for (GeneratedScenario scenario : joined) {
            written.add(write(model == null ? scenario : new Polisher(model, common::note).polish(scenario)));
        }
        return written;
    }

    private List<Written> fromMap(MapStories stories) {
        List<Written> written = new ArrayList<>();
        while (written.size() < count) {
            Scenario story = stories.next().orElse(null);
            if (story == null) {
                break;
            }
            Path file = new StoryFolder(out).add(story);
            written.add(new Written(file.toString(), story.name(), story.steps().size(), List.of()));
        }
        return written;
    }

    private List<Scenario> played() {
        List<Path> runs = common.workspace().runs();
        return runs.subList(Math.max(0, runs.size() - RUNS_REMEMBERED), runs.size()).stream()
                .flatMap(run -> Run.read(run).plays().stream().map(Play::scenario))
                .toList();
    }

    private List<Scenario> alreadyWritten() throws IOException {
        if (!Files.isDirectory(out)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(out)) {
            return files.filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .flatMap(GenerateCommand::scenariosIn)
                    .toList();
        }
    }

    private static Stream<Scenario> scenariosIn(Path file) {
        try {
            return ScenarioFiles.read(List.of(file)).stream();
        } catch (BadScenarioException noScenario) {
            return Stream.empty();
        }
    }

    private Written write(GeneratedScenario generated) throws IOException {
        Scenario scenario = generated.scenario();
        Files.createDirectories(out);
        Path file = out.resolve(scenario.id() + ".md");
        try {
            Files.writeString(file, generated.markdown(), StandardOpenOption.CREATE_NEW);
        } catch (FileAlreadyExistsException edited) {
            common.note("Kept " + file + " as it is.");
        }
        return new Written(file.toString(), scenario.name(), scenario.steps().size(), generated.sources());
    }

    private void report(List<Written> written, Usage spent) {
        if (common.json()) {
            common.printJson(new Result(seed, written));
        } else {
            written.forEach(scenario -> common.terminal().out().println(scenario.path()));
        }
        common.note("Wrote %s with seed %d.%s"
                .formatted(
                        Plain.count(written.size(), "scenario"),
                        seed,
                        written.size() < count ? " The graph has no more that differ enough." : ""));
        if (spent.calls() > 0) {
            common.note("The model took " + Text.usage(spent) + ".");
        }
    }
}
