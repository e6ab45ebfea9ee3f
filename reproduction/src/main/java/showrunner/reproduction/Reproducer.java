package showrunner.reproduction;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import showrunner.agents.Agent;
import showrunner.agents.Options;
import showrunner.agents.Showrunner;
import showrunner.agents.dialogue.Asker;
import showrunner.agents.orchestrator.RunContext;
import showrunner.device.ActionKind;
import showrunner.language.MiniLmEmbedder;
import showrunner.language.StepParser;
import showrunner.reports.RunSummary;
import showrunner.reports.finding.Finding;
import showrunner.reports.journal.Event;
import showrunner.reports.storage.Disk;
import showrunner.reproduction.report.ModelReportReader;
import showrunner.reproduction.report.ParsedReport;
import showrunner.reproduction.report.WrittenReport;
import showrunner.reproduction.search.Effort;
import showrunner.reproduction.search.Strategy;
import showrunner.reproduction.symptom.ReportedCrash;
import showrunner.reproduction.symptom.StepCoverage;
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

    /** @throws BadScenarioException before anything is started, if with no model the report tells nothing to do */
    public Reproduction reproduce(WrittenReport report) {
        List<ReproductionPlay> trials = new ArrayList<>();
        if (!options.hasModel(Agent.PLANNER)) {
            try (var embedder = new MiniLmEmbedder()) {
                trials.add(new ReproductionPlay(ParsedReport.of(report, new StepParser(embedder)), strategy, null));
            }
        }
        RunSummary summary = new Showrunner(options).produce("reproduce", open -> {
            if (trials.isEmpty()) {
                trials.add(readByModel(report, open.runContext()));
            }
            open.firstDevice().perform(trials.get(0).parsed().sequences().get(0).scenario(), trials.get(0));
        });
        if (trials.isEmpty()) {
            return new Reproduction(null, null, new Effort(0, 0, 0), summary);
        }
        ReproductionPlay reproductionPlay = trials.get(0);
        Optional<Finding> finding =
                reproductionPlay.finding().or(() -> crashAtStart(reproductionPlay.parsed(), summary));
        return new Reproduction(
                finding.orElse(null),
                finding.map(found -> save(found, reproductionPlay.parsed().scenario()))
                        .orElse(null),
                reproductionPlay.effort(),
                summary);
    }

    private ReproductionPlay readByModel(WrittenReport report, RunContext run) {
        Asker asker = Asker.uncached(Objects.requireNonNull(run.resources().planner()), run.journal(), Event.NONE);
        var reader = new ModelReportReader(asker, report);
        return new ReproductionPlay(
                ParsedReport.of(report, reader.read(), run.resources().parser()), strategy, reader);
    }

    /** An app that crashes as it starts ends the play before the trial begins. */
    private static Optional<Finding> crashAtStart(ParsedReport parsed, RunSummary summary) {
        boolean stepless = parsed.sequences().stream()
                .anyMatch(sequence -> sequence.leads().isEmpty());
        var crash = new ReportedCrash(parsed.exception(), parsed.source().text(), trace -> List.of());
        return summary.run().findings().stream()
                .filter(found -> parsed.crash() && found.confirmed())
                .filter(found ->
                        found.moves().stream().allMatch(move -> move.action().kind() == ActionKind.LAUNCH))
                .filter(found -> found.crash() != null
                        && crash.matches(found.crash(), new StepCoverage(stepless, stepless, false)))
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
