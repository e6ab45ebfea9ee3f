package showrunner.benchmarks.reproducing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.agents.Options;
import showrunner.benchmarks.exploring.LentDevice;
import showrunner.device.Device;
import showrunner.device.DeviceException;
import showrunner.device.DeviceRequest;
import showrunner.device.Devices;
import showrunner.reports.finding.Finding;
import showrunner.reproduction.Reproducer;
import showrunner.reproduction.Reproduction;
import showrunner.reproduction.report.WrittenReport;
import showrunner.reproduction.search.Strategy;
import showrunner.text.Resource;

/**
 * Reproduces real reports on their apps, on the embedded device with no model and no graph, by greedy matching and by
 * the search. Arguments: the folder of APKs, the folder of reports, then optionally {@code seed=N}, {@code seconds=N},
 * {@code actions=N} and {@code only=REGEX}, which picks APKs by name.
 */
public final class RealReports {
    /** @param exception the published one, or empty where only "a crash" is published */
    private record Subject(String apk, String report, String exception) {}

    /** @param cpu of this process and the device's, which tells more than the wall clock on a busy machine */
    private record Clocks(Instant wall, Duration cpu) {
        static Clocks now() {
            return new Clocks(
                    Instant.now(),
                    Stream.concat(
                                    Stream.of(ProcessHandle.current()),
                                    ProcessHandle.current().descendants())
                            .flatMap(process -> process.info().totalCpuDuration().stream())
                            .reduce(Duration.ZERO, Duration::plus));
        }
    }

    private final Path apks;
    private final Path reports;
    private final Map<String, String> settings;

    private RealReports(Path apks, Path reports, Map<String, String> settings) {
        this.apks = apks;
        this.reports = reports;
        this.settings = settings;
    }

    public static void main(String[] arguments) throws IOException {
        if (arguments.length < 2) {
            System.err.println(
                    "usage: reproducing.RealReports APKS REPORTS [seed=N] [seconds=N] [actions=N] [only=NAME]");
            System.exit(2);
        }
        Map<String, String> settings = Arrays.stream(arguments)
                .skip(2)
                .map(setting -> setting.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[pair.length - 1]));
        new RealReports(Path.of(arguments[0]), Path.of(arguments[1]), settings).measure();
    }

    private void measure() throws IOException {
        List<Subject> subjects = subjects();
        Map<Strategy, Integer> reproduced = new EnumMap<>(Map.of(Strategy.SEARCH, 0, Strategy.GREEDY, 0));
        Path runs = Files.createDirectories(
                Path.of(System.getProperty("showrunner.checkout", "."), "target", "reproducing"));
        for (Subject subject : subjects) {
            // Nothing is cached, so the search's time includes starting the device and converting the app.
            Path folder = Files.createTempDirectory(runs, subject.apk() + "-");
            String apk = apks.resolve(subject.apk()).toString();
            Clocks start = Clocks.now();
            try (Device device = Devices.open(new DeviceRequest("embedded", apk, Map.of(), folder, note -> {}))) {
                for (Strategy strategy : List.of(Strategy.SEARCH, Strategy.GREEDY)) {
                    Options options =
                            new Options(folder.resolve(strategy.name())).device(apk, () -> new LentDevice(device));
                    reproduced.merge(strategy, attempt(subject, strategy, options, start) ? 1 : 0, Integer::sum);
                    start = Clocks.now();
                }
            } catch (DeviceException | IllegalArgumentException e) {
                System.out.printf("%-20s no%n    %s%n", subject.apk(), e.getMessage());
            }
        }
        reproduced.forEach((strategy, count) -> System.out.printf("%s: %d of %d%n", strategy, count, subjects.size()));
    }

    private boolean attempt(Subject subject, Strategy strategy, Options options, Clocks start) {
        options.graph(null)
                .seed(number("seed", 1))
                .maxActions(number("actions", Reproducer.MAX_ACTIONS))
                .timeout(Duration.ofSeconds(number("seconds", Reproducer.TIMEOUT_SECONDS)));
        Reproduction result =
                new Reproducer(options, strategy).reproduce(WrittenReport.read(reports.resolve(subject.report())));
        Finding finding = result.finding();
        boolean published = finding != null && String.valueOf(finding.crash()).contains(subject.exception());
        System.out.printf(
                "%-20s %-6s %-3s %4d s %4d s CPU %5d actions %4d episodes%n    %s%n",
                subject.apk(),
                strategy,
                published ? "yes" : "no",
                Duration.between(start.wall(), Instant.now()).toSeconds(),
                Clocks.now().cpu().minus(start.cpu()).toSeconds(),
                result.effort().actions(),
                result.effort().episodes(),
                finding == null
                        ? result.reason().replace("\n", "\n    ")
                        : finding.actual() + "\n    " + String.join(" > ", finding.steps()));
        return published;
    }

    private int number(String name, int usual) {
        return Integer.parseInt(settings.getOrDefault(name, Integer.toString(usual)));
    }

    private List<Subject> subjects() {
        Pattern only = Pattern.compile(settings.getOrDefault("only", ""), Pattern.CASE_INSENSITIVE);
        return Resource.table(RealReports.class, "subjects.tsv").stream()
                .map(cells -> new Subject(cells.get(0), cells.get(1), cells.size() > 2 ? cells.get(2) : ""))
                .filter(subject -> only.matcher(subject.apk()).find())
                .toList();
    }
}
