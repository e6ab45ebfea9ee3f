package showrunner.cli.graph;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import showrunner.cli.CommonOptions;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.map.ScreenMap;
import showrunner.graph.map.crawl.Crawl;
import showrunner.graph.map.crawl.Crawls;
import showrunner.language.MiniLmEmbedder;
import showrunner.reports.text.Plain;

@Command(name = "import", description = "Add a map that Firebase Robo or DroidBot made.")
final class MapImportCommand implements Runnable {
    @Parameters(paramLabel = "PATH", description = "The tool's output folder, or its actions.json or utg.js.")
    private Path path = Path.of("");

    @Mixin
    private final GraphOptions graphOptions = new GraphOptions();

    @Mixin
    private final CommonOptions common = new CommonOptions();

    /** @param captures the screens as the tool counts them, before those that differ only in content are merged */
    record Result(String tool, int captures, int screens, int transitions, List<String> lacks) {}

    @Override
    public void run() {
        Crawl crawl = Crawls.read(path);
        ScreenMap map = crawl.byIdentity();
        try (var embedder = new MiniLmEmbedder();
                KnowledgeGraph graph = graphOptions.open(common, embedder)) {
            graph.appMap().merge(map.screens(), map.transitions());
        }
        crawl.lacks().forEach(lack -> common.note(Plain.line(lack)));
        var result = new Result(
                crawl.tool(),
                crawl.asCrawled().screens().size(),
                map.screens().size(),
                map.transitions().size(),
                crawl.lacks());
        common.print(
                result,
                "Imported %s and %s from %s."
                        .formatted(
                                Plain.count(result.screens(), "screen"),
                                Plain.count(result.transitions(), "transition"),
                                crawl.tool()));
    }
}
