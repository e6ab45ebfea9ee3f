package showrunner.benchmarks.findings;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import showrunner.reports.evidence.CrashTrace;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Run;

/** Tells which of the demo app's seeded bugs a finding is, by the app's bugs.json. */
public final class SeededBugs {
    public static final Path DEMO = Path.of(System.getProperty("showrunner.home"), "demo");

    /** The patterns of bugs.json that a check stands for, where their names differ. */
    private static final Map<String, Set<String>> PATTERNS = Map.of(
            "lost-state", Set.of("lost-on-rotation", "lost-in-background"),
            "forgotten-setting", Set.of("edited-but-unchanged"),
            "raw-text", Set.of("null-text", "exception-text"));

    /** @param scenario the id of the one that walks past it; empty for a bug off every path */
    public record Bug(String name, String kind, String pattern, String scenario, String activity, String topFrame) {}

    private final List<Bug> bugs;

    public SeededBugs() throws IOException {
        bugs = new ObjectMapper()
                .readTree(DEMO.resolve("bugs.json").toFile())
                .path("bugs")
                .valueStream()
                .map(bug -> new Bug(
                        bug.path("switch").asText(),
                        bug.path("kind").asText(),
                        bug.path("pattern").asText(),
                        bug.path("scenario").asText(""),
                        bug.path("activity").asText(),
                        bug.path("topFrame").asText("").replaceAll("\\$\\d+", "")))
                .toList();
    }

    public List<Bug> all() {
        return bugs;
    }

    /**
     * A crash is known by its top frame. Any other finding must be in the bug's activity, and either of the bug's own
     * pattern or, if a model or an expectation raised it, in the bug's own scenario.
     */
    public Optional<Bug> match(Finding finding, Run run) {
        String trace = finding.crash();
        if (trace != null) {
            List<String> frames = CrashTrace.ofJava(trace).frames();
            return bugs.stream()
                    .filter(bug -> frames.contains(bug.topFrame()))
                    .min(Comparator.comparing(bug -> frames.indexOf(bug.topFrame())));
        }
        List<String> activities = finding.screenshots().stream()
                .map(screen -> run.screen(screen).activity())
                .toList();
        String scenario = run.plays().stream()
                .filter(play -> play.number() == finding.play())
                .map(play -> play.scenario().id())
                .findFirst()
                .orElse("");
        return bugs.stream()
                .filter(bug -> activities.contains(bug.activity()) && fits(finding, bug, scenario))
                .max(Comparator.comparing((Bug bug) -> bug.scenario().equals(scenario))
                        .thenComparing(bug -> activities.lastIndexOf(bug.activity())));
    }

    private static boolean fits(Finding finding, Bug bug, String scenario) {
        String check = finding.check();
        if (check.equals("model") || check.equals("expectation")) {
            boolean display = finding.kind() == Finding.Kind.DISPLAY;
            return bug.scenario().equals(scenario) && bug.kind().equals(display ? "display" : "functional");
        }
        return PATTERNS.getOrDefault(check, Set.of(check)).contains(bug.pattern());
    }
}
