package showrunner.benchmarks.parsers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import showrunner.cli.config.Configuration;
import showrunner.device.Controls;
import showrunner.device.HierarchyXml;
import showrunner.device.Screen;
import showrunner.device.ScreenIdentity;
import showrunner.device.Screenshot;
import showrunner.device.android.AppLogFilter;
import showrunner.device.android.Foreground;
import showrunner.device.android.LogLine;
import showrunner.exploration.recommend.SessionsFile;
import showrunner.graph.map.crawl.Crawls;
import showrunner.language.Embedder;
import showrunner.language.StepParser;
import showrunner.reports.journal.Run;
import showrunner.reports.storage.StorageException;
import showrunner.reports.verdict.Verdicts;
import showrunner.scenarios.ReportReader;
import showrunner.scenarios.ScenarioFiles;
import showrunner.trackers.IssueFilter;
import showrunner.trackers.IssueSources;
import showrunner.vision.Images;
import showrunner.vision.recording.Recordings;

/**
 * One way into the product for a file that somebody else wrote.
 *
 * @param file the name under which the input is saved
 */
record Parser(String name, String file, Reading reading) {
    private static final StepParser STEPS = new StepParser(new Lengths());

    static final List<Parser> ALL = List.of(
            new Parser("scenario", "story.md", file -> ScenarioFiles.read(List.of(file))),
            new Parser("scenarios", "stories.json", file -> ScenarioFiles.read(List.of(file))),
            new Parser("report", "report.txt", file -> ReportReader.plain().read("", text(file))),
            new Parser("steps", "steps.txt", file -> text(file).lines().limit(5).forEach(STEPS::parse)),
            new Parser("json-export", "issues.json", Parser::export),
            new Parser("csv-export", "issues.csv", Parser::export),
            new Parser("xml-export", "issues.xml", Parser::export),
            new Parser("hierarchy", "screen.xml", Parser::hierarchy),
            new Parser("logcat", "log.txt", file -> new AppLogFilter("org.example").read(LogLine.parse(text(file)))),
            new Parser("dumpsys", "dumpsys.txt", file -> Foreground.parse(text(file))),
            new Parser("map", "utg.json", Crawls::read),
            new Parser(
                    "journal",
                    "journal.jsonl",
                    file -> Run.read(file.resolveSibling("")).plays()),
            new Parser("verdicts", "verdicts.jsonl", file -> new Verdicts(file, Clock.systemUTC()).ledger()),
            new Parser("configuration", "showrunner.yaml", file -> Configuration.load(file, Map.of())),
            new Parser("sessions", "sessions.csv", file -> new SessionsFile(file, note -> {}).read()),
            new Parser("picture", "screen.png", Images::read),
            new Parser("recording", "bug.gif", file -> Recordings.keyframes(file, note -> {})));

    interface Reading {
        void read(Path file) throws IOException;
    }

    /** The product's refusal, or "" if the file was read. Any other exception is a fault, and passes through. */
    String refusalOf(Path input) throws IOException {
        try {
            reading.read(input);
            return "";
        } catch (IllegalArgumentException | StorageException e) {
            if (!e.getClass().getName().startsWith("showrunner.")) {
                throw e;
            }
            return String.valueOf(e.getMessage());
        }
    }

    private static void export(Path file) {
        IssueSources.open(file, IssueFilter.ALL).readAll();
    }

    private static void hierarchy(Path file) throws IOException {
        var screen = new Screen(new Screenshot(new byte[0], 1080, 2400), HierarchyXml.parse(text(file)), "", "");
        Controls.of(screen);
        ScreenIdentity.of(screen);
    }

    private static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8);
    }

    /** The real model is a thousand times as slow, and no parser of ours. */
    private record Lengths() implements Embedder {
        @Override
        public String name() {
            return "lengths";
        }

        @Override
        public List<float[]> embed(List<String> texts) {
            return texts.stream()
                    .map(text -> new float[] {(float) Math.cos(text.length()), (float) Math.sin(text.length())})
                    .toList();
        }
    }
}
