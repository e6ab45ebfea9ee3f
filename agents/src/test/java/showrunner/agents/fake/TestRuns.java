package showrunner.agents.fake;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.checks.display.DisplayCheck;
import showrunner.device.Device;
import showrunner.language.MiniLmEmbedder;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.Step;
import showrunner.trace.fake.Sketch;

/** Short ways to play scenarios on a fake device. */
public final class TestRuns {
    private static final MiniLmEmbedder EMBEDDER = new MiniLmEmbedder();

    /** It passes a layout that any test has shown faultless, so a test that spoils pixels sets it to null. */
    private static final DisplayCheck DISPLAY = new DisplayCheck(System.err::println);

    private TestRuns() {}

    public static Options on(Path workspace, Device... devices) {
        var options = new Options(workspace)
                .graph(null)
                .embedder(EMBEDDER)
                .display(DISPLAY)
                .seed(1);
        for (Device device : devices) {
            options.device(Sketch.APP, () -> device);
        }
        return options;
    }

    /** Steps are separated by semicolons. What follows an arrow is expected after its step. */
    public static Scenario scenario(String id, String script) {
        List<Step> steps = new ArrayList<>();
        for (String line : script.split(";")) {
            String[] parts = line.split("=>");
            List<String> expectations = parts.length > 1 ? List.of(parts[1].strip()) : List.of();
            steps.add(new Step(parts[0].strip(), steps.size() + 1, expectations));
        }
        return new Scenario(id, id, id + ".md", List.of(), List.of(), steps, List.of(), List.of());
    }

    public static Run run(Options options, String script) {
        return new Showrunner(options).run(List.of(scenario("story", script))).run();
    }

    public static List<String> sentences(Run run) {
        return run.events(Event.Acted.class).stream()
                .map(acted -> acted.move().sentence())
                .toList();
    }

    public static List<String> notes(Run run) {
        return run.events(Event.Noted.class).stream().map(Event.Noted::text).toList();
    }

    public static List<RunStatus> statuses(Run run) {
        return run.plays().stream().map(Play::status).toList();
    }
}
