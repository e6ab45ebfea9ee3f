package showrunner.benchmarks.realapps;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import showrunner.agents.Options;
import showrunner.benchmarks.changes.SuspectLists;
import showrunner.benchmarks.exploring.LentDevice;
import showrunner.benchmarks.faults.ApkCode;
import showrunner.comparison.BaselineRun;
import showrunner.device.embedded.EmbeddedDevice;
import showrunner.graph.links.StoryLinks;
import showrunner.language.Embedder;
import showrunner.language.MiniLmEmbedder;
import showrunner.links.recording.PlayLinks;
import showrunner.reports.Gate;
import showrunner.reports.Workspace;
import showrunner.reports.finding.Suspect;
import showrunner.reports.journal.CodeLog;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.reports.journal.StepResult;
import showrunner.scenarios.ScenarioFiles;

/**
 * Plays each planted fault against the unchanged build as its baseline, and each story twice on the unchanged build. The
 * arguments are the APKs' folder, a work folder, and parts or apps by name. The runs that the work folder holds already
 * are scored again, not played.
 */
public final class CompareFaults {
    private static final byte[] UNCHANGED = {};

    private final SuiteApp app;
    private final Path apks;
    private final Path work;
    private final Embedder embedder;
    private final Map<String, Integer> counts;
    private @Nullable EmbeddedDevice device;

    private CompareFaults(SuiteApp app, Path apks, Path work, Embedder embedder, Map<String, Integer> counts) {
        this.app = app;
        this.apks = apks;
        this.work = work.resolve(app.name());
        this.embedder = embedder;
        this.counts = counts;
    }

    public static void main(String[] arguments) {
        List<String> which = List.of(arguments).subList(2, arguments.length);
        Map<String, Map<String, Integer>> parts = new LinkedHashMap<>();
        try (var embedder = new MiniLmEmbedder()) {
            for (SuiteApp app : SuiteApp.listedIn(SuiteApp.projectSuite())) {
                if (which.contains(app.part()) || which.contains(app.name())) {
                    var scoring = new CompareFaults(
                            app,
                            Path.of(arguments[0]),
                            Path.of(arguments[1]),
                            embedder,
                            parts.computeIfAbsent(app.part(), part -> new LinkedHashMap<>()));
                    try {
                        scoring.score();
                    } finally {
                        Optional.ofNullable(scoring.device).ifPresent(EmbeddedDevice::close);
                    }
                }
            }
        }
        parts.forEach((part, counts) -> System.out.println(part + ": " + counts));
    }

    private void score() {
        var code = new ApkCode(apks.resolve(app.apk()));
        var source = StandInSource.of(code, app.packages(), work.resolve("mapping.txt"));
        Map<String, PlayLinks> unchanged = new LinkedHashMap<>();
        Map<String, CodeLog> logs = new HashMap<>();
        for (String story : app.stories()) {
            if (app.script(story).bug().isEmpty()) {
                Run run = compare(story, story, () -> UNCHANGED);
                Play play = run.plays().get(0);
                unchanged.put(story, PlayLinks.of(run, play, source.mapping()));
                logs.put(story, CodeLog.of(run.folder(), play.number()));
                count("stories", true);
                count("played to the end", play.status() == RunStatus.COMPLETED);
                count("differ on one build", !play.differences().isEmpty());
                System.out.println(
                        app.name() + "/" + story + ": " + play.status() + ", differences " + play.differences());
            }
        }
        List<StoryLinks> known =
                unchanged.values().stream().map(links -> links.story(null)).toList();
        List<SuiteApp.Planted> faults = app.faults();
        for (int i = 0; i < faults.size(); i++) {
            SuiteApp.Planted planted = faults.get(i);
            Run run = compare("fault-" + i, planted.story(), () -> code.plant(planted.fault()));
            String type =
                    planted.fault().method().replaceFirst("^L(.*?);->.*", "$1").replace('/', '.');
            Optional<List<Suspect>> suspects =
                    new SuspectLists(run, known, source.tree(), source.mapping()).ofFirstDifference();
            int place = SuspectLists.place(source.pathOf(type), suspects.orElse(List.of()));
            boolean reached = reaches(
                    Objects.requireNonNull(unchanged.get(planted.story())),
                    Objects.requireNonNull(logs.get(planted.story())),
                    type,
                    planted);
            count("faults", true);
            count("shown", suspects.isPresent());
            count("first", place == 1);
            count("among five", place > 0);
            count("reached", reached);
            count("reached and shown", reached && suspects.isPresent());
            count("reached and among five", reached && place > 0);
            System.out.printf(
                    "%s/fault-%d %s in %s: reached %s, shown %s, place %d%n",
                    app.name(), i, planted.fault().kind().word(), type, reached, suspects.isPresent(), place);
        }
    }

    /** Whether the unchanged build's play ran the faulty method, and got to its end or made as many moves as the fault needs. */
    private static boolean reaches(PlayLinks unchanged, CodeLog log, String type, SuiteApp.Planted planted) {
        String method = planted.fault().method().replaceFirst(".*->(.*)\\(.*", "$1");
        int moves = planted.sight().startsWith("after move")
                ? Integer.parseInt(planted.sight().replaceAll("(?s)after move (\\d+).*", "$1"))
                : 0;
        Set<Integer> played = unchanged.play().steps().stream()
                .filter(step -> step.outcome() == StepResult.Outcome.PLAYED)
                .map(StepResult::step)
                .collect(Collectors.toSet());
        long made = unchanged.play().actions().stream()
                .filter(acted -> played.contains(acted.step()))
                .count();
        return (unchanged.play().status() == RunStatus.COMPLETED || made >= moves)
                && log.read().values().stream()
                        .flatMap(List::stream)
                        .anyMatch(run -> run.type().equals(type) && run.method().equals(method));
    }

    private Run compare(String name, String story, Supplier<byte[]> changed) {
        Path workspace = work.resolve(name);
        if (Workspace.look(workspace).runs().isEmpty()) {
            byte[] dex = changed.get();
            new BaselineRun(
                            options(workspace, dex),
                            "new",
                            "old",
                            (aside, build) -> options(aside, build.equals("old") ? UNCHANGED : dex),
                            note -> {})
                    .run(ScenarioFiles.read(List.of(app.storyFile(story))), Gate.DEFAULT, null);
        }
        return Run.read(Workspace.look(workspace).run("latest"));
    }

    private Options options(Path workspace, byte[] dex) {
        EmbeddedDevice open = device == null ? app.open(apks, work.resolve("cache")) : device;
        device = open;
        return new Options(workspace)
                .graph(null)
                .embedder(embedder)
                .shrinkActions(0)
                .seed(1)
                .device(app.apk(), () -> {
                    open.replaceClasses(dex);
                    return new LentDevice(open);
                });
    }

    private void count(String what, boolean holds) {
        counts.merge(what, holds ? 1 : 0, Integer::sum);
    }
}
