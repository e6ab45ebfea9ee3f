package showrunner.benchmarks.changes;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.benchmarks.exploring.LentDevice;
import showrunner.benchmarks.findings.SeededBugs;
import showrunner.comparison.BaselineRun;
import showrunner.device.embedded.EmbeddedDevice;
import showrunner.graph.links.CodeLinks;
import showrunner.graph.links.StoryLinks;
import showrunner.language.Embedder;
import showrunner.language.MiniLmEmbedder;
import showrunner.links.AppSource;
import showrunner.links.LinkedRun;
import showrunner.links.SourceSettings;
import showrunner.links.recording.R8Mapping;
import showrunner.links.source.SourceTree;
import showrunner.reports.Gate;
import showrunner.reports.Workspace;
import showrunner.reports.finding.Suspect;
import showrunner.reports.journal.Run;
import showrunner.reports.text.RunOutcome;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.ScenarioFiles;

/**
 * Makes each bug on a story's path as a source change, and sees which stories are chosen and where the changed file
 * stands among the suspects. The argument is a work folder; the runs that it holds already are scored again, not played.
 */
public final class DemoChanges {
    private final Path work;
    private final DemoCheckout checkout;
    private final EmbeddedDevice device;
    private final Embedder embedder;
    private final SeededBugs seeded = new SeededBugs();
    private final List<Scenario> stories = ScenarioFiles.read(List.of(SeededBugs.DEMO.resolve("scenarios")));

    /**
     * @param position of the bug's own story among those played, from 1; 0 if it was left out
     * @param place of the changed file among the suspects, likewise
     */
    private record ChangeScore(String bug, int played, int position, String shownAs, int place) {}

    private DemoChanges(Path work, EmbeddedDevice device, Embedder embedder) throws IOException {
        this.work = work;
        this.checkout = new DemoCheckout(work);
        this.device = device;
        this.embedder = embedder;
    }

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Path work = (arguments.length > 0
                        ? Files.createDirectories(Path.of(arguments[0]))
                        : Files.createTempDirectory("demo-changes"))
                .toAbsolutePath();
        try (var embedder = new MiniLmEmbedder();
                var device = EmbeddedDevice.open(
                        SeededBugs.DEMO.resolve("fixed.apk"),
                        work.resolve("cache"),
                        System.err::println,
                        System.getenv())) {
            new DemoChanges(work, device, embedder).measure();
        }
    }

    private void measure() throws IOException, ReflectiveOperationException {
        checkout.write("");
        byte[] sound = checkout.compile("sound");
        System.out.println("With no bug: " + new RunOutcome(play("sound", sound, null)).lines());
        List<StoryLinks> known =
                new CodeLinks(Workspace.look(work.resolve("sound")).graph()).all();
        List<ChangeScore> scores = new ArrayList<>();
        for (SeededBugs.Bug bug : seeded.all()) {
            if (!bug.scenario().isEmpty()) {
                scores.add(score(bug, sound, known));
                System.out.println(scores.get(scores.size() - 1));
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%d bugs. Own story chosen: %d, first: %d. Played on average: %.1f of %d.%n",
                scores.size(),
                scores.stream().filter(score -> score.position() > 0).count(),
                scores.stream().filter(score -> score.position() == 1).count(),
                scores.stream().mapToInt(ChangeScore::played).average().orElseThrow(),
                stories.size());
        scores.stream()
                .collect(Collectors.groupingBy(ChangeScore::shownAs, TreeMap::new, Collectors.toList()))
                .forEach((shownAs, these) -> System.out.printf(
                        "Shown as %s: %d. File first: %d, among the first three: %d.%n",
                        shownAs,
                        these.size(),
                        these.stream().filter(score -> score.place() == 1).count(),
                        these.stream()
                                .filter(score -> score.place() >= 1 && score.place() <= 3)
                                .count()));
    }

    private ChangeScore score(SeededBugs.Bug bug, byte[] sound, List<StoryLinks> known)
            throws IOException, ReflectiveOperationException {
        String file = checkout.write(bug.name());
        byte[] dex = checkout.compile(bug.name());
        Workspace workspace = Workspace.open(work.resolve(bug.name()));
        if (workspace.runs().isEmpty()) {
            known.forEach(new CodeLinks(workspace.graph())::put);
        }
        Run run = play(bug.name(), dex, "HEAD");
        SourceTree tree = SourceTree.read(checkout.root(), "");
        int position =
                run.plays().stream().map(play -> play.scenario().id()).toList().indexOf(bug.scenario()) + 1;
        Optional<List<Suspect>> found = run.findings().stream()
                .filter(finding -> seeded.match(finding, run).equals(Optional.of(bug)))
                .findFirst()
                .map(new SuspectLists(run, known, tree, R8Mapping.NONE)::of);
        Optional<List<Suspect>> shown = found.or(
                () -> new SuspectLists(compare(bug, sound, dex), known, tree, R8Mapping.NONE).ofFirstDifference());
        return new ChangeScore(
                bug.name(),
                run.plays().size(),
                position,
                found.isPresent() ? "a finding" : shown.isPresent() ? "a difference" : "nothing",
                SuspectLists.place(file, shown.orElse(List.of())));
    }

    private Run play(String name, byte[] dex, @Nullable String ref) {
        Path workspace = work.resolve(name);
        if (Workspace.look(workspace).runs().isEmpty()) {
            var source = new AppSource(new SourceSettings(checkout.root(), "", null, ref, null), System.err::println);
            new LinkedRun(workspace, source, null, note -> {})
                    .run(stories, List.of(), new Showrunner(options(workspace, dex))::run);
        }
        return Run.read(Workspace.look(workspace).run("latest"));
    }

    /** The bug's own story with a baseline, for a bug that no check finds. */
    private Run compare(SeededBugs.Bug bug, byte[] sound, byte[] changed) {
        Path workspace = work.resolve(bug.name() + "-compared");
        if (Workspace.look(workspace).runs().isEmpty()) {
            new BaselineRun(
                            options(workspace, changed),
                            "new",
                            "old",
                            (aside, app) -> options(aside, app.equals("old") ? sound : changed),
                            note -> {})
                    .run(
                            stories.stream()
                                    .filter(story -> story.id().equals(bug.scenario()))
                                    .toList(),
                            Gate.DEFAULT,
                            null);
        }
        return Run.read(Workspace.look(workspace).run("latest"));
    }

    private Options options(Path workspace, byte[] dex) {
        return new Options(workspace)
                .graph(null)
                .embedder(embedder)
                .shrinkActions(0)
                .seed(1)
                .device("demo", () -> {
                    device.replaceClasses(dex);
                    return new LentDevice(device);
                });
    }
}
