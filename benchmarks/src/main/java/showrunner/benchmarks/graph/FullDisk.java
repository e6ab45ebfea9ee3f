package showrunner.benchmarks.graph;

import com.google.common.util.concurrent.Futures;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.RandomAccessFile;
import java.io.StringWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import showrunner.cli.Main;
import showrunner.cli.Terminal;
import showrunner.graph.GraphSettings;
import showrunner.graph.GraphStats;
import showrunner.graph.KnowledgeGraph;
import showrunner.graph.map.ScreenMap;
import showrunner.language.MiniLmEmbedder;
import showrunner.reports.RunReports;
import showrunner.reports.Workspace;
import showrunner.reports.storage.Disk;
import showrunner.reports.storage.LineFile;
import showrunner.reports.verdict.Decision;

/**
 * Fills a small disk at seeded moments of {@code kg build} and of {@code run}, makes room again, and checks the
 * workspace. The disk is a tmpfs in a namespace of its own, which needs Linux and no rights. Arguments: [SEED [MOMENTS]].
 */
public final class FullDisk {
    private static final Path DEMO = Path.of(System.getProperty("showrunner.home", "."), "demo");
    private static final int REPORTS = 150;
    private static final int MOST_LEFT_FREE = 2 << 20;

    private final Path disk;
    private final Path original;
    private final Path workspace;
    private final Path filler;
    private final Random random;

    private record Contents(GraphStats graph, ScreenMap map, List<String> findings, List<String> verdicts) {}

    private FullDisk(Path scratch, long seed) {
        disk = scratch.resolve("disk");
        original = scratch.resolve("original");
        workspace = disk.resolve("workspace");
        filler = disk.resolve("filler");
        random = new Random(seed);
    }

    public static void main(String[] arguments) throws Exception {
        String scratch = System.getProperty("scratch");
        if (scratch == null) {
            System.exit(againOnASmallDisk(arguments));
        }
        var benchmark = new FullDisk(Path.of(scratch), arguments.length > 0 ? Long.parseLong(arguments[0]) : 1);
        System.exit(benchmark.measure(arguments.length > 1 ? Integer.parseInt(arguments[1]) : 10) ? 0 : 1);
    }

