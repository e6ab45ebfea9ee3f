package showrunner.benchmarks.realapps;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.benchmarks.exploring.LentDevice;
import showrunner.benchmarks.faults.ApkCode;
import showrunner.benchmarks.realapps.SuiteApp.Planted;
import showrunner.benchmarks.realapps.Tally.Count;
import showrunner.device.embedded.EmbeddedDevice;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.scenarios.ScenarioFiles;

/** Has the agents play an app's stories on the unchanged build, and again with each fault. */
final class AppScoring {
    private final SuiteApp app;
    private final ApkCode code;
    private final EmbeddedDevice device;
    private final Supplier<Options> options;
    private final Consumer<String> progress;
    private final Tally tally = new Tally();
    private final Set<String> otherDefects = new HashSet<>();

    /** @param options each with a new workspace, so that no play learns from another */
    AppScoring(
            SuiteApp app, ApkCode code, EmbeddedDevice device, Supplier<Options> options, Consumer<String> progress) {
        this.app = app;
        this.code = code;
        this.device = device;
        this.options = options;
        this.progress = progress;
    }

    Tally score(Predicate<String> chosen) {
        for (String story : app.stories().stream().filter(chosen).toList()) {
            Run unchanged = play(story, new byte[0]);
            scoreUnchanged(story, unchanged);
            app.faults().stream()
                    .filter(fault -> fault.story().equals(story))
                    .forEach(fault -> score(fault, unchanged));
        }
        tally.add(Count.OTHER_DEFECTS, otherDefects.size());
        return tally;
    }

    private void scoreUnchanged(String story, Run run) {
        PlayScript script = app.script(story);
        boolean bugFound = false;
        String verdict;
        for (Finding defect : defects(run)) {
            boolean known = script.bug()
                    .filter((defect.summary() + " " + defect.actual())::contains)
                    .isPresent();
            bugFound |= known;
            if (!known && otherDefects.add(defect.id())) {
                tell(story, "reports on the unchanged build: " + defect.summary());
            }
        }
        if (script.bug().isPresent()) {
            tally.add(Count.KNOWN_BUGS, 1);
            tally.addIf(bugFound, Count.KNOWN_BUGS_FOUND);
            verdict = bugFound ? "known bug found" : "known bug missed";
        } else {
            boolean correct = completed(run) && endsRightly(run, script);
            tally.add(Count.STORIES, 1);
            tally.addIf(correct, Count.CORRECT);
            tally.addIf(completed(run) && !correct, Count.WRONGLY_COMPLETED);
            verdict = correct ? "played correctly" : completed(run) ? "completed wrongly" : "not played";
        }
        tell(story, verdict + ". " + last(run).reason().lines().findFirst().orElse(""));
    }

    private void score(Planted planted, Run unchanged) {
        Run run = play(planted.story(), code.plant(planted.fault()));
        List<String> before = unchanged.findings().stream().map(Finding::id).toList();
        List<String> found = defects(run).stream()
                .filter(defect -> !before.contains(defect.id()))
                .map(Finding::summary)
                .toList();
        boolean stopped = found.isEmpty() && completed(unchanged) && !completed(run);
        tally.add(Count.FAULTS, 1);
        tally.addIf(!found.isEmpty(), Count.FOUND);
        tally.addIf(stopped, Count.ONLY_STOPPED);
        String verdict = stopped ? "only stopped the story" : found.isEmpty() ? "missed" : "found as " + found;
        tell(planted.story(), planted.fault().kind().word() + " (" + planted.sight() + ") " + verdict);
    }

    private Run play(String story, byte[] changedClasses) {
        device.replaceClasses(changedClasses);
        Run run = new Showrunner(options.get().device(app.apk(), () -> new LentDevice(device)))
                .run(ScenarioFiles.read(List.of(app.storyFile(story))))
                .run();
        tally.add(Count.ACTIONS, last(run).actions().size());
        tally.add(Count.CALLS, run.spend().calls());
        tally.add(Count.TOKENS, run.spend().inputTokens());
        return run;
    }

    private void tell(String story, String what) {
        progress.accept(app.name() + "/" + story + ": " + what);
    }

    private static boolean endsRightly(Run run, PlayScript script) {
        return last(run).actions().stream()
                .reduce((earlier, later) -> later)
                .filter(action -> script.endsOn(run.screen(action.after())))
                .isPresent();
    }

    private static List<Finding> defects(Run run) {
        return run.findings().stream().filter(Finding::open).toList();
    }

    private static boolean completed(Run run) {
        return last(run).status() == RunStatus.COMPLETED;
    }

    private static Play last(Run run) {
        return run.plays().get(run.plays().size() - 1);
    }
}
