package showrunner.benchmarks.exploring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import showrunner.agents.OpenRun;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.device.Device;
import showrunner.device.DeviceRequest;
import showrunner.device.Devices;
import showrunner.exploration.explore.Explorer;
import showrunner.language.MiniLmEmbedder;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.trace.View;

/** Distinct activities and dialogs after 100 actions: the explorer against a random walker. The arguments are APKs. */
public final class Coverage {
    private static final int ACTIONS = 100;
    private static final int SEEDS = Integer.getInteger("seeds", 5);

    private Coverage() {}

    public static void main(String[] arguments) throws IOException {
        int explored = 0;
        int stumbled = 0;
        try (var embedder = new MiniLmEmbedder()) {
            for (String apk : arguments) {
                Path cache = Files.createTempDirectory("coverage");
                try (Device device = Devices.open(new DeviceRequest("embedded", apk, Map.of(), cache, note -> {}))) {
                    List<Integer> ours = new ArrayList<>();
                    List<Integer> random = new ArrayList<>();
                    for (int seed = 1; seed <= SEEDS; seed++) {
                        ours.add(count(
                                options(cache.resolve("explore" + seed), device, seed, embedder),
                                new Explorer(List.of())));
                        random.add(count(
                                options(cache.resolve("random" + seed), device, seed, embedder), new RandomWalker()));
                    }
                    System.out.printf(
                            "%s: explore %s, random %s%n", Path.of(apk).getFileName(), ours, random);
                    explored += ours.stream().mapToInt(Integer::intValue).sum();
                    stumbled += random.stream().mapToInt(Integer::intValue).sum();
                }
            }
        }
        System.out.printf(
                Locale.ROOT, "in total %d against %d: %.2f times%n", explored, stumbled, (double) explored / stumbled);
    }

    private static Options options(Path workspace, Device device, int seed, MiniLmEmbedder embedder) {
        return new Options(workspace)
                .device(device.info().app(), () -> new LentDevice(device))
                .graph(null)
                .embedder(embedder)
                .maxActions(ACTIONS)
                .shrinkActions(0)
                .seed(seed);
    }

    /** A menu counts as a dialog. */
    private static int count(Options options, Consumer<OpenRun> walker) {
        Run run = new Showrunner(options).produce("explore", walker).run();
        Play play = run.plays().get(0);
        run.findings()
                .forEach(finding ->
                        System.err.printf("  %s %s: %s%n", run.folder(), finding.status(), finding.summary()));
        if (play.status() != RunStatus.COMPLETED) {
            System.err.printf(
                    "  %s ended after %d actions: %s%n",
                    run.folder(), play.actions().size(), play.reason());
        }
        return (int) Stream.concat(
                        Stream.ofNullable(play.start().first()),
                        play.actions().stream().limit(ACTIONS).map(Event.Acted::after))
                .distinct()
                .map(screen -> View.of(run.screen(screen)))
                .filter(view -> view.screen()
                        .app()
                        .equals(Objects.requireNonNull(play.start().device()).app()))
                .map(view -> view.overlay() ? view.id() : view.screen().activity())
                .distinct()
                .count();
    }
}
