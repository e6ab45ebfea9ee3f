package showrunner.benchmarks.review;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.reports.Workspace;
import showrunner.reports.evidence.Fingerprint;
import showrunner.reports.evidence.Frame;
import showrunner.reports.evidence.Move;
import showrunner.reports.finding.Assertion;
import showrunner.reports.finding.Assessment;
import showrunner.reports.finding.Cause;
import showrunner.reports.finding.Description;
import showrunner.reports.finding.Evidence;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Origin;
import showrunner.reports.finding.Probe;
import showrunner.reports.finding.Repro;
import showrunner.reports.journal.Run;
import showrunner.reports.storage.Disk;
import showrunner.review.Triage;
import showrunner.review.web.ReviewServer;
import showrunner.review.web.ReviewSettings;
import showrunner.trackers.TrackerAccess;

/** The inbox over 5,000 findings, a fifth of which have a verdict. */
public final class InboxSpeed {
    private static final int FINDINGS = 5000;
    private static final String INBOX = "/api/findings?status=new,known,unsure&";
    private static final List<String> WORDS =
            List.of("queue player feed episode timer search download bookmark settings library".split(" "));

    private InboxSpeed() {}

    public static void main(String[] arguments) throws Exception {
        Path scratch = Files.createTempDirectory("inbox-speed");
        try {
            fill(Workspace.open(scratch));
            var access = TrackerAccess.of(Map.of());
            var settings = new ReviewSettings("127.0.0.1", 0, "benchmark", "", access, Set.of(), Optional::empty);
            long start = System.nanoTime();
            try (ReviewServer server = ReviewServer.start(Workspace.open(scratch), settings)) {
                System.out.printf(Locale.ROOT, "Serving after %.1f s%n", (System.nanoTime() - start) / 1e9);
                measure(server.address());
            }
        } finally {
            Disk.delete(scratch);
        }
    }

    private static void measure(URI page) throws Exception {
        HttpClient client = HttpClient.newHttpClient();
        var next = new AtomicInteger();
        // Warms the client alone: the pulse reads no finding.
        send(client, page, "GET", "/api/pulse?");
        Timings.print("The inbox", 30, () -> send(client, page, "GET", INBOX));
        Timings.print("A search", 30, () -> send(client, page, "GET", INBOX + "words=timer+queue&"));
        Timings.print("Another order", 30, () -> send(client, page, "GET", INBOX + "order=scenario&"));
        Timings.print("One finding", 30, () -> send(client, page, "GET", "/api/findings/" + id(7) + "?"));
        Timings.print(
                "A verdict, then the inbox",
                30,
                () -> send(client, page, "POST", "/api/findings/" + id(next.incrementAndGet()) + "/accept?")
                        + send(client, page, "GET", INBOX));
        try (var chromium = new Chromium()) {
            Timings.print("The whole page in Chromium", 5, () -> chromium.open(page, ".finding"));
        }
    }

    private static double send(HttpClient client, URI page, String method, String path) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(page.resolve(path + page.getQuery()))
                .method(method, HttpRequest.BodyPublishers.noBody())
                .build();
        long start = System.nanoTime();
        HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
        if (response.statusCode() != 200) {
            throw new IllegalStateException(path + ": " + response.body());
        }
        return (System.nanoTime() - start) / 1e6;
    }

    private static void fill(Workspace workspace) {
        var random = new Random(1);
        Run run = Run.read(LongRun.write(workspace, 7));
        List<Frame> film = run.film(1, 7);
        List<Move> moves =
                film.stream().flatMap(frame -> Stream.ofNullable(frame.move())).toList();
        // Each finding would copy these pictures, which would take tens of gigabytes.
        Disk.delete(run.folder().resolve("screens"));
        var triage = new Triage(workspace, "benchmark");
        for (int i = 0; i < FINDINGS; i++) {
            Finding.Kind kind = Finding.Kind.values()[i % Finding.Kind.values().length];
            String crash = kind == Finding.Kind.CRASH ? "\tat org.example.Feed.load(Feed.java:42)\n".repeat(40) : null;
            List<String> steps = moves.stream().map(Move::sentence).toList();
            workspace
                    .findings()
                    .record(new Finding(
                            new Cause(id(i), kind, "", "", "", ""),
                            new Assessment(Finding.Status.NEW, random.nextDouble(), Instant.EPOCH, false, false),
                            new Description(
                                    Finding.Severity.values()[Math.max(0, kind.ordinal() - 1)],
                                    words(random, 8),
                                    steps,
                                    words(random, 12),
                                    words(random, 12)),
                            new Origin("Scenario " + i % 200, "", "", "", run.name(), 0, 0),
                            new Repro(List.of(), moves, new Probe.ByChecks(), Assertion.NONE, false),
                            new Evidence(
                                    crash,
                                    null,
                                    film,
                                    Collections.nCopies(20, words(random, 10)),
                                    List.of(),
                                    List.of())));
        }
        for (int i = 0; i < FINDINGS; i += 5) {
            triage.reject(id(i + i / 5 % 5), words(random, 8));
        }
    }

    private static String id(int number) {
        return Fingerprint.of(Integer.toString(number));
    }

    private static String words(Random random, int count) {
        return random.ints(count, 0, WORDS.size()).mapToObj(WORDS::get).collect(Collectors.joining(" "));
    }
}