    private static int againOnASmallDisk(String[] arguments) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("full-disk");
        try {
            List<String> line = new ArrayList<>(List.of("unshare", "--map-root-user", "--mount", "sh", "-c"));
            line.add("mount -t tmpfs -o size=96m tmpfs \"$0\" && exec \"$@\"");
            line.add(Files.createDirectory(scratch.resolve("disk")).toString());
            line.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
            line.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
            line.addAll(List.of("-Dscratch=" + scratch, "-cp", System.getProperty("java.class.path")));
            line.add(FullDisk.class.getName());
            line.addAll(List.of(arguments));
            return new ProcessBuilder(line).inheritIO().start().waitFor();
        } finally {
            Disk.delete(scratch);
        }
    }

    private boolean measure(int moments) throws IOException, InterruptedException {
        List<String> run = List.of(
                "run",
                DEMO.resolve("scenarios/remove-playing-podcast.md").toString(),
                "--device=embedded",
                "--app=" + DEMO.resolve("buggy.apk"),
                "--seed=1",
                "--shrink-actions=0");
        command(original, List.of("kg", "build", DEMO.resolve("tracker.json").toString()));
        command(original, run);
        var findings = Workspace.open(original).findings();
        findings.decide(findings.all().get(0).finding().id(), new Decision.Accept(), "benchmark");
        Contents before = contents(original);

        int whole = trials(List.of("kg", "build", export().toString()), before, moments);
        whole += trials(run, before, moments);
        System.out.println(whole + " of " + 2 * moments + " workspaces opened whole.");
        return whole == 2 * moments;
    }

    /** One moment falls in each of as many equal parts of the time that the command takes undisturbed. */
    private int trials(List<String> arguments, Contents before, int moments) throws IOException, InterruptedException {
        copyOriginal();
        long start = System.nanoTime();
        String undisturbed = command(workspace, arguments);
        long millis = (System.nanoTime() - start) / 1_000_000;
        System.out.println(arguments.get(0) + ", undisturbed, " + millis + " ms: " + undisturbed);
        int whole = 0;
        for (int part = 0; part < moments; part++) {
            long moment = (long) (millis * (part + random.nextDouble()) / moments);
            int left = random.nextBoolean() ? 0 : random.nextInt(MOST_LEFT_FREE);
            copyOriginal();
            var running = new FutureTask<>(() -> command(workspace, arguments));
            new Thread(running).start();
            Thread.sleep(moment);
            boolean late = running.isDone();
            fill(left);
            String outcome = Futures.getUnchecked(running);
            Files.delete(filler);
            List<String> losses = losses(before);
            whole += losses.isEmpty() ? 1 : 0;
            System.out.printf(
                    "  at %d ms%s, %d KB free: %s; %s%n",
                    moment, late ? " (after its end)" : "", left >> 10, losses.isEmpty() ? "whole" : losses, outcome);
        }
        return whole;
    }

    private void fill(int left) throws IOException {
        try (var file = new RandomAccessFile(filler.toFile(), "rw")) {
            byte[] block = new byte[1 << 20];
            try {
                while (true) {
                    file.write(block);
                }
            } catch (IOException full) {
                file.setLength(Math.max(0, file.length() - left));
            }
        }
    }

    private List<String> losses(Contents before) {
        List<String> losses = new ArrayList<>();
        try {
            Contents after = contents(workspace);
            Workspace opened = Workspace.open(workspace);
            losses.addAll(opened.problems());
            opened.runs().forEach(RunReports::write);
            Map.of(
                            "reports", after.graph().reports() >= before.graph().reports(),
                            "scenarios",
                                    after.graph().scenarios() >= before.graph().scenarios(),
                            "the map",
                                    after.map()
                                            .transitions()
                                            .containsAll(before.map().transitions()),
                            "findings", after.findings().containsAll(before.findings()),
                            "verdicts", after.verdicts().equals(before.verdicts()))
                    .forEach((part, kept) -> losses.addAll(kept ? List.of() : List.of("lost " + part)));
        } catch (RuntimeException e) {
            losses.add(e.toString());
        }
        return losses;
    }

    private static Contents contents(Path root) {
        Workspace opened = Workspace.open(root);
        try (var embedder = new MiniLmEmbedder();
                var graph = KnowledgeGraph.open(GraphSettings.embedded(opened.graph()), embedder)) {
            if (graph.search().steps("Open the player", 1).isEmpty()) {
                throw new IllegalStateException("The search finds nothing.");
            }
            return new Contents(
                    graph.stats(),
                    graph.appMap().read(),
                    opened.findings().all().stream()
                            .map(dossier -> dossier.finding().id())
                            .toList(),
                    new LineFile(opened.verdicts().file()).lines());
        }
    }

    private void copyOriginal() throws IOException {
        Disk.delete(workspace);
        PathUtils.copyDirectory(original, workspace);
    }

    private Path export() throws IOException {
        List<String> things = List.of("note", "album", "alarm", "contact", "recipe", "ticket", "photo", "timer");
        var table = new StringBuilder("id,title,description\n");
        for (int id = 1; id <= REPORTS; id++) {
            String thing = things.get(random.nextInt(things.size()));
            table.append(String.format(
                    Locale.ROOT,
                    "%1$d,The %2$s %1$d is lost,\"Steps:\n1. Open the %2$s list\n2. Tap row %1$d\n\nExpected: %2$s %1$d is shown.\"\n",
                    id,
                    thing));
        }
        return Files.writeString(original.resolveSibling("issues.csv"), table);
    }

    /** Its exit code, and the last line that it wrote for the person. */
    private static String command(Path root, List<String> arguments) {
        var said = new StringWriter();
        var terminal = new Terminal(
                InputStream.nullInputStream(),
                new PrintWriter(new StringWriter()),
                new PrintWriter(said),
                Map.of(),
                false);
        int exit = Main.execute(
                terminal,
                Stream.concat(arguments.stream(), Stream.of("--workspace=" + root))
                        .toArray(String[]::new));
        return "exit " + exit + ": " + said.toString().lines().reduce("", (earlier, later) -> later);
    }
}
