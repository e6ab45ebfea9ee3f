package showrunner.reproduction;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.device.ActionKind;
import showrunner.language.MiniLmEmbedder;
import showrunner.language.StepParser;
import showrunner.reports.RunSummary;
import showrunner.reports.finding.Finding;
import showrunner.reports.storage.Disk;
import showrunner.reproduction.report.Complaint;
import showrunner.reproduction.report.WrittenReport;
import showrunner.reproduction.search.Strategy;
import showrunner.reproduction.symptom.Headway;
import showrunner.reproduction.symptom.ReportedCrash;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.ScenarioText;
import showrunner.scenarios.Step;

/** Finds the actions that show the failure of a written bug report. Each call is one run. */
public final class Reproducer {
    /** A search needs far more actions than a scenario does. */
    public static final int MAX_ACTIONS = 10_000;

    public static final int TIMEOUT_SECONDS = 240;

    private final Options options;
    private final Strategy strategy;

    /** The options' bounds hold for the whole search: see {@link #MAX_ACTIONS} and {@link #TIMEOUT_SECONDS}. */
    public Reproducer(Options options, Strategy strategy) {
        this.options = options;
        this.strategy = strategy;
    }

    /** @throws BadScenarioException before anything is started, if the report tells nothing to do */
    public Reproduction reproduce(WrittenReport report) {
        Complaint complaint;
        try (var embedder = new MiniLmEmbedder()) {
            complaint = Complaint.of(report, new StepParser(embedder));
        }
        var trial = new Trial(complaint, strategy);
        RunSummary summary = new Showrunner(options)
                .produce(
                        "reproduce",
                        openRun -> openRun.firstDevice()
                                .perform(complaint.accounts().get(0).scenario(), trial));
        Optional<Finding> finding = trial.finding().or(() -> crashAtStart(complaint, summary));
        return new Reproduction(
                finding.orElse(null),
                finding.map(found -> save(found, complaint.scenario())).orElse(null),
                trial.effort(),
                summary);
    }

    /** An app that crashes as it starts ends the play before the trial begins. */
    private static Optional<Finding> crashAtStart(Complaint complaint, RunSummary summary) {
        boolean stepless = complaint.accounts().stream()
                .anyMatch(account -> account.leads().isEmpty());
        var crash = new ReportedCrash(complaint.exception(), complaint.source().text(), trace -> List.of());
        return summary.run().findings().stream()
                .filter(found -> complaint.crash() && found.confirmed())
                .filter(found ->
                        found.moves().stream().allMatch(move -> move.action().kind() == ActionKind.LAUNCH))
                .filter(found -> found.crash() != null && crash.matches(found.crash(), new Headway(stepless, stepless)))
                .findFirst();
    }

    private Path save(Finding finding, Scenario told) {
        var scenario = new Scenario(
                "reproduced-" + finding.id(),
                told.name(),
                told.origin(),
                List.of("reproduced"),
                List.of(),
                finding.steps().stream().map(Step::of).toList(),
                finding.crash() == null ? List.of(finding.expected()) : List.of(),
                List.of(finding.actual()));
        Path file = options.workspace()
                .resolve("scenarios")
                .resolve(scenario.id() + ".md")
                .toAbsolutePath()
                .normalize();
        // The user may have edited the one that an earlier run saved.
        if (!Files.exists(file)) {
            Disk.write(file, ScenarioText.write(scenario));
        }
        return file;
    }
}
