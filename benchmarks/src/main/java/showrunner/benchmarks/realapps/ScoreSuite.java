package showrunner.benchmarks.realapps;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import showrunner.agents.Agent;
import showrunner.agents.Options;
import showrunner.benchmarks.faults.ApkCode;
import showrunner.device.embedded.EmbeddedDevice;
import showrunner.language.Embedder;
import showrunner.language.MiniLmEmbedder;
import showrunner.prompts.ModelSettings;

/** Scores the agents on the suite. The table goes to standard output, and each play's verdict to standard error. */
@Command(name = "realapps.ScoreSuite", mixinStandardHelpOptions = true)
public final class ScoreSuite implements Callable<Integer> {
    private static final long SEED = 1;
    /** For a play and for a call: a slow endpoint is not what is measured. */
    private static final Duration PATIENCE = Duration.ofHours(1);

    @Parameters(index = "0", paramLabel = "APK_FOLDER")
    private Path apks = Path.of("");

    @Parameters(index = "1..*", paramLabel = "WHICH", description = "open, held-back, or apps by name. Default: open")
    private List<String> which = new ArrayList<>();

    @Option(names = "--suite", paramLabel = "FOLDER", description = "Default: benchmarks/real-apps")
    private Path suite = SuiteApp.projectSuite();

    @Option(names = "--model", paramLabel = "MODEL", description = "As for run. Default: the built-in agents")
    private @Nullable String model;

    @Option(
            names = "--base-url",
            paramLabel = "URL",
            description = "Given several times, the plays take turns, so that no conversation sees a story twice")
    private List<String> baseUrls = new ArrayList<>();

    @Option(names = "--stories", paramLabel = "REGEX", description = "Only the stories whose name holds a match")
    private Pattern stories = Pattern.compile("");

    @Option(names = "--work", paramLabel = "FOLDER", description = "For the runs' reports. Default: a temporary one")
    private @Nullable Path work;

    @Spec
    private @Nullable CommandSpec command;

    private int runs;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new ScoreSuite()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException {
        PrintWriter out = Objects.requireNonNull(command).commandLine().getOut();
        List<SuiteApp> apps = chosen();
        Path folder = work == null ? Files.createTempDirectory("real-apps") : Files.createDirectories(work);
        Path workspaces = Files.createTempDirectory(folder, "runs");
        System.err.println("The runs are kept in " + workspaces);
        out.println(Tally.headings());
        Map<String, Tally> parts = new TreeMap<>();
        try (var embedder = new MiniLmEmbedder()) {
            for (SuiteApp app : apps) {
                Path apk = apks.resolve(app.apk());
                try (EmbeddedDevice device = app.open(apks, folder.resolve("cache"))) {
                    Tally tally = new AppScoring(
                                    app,
                                    new ApkCode(apk),
                                    device,
                                    () -> options(workspaces, embedder),
                                    System.err::println)
                            .score(stories.asPredicate());
                    out.println(tally.row(app.name()));
                    parts.computeIfAbsent(app.part(), part -> new Tally()).add(tally);
                }
            }
        }
        parts.forEach((part, tally) -> out.println(tally.row("**" + part + "**")));
        return 0;
    }

    private List<SuiteApp> chosen() {
        List<SuiteApp> all = SuiteApp.listedIn(suite);
        return (which.isEmpty() ? List.of("open") : which)
                .stream()
                        .flatMap(word -> {
                            List<SuiteApp> named = all.stream()
                                    .filter(app -> app.name().equals(word)
                                            || app.part().equals(word))
                                    .toList();
                            if (named.isEmpty()) {
                                throw new IllegalArgumentException(
                                        suite + " has no app or part called \"" + word + "\".");
                            }
                            return named.stream();
                        })
                        .distinct()
                        .toList();
    }

    private Options options(Path workspaces, Embedder embedder) {
        var options = new Options(workspaces.resolve(Integer.toString(++runs)))
                .graph(null)
                .embedder(embedder)
                .shrinkActions(0)
                .seed(SEED);
        if (model != null && !model.equals("builtin")) {
            options.timeout(PATIENCE);
            ModelSettings named = ModelSettings.parse(model)
                    .withBaseUrl(baseUrls.isEmpty() ? null : baseUrls.get(runs % baseUrls.size()))
                    .withTimeout(PATIENCE);
            ModelSettings settings =
                    named.withKey(System.getenv(named.provider().keyVariable()));
            Stream.of(Agent.values()).forEach(agent -> options.model(agent, settings));
        }
        return options;
    }
}
