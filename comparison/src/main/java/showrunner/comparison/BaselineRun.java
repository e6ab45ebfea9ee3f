package showrunner.comparison;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.device.DeviceInfo;
import showrunner.prompts.ModelException;
import showrunner.reports.Gate;
import showrunner.reports.RunReports;
import showrunner.reports.RunSummary;
import showrunner.reports.Workspace;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.CodeLog;
import showrunner.reports.journal.Difference;
import showrunner.reports.journal.Event;
import showrunner.reports.journal.Journal;
import showrunner.reports.journal.Level;
import showrunner.reports.journal.Novelty;
import showrunner.reports.journal.Play;
import showrunner.reports.journal.Run;
import showrunner.reports.journal.RunStatus;
import showrunner.reports.storage.Disk;
import showrunner.reports.text.Plain;
import showrunner.scenarios.Scenario;

/** A run that is compared with the same stories on an earlier build. */
public final class BaselineRun {
    /** Gives the options for a play aside. They must not teach the graph, since their workspace has no verdicts. */
    public interface Aside {
        Options options(Path workspace, String app);
    }

    private final Options options;
    private final String app;
    private final String baseline;
    private final Aside aside;
    private final Consumer<String> notes;

    /** @param options for the run itself, on {@code app} */
    public BaselineRun(Options options, String app, String baseline, Aside aside, Consumer<String> notes) {
        this.options = options;
        this.app = app;
        this.baseline = baseline;
        this.aside = aside;
        this.notes = notes;
    }

    /**
     * The baseline comes first, since a phone installs no older build over a newer one. It has a workspace of its own, so
     * that its bugs do not count as seen again.
     *
     * @param judge null to leave the differences unjudged
     */
    public RunSummary run(List<Scenario> scenarios, Gate gate, @Nullable IntentJudge judge) {
        Workspace workspace = Workspace.open(options.workspace());
        Path scratch = workspace.cache().resolve("baseline-" + UUID.randomUUID());
        try {
            notes.accept("Playing on the baseline, " + baseline + ".");
            copyMemory(workspace, Workspace.open(scratch));
            Run before = playAside(scratch, baseline, scenarios);
            // What was played on the baseline is played alike here, and paid for once.
            copyMemory(Workspace.look(scratch), workspace);
            notes.accept("Playing on this build.");
            RunSummary summary = new Showrunner(options.gate(gate)).run(scenarios);
            Run after = summary.run();
            if (!after.ended()) {
                return summary;
            }
            ComparedRuns runs = playAgain(new ComparedRuns(before, after), scratch);
            try (Journal journal = workspace.resume(after.folder())) {
                record(runs, judge, journal);
            }
            return RunReports.write(after.folder());
        } finally {
            Disk.delete(scratch);
        }
    }

    /**
     * Either build's play may have been the odd one out. Each repeats its own actions: those of the other build would make
     * a real difference look unsteady.
     */
    private ComparedRuns playAgain(ComparedRuns first, Path scratch) {
        ComparedRuns runs = first;
        List<Scenario> differing = runs.differing();
        if (!differing.isEmpty() && takesOlderBuild(runs.after())) {
            notes.accept("Playing what differs again on the baseline, to leave out what changes from play to play.");
            runs = runs.withBeforeAgain(playAside(scratch, baseline, differing));
            differing = runs.differing();
        }
        if (!differing.isEmpty()) {
            notes.accept("Playing what differs again on this build, to leave out what changes from play to play.");
            copyMemory(Workspace.look(options.workspace()), Workspace.open(scratch));
            runs = runs.withAfterAgain(playAside(scratch, app, differing));
        }
        return runs;
    }

    /** A disposable device keeps no installed app, so it has no newer build that would stand in the way. */
    private static boolean takesOlderBuild(Run run) {
        return run.plays().stream()
                .flatMap(play -> Stream.ofNullable(play.start().device()))
                .allMatch(DeviceInfo::disposable);
    }

    private Run playAside(Path scratch, String build, List<Scenario> scenarios) {
        Run run = new Showrunner(aside.options(scratch, build).shrinkActions(0))
                .run(scenarios)
                .run();
        if (!run.ended()) {
            throw new ComparisonException("The comparison was interrupted.");
        }
        for (Play play : run.plays()) {
            // A setup or a story that an old build cannot play is a difference, and a lost device is none.
            if (play.status() == RunStatus.SKIPPED
                    || !play.events(Event.Abandoned.class).isEmpty()) {
                throw new ComparisonException(
                        "Nothing was compared, since \"" + play.scenario().name() + "\" could not be played on " + build
                                + ": " + play.reasonWithoutPath());
            }
        }
        return run;
    }

    private void record(ComparedRuns runs, @Nullable IntentJudge judge, Journal journal) {
        Run before = runs.before();
        Run after = runs.after();
        Set<String> old = before.events(Event.Found.class).stream()
                .map(found -> found.finding().id())
                .collect(Collectors.toSet());
        IntentJudge asking = judge;
        for (Play play : after.plays()) {
            List<StepEnd> was = ends(before, play);
            List<StepEnd> is = ends(after, play);
            if (was.size() < is.size()) {
                journal.append(new Event.Noted(
                        Event.NONE,
                        Level.WARNING,
                        "\"" + play.scenario().name() + "\" was compared for " + was.size() + " of "
                                + Plain.count(is.size(), "step") + ", since it stopped on the baseline."));
            }
            PlayedStory.in(before, play.scenario())
                    .ifPresent(
                            played -> CodeLog.of(before.folder(), played.play().number())
                                    .copyTo(CodeLog.ofBaseline(after.folder(), play.number())));
            List<Difference> differences = new ArrayList<>();
            for (Difference difference : runs.differences(play.scenario())) {
                Optional.ofNullable(difference.screenBefore())
                        .ifPresent(screen -> after.screens().copy(screen, before.screens()));
                try {
                    differences.add(asking == null ? difference : asking.judge(difference, play, journal));
                } catch (ModelException e) {
                    journal.append(new Event.Noted(
                            Event.NONE, Level.WARNING, "Some differences were not judged: " + e.getMessage()));
                    differences.add(difference);
                    asking = null;
                }
            }
            Map<String, Novelty> findings = new TreeMap<>();
            for (Finding finding : play.findings()) {
                findings.put(
                        finding.id(), old.contains(finding.id()) ? Novelty.ALREADY_THERE : unseen(finding, play, was));
            }
            journal.append(new Event.Compared(play.number(), baseline, findings, differences));
        }
    }

    /** A finding that the baseline did not show is new only if the baseline played the step that shows it. */
    private static Novelty unseen(Finding finding, Play play, List<StepEnd> baseline) {
        int step = play.actions().stream()
                .filter(acted -> acted.number() <= finding.action())
                .mapToInt(Event.Acted::step)
                .max()
                .orElse(Event.NONE);
        return baseline.stream().filter(StepEnd::played).count() > step ? Novelty.NEW : Novelty.UNKNOWN;
    }

    /** Of the same story in that run. */
    private static List<StepEnd> ends(Run run, Play of) {
        return PlayedStory.in(run, of.scenario())
                .map(same -> StepEnd.of(run, same.play(), UnaryOperator.identity()))
                .orElse(List.of());
    }

    private static void copyMemory(Workspace from, Workspace to) {
        for (String part : List.of("plays", "answers")) {
            Disk.list(from.cache().resolve(part)).stream()
                    .filter(Files::isRegularFile)
                    .forEach(file -> Disk.write(to.cache().resolve(part).resolve(file.getFileName()), Disk.read(file)));
        }
    }
}
