package showrunner.cli.graph;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import showrunner.cli.CommonOptions;
import showrunner.cli.UsageException;
import showrunner.graph.links.CodeLinks;
import showrunner.graph.links.StepLinks;
import showrunner.graph.links.StoryLinks;
import showrunner.links.AppSource;
import showrunner.links.SourceSettings;
import showrunner.links.recording.ShownSources;
import showrunner.links.source.SourceFile;
import showrunner.links.source.SourceTree;
import showrunner.reports.storage.Json;
import showrunner.reports.text.Plain;

@Command(name = "links", description = "Show which code each step of the played scenarios reaches.")
final class KgLinksCommand implements Runnable {
    @Parameters(arity = "0..1", paramLabel = "SCENARIO", description = "A part of its id or name. Default: all")
    private String wanted = "";

    @Option(
            names = "--source",
            paramLabel = "DIR",
            description = "The app's source, to show files in place of classes.")
    private @Nullable Path source;

    @Mixin
    private final CommonOptions common = new CommonOptions();

    record LinkedStep(int step, List<String> activities, List<String> methods, List<String> files) {}

    record LinkedStory(String id, String scenario, String basis, List<LinkedStep> steps) {}

    @Override
    public void run() {
        String part = wanted.toLowerCase(Locale.ROOT);
        List<StoryLinks> stored = new CodeLinks(common.workspace().graph())
                .all().stream()
                        .filter(story -> (story.id() + "\n" + story.name())
                                .toLowerCase(Locale.ROOT)
                                .contains(part))
                        .toList();
        if (stored.isEmpty()) {
            throw new UsageException("No scenario" + (wanted.isEmpty() ? "" : " like \"" + wanted + "\"")
                    + " has links in " + common.workspaceFolder() + ". \"showrunner run\" records them.");
        }
        var sources = new ShownSources(
                source == null
                        ? new SourceTree(List.of())
                        : new AppSource(new SourceSettings(source, "", null, null, null), note -> {}).tree());
        List<LinkedStory> stories = stored.stream()
                .map(story -> new LinkedStory(
                        story.id(),
                        story.name(),
                        Json.word(story.basis()),
                        story.steps().stream()
                                .map(step -> step(
                                        step, sources.of(step, story.basis()).keySet()))
                                .toList()))
                .toList();
        if (common.json()) {
            common.printJson(Map.of("scenarios", stories));
        } else {
            stories.forEach(this::print);
        }
    }

    private static LinkedStep step(StepLinks step, Set<SourceFile> files) {
        return new LinkedStep(
                step.step() + 1,
                step.activities(),
                step.methods().stream()
                        .map(run -> run.type() + "." + run.method())
                        .distinct()
                        .sorted()
                        .toList(),
                files.stream().map(SourceFile::path).sorted().toList());
    }

    private void print(LinkedStory story) {
        PrintWriter out = common.terminal().out();
        out.println(Plain.line(story.scenario()) + " (" + story.basis() + ")");
        for (LinkedStep step : story.steps()) {
            out.println(step.step() == 0 ? "  The app's start" : "  Step " + step.step());
            Stream<String> classes = Stream.concat(
                    step.activities().stream(),
                    step.methods().stream().map(method -> method.substring(0, method.lastIndexOf('.'))));
            (source == null ? classes.distinct().sorted() : step.files().stream())
                    .forEach(name -> out.println("    " + Plain.line(name)));
        }
    }
}
